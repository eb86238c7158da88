import itertools
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

import boggle
from boggle import Rules
from boggle._server import limits
from boggle._server.app import create_app
from boggle._server.solvers import Solvers
from support.server import refusal

SPECIAL = "p?r{2l}s/[l|m]at[-ing]/[re-]ine{3w}/ter."
LETTERS = {"a": 1, "e": 2, "t": 4, "s": 8}


@pytest.fixture
def client(tmp_path):
    app = create_app(Solvers(), tmp_path / "games.db")
    with TestClient(app, base_url="http://testserver/api/v1") as client:
        yield client


@pytest.mark.parametrize("rules", ["standard", "word_hunt", "ruzzle"])
def test_every_route_plays_special_tiles_as_the_library_does(api, rules):
    solver = boggle.Solver(rules=rules)
    lists = {"A": ["plaster", "rating", "pzr"], "B": ["rating"]}

    def ask(route, **body):
        return api.post(route, json={**body, "rules": rules}).json()

    assert ask("/solve", board=SPECIAL) == solver.solve(SPECIAL).to_dict()
    assert ask("/check", board=SPECIAL, word="mine") == solver.check(SPECIAL, "mine").to_dict()
    boards = ["ea/st", SPECIAL, "ea/st"]
    assert ask("/score", boards=boards)["score"] == list(map(solver.score, boards))
    sheet = boggle.score_round(SPECIAL, lists, solver=solver, allow=["pzr"])
    assert ask("/score-round", board=SPECIAL, lists=lists, allow=["pzr"]) == sheet.to_dict()


@pytest.mark.parametrize(
    ("fields", "points"),
    [
        ({}, 1 * 3),
        ({"letter_points": LETTERS}, (2 * 2 + 1 + 4) * 3),
        ({"letter_points": LETTERS, "points": {"3": 100}}, (2 * 2 + 1 + 4) * 3 + 100),
        ({"letter_points": LETTERS, "rules": "standard"}, (2 * 2 + 1 + 4) * 3 + 1),
    ],
)
def test_letter_points_and_bonuses_add_up(api, fields, points):
    bonuses = [{"cell": [0, 0], "bonus": "2l"}, {"cell": [1, 1], "bonus": "3w"}]
    for board in [{"board": "e{2l}a/st{3w}"}, {"board": "ea/st", "bonuses": bonuses}]:
        assert (
            api.post("/check", json={**board, "word": "eat", **fields}).json()["points"] == points
        )


def test_letter_points_alone_are_the_librarys(api):
    answer = api.post("/solve", json={"board": SPECIAL, "letter_points": LETTERS}).json()
    assert answer == boggle.solve(SPECIAL, rules=Rules(letter_points=LETTERS)).to_dict()


def test_a_roll_carries_its_bonuses_in_its_code(api):
    board = boggle.roll(seed=7, bonuses=["2l", "3w"])
    answer = api.post("/roll", json={"seed": 7, "bonuses": ["2l", "3w"]}).json()
    assert answer["board"] == board.code
    assert answer["rows"] == [list(row) for row in boggle.roll(seed=7).rows]
    assert {tuple(b["cell"]): b["bonus"] for b in answer["bonuses"]} == board.bonuses


@pytest.mark.parametrize(
    ("route", "body", "code", "named"),
    [
        ("/solve", {"board": "ea/st{1w}"}, "board_error", "row 2, tile 2"),
        ("/solve", {"bonuses": [{"cell": [5, 0], "bonus": "2l"}]}, "board_error", "5"),
        ("/solve", {"bonuses": [{"cell": [0, 0], "bonus": "2l"}] * 2}, "board_error", "twice"),
        ("/solve", {"bonuses": ["2l"]}, "request_error", "bonuses.0"),
        ("/solve", {"letter_points": {"a": -1}}, "rules_error", "a"),
        ("/solve", {"letter_points": {"a": "1"}}, "request_error", "letter_points.a"),
        ("/solve", {"letter_points": {"a" * 200: 1}}, "request_error", "letter_points"),
        ("/solve", {"board": "e{9w}a/st", "points": {"3": 999_999}}, "rules_error", "1,000,000"),
        ("/roll", {"bonuses": ["2l"] * 17}, "dice_error", "16"),
    ],
)
def test_a_bad_tile_bonus_or_value_is_named(api, route, body, code, named):
    body = body if route == "/roll" else {"board": "ea/st", **body}
    given_code, message = refusal(api.post(route, json=body))
    assert given_code == code
    assert named in message


def test_the_clock_is_read_after_each_board_that_may_be_slow(client, monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=itertools.count().__next__))
    for body in [
        {"boards": ["e?/st"] * 100},
        {"boards": ["[e|i]a/st"] * 100},
        {"boards": ["e{2w}a/st"] * 100},
        {"boards": ["ea/st"] * 100, "letter_points": LETTERS},
    ]:
        assert "2 of 100 boards were scored" in refusal(client.post("/score", json=body))[1]


def test_an_answer_has_a_limit_on_its_words(client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOLUTION_WORDS", 1_000)
    monkeypatch.setattr(limits, "MAX_ROUND_WORDS", 1_000)
    for route, body in [("/solve", {}), ("/score-round", {"lists": {"A": []}})]:
        assert client.post(route, json={"board": "e?/st", **body}).status_code == 200
        code, message = refusal(client.post(route, json={"board": "??/??", **body}), 413)
        assert code == "limit_error"
        assert "1,000" in message
    assert client.post("/score", json={"boards": ["??/??"]}).json()["word_count"][0] > 1_000

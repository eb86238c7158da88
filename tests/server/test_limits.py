import itertools
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

import boggle
from boggle._server import limits
from boggle._server.app import create_app
from boggle._server.solvers import Solvers
from boggle._solving.solver import solve_to_json
from support.server import refusal

HARD = "/".join((["ess", "sen", "les"][row % 3] * 7)[:20] for row in range(20))


def padded(size):
    return b'{"board": "ea/st"}'.ljust(size)


def in_chunks(body):
    return (body[start : start + 50_000] for start in range(0, len(body), 50_000))


@pytest.mark.parametrize("send", [bytes, in_chunks])
def test_a_body_may_be_one_megabyte_and_no_more(api, send):
    assert api.post("/solve", content=send(padded(1_000_000))).status_code == 200
    code, message = refusal(api.post("/solve", content=send(padded(1_000_001))), 413)
    assert code == "limit_error"
    assert "1 MB" in message


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/solve", lambda board: {"board": board}),
        ("/check", lambda board: {"board": board, "word": "eat"}),
        ("/score", lambda board: {"boards": [board]}),
        ("/score-round", lambda board: {"board": board, "lists": {"A": []}}),
    ],
)
def test_a_board_may_have_400_tiles_and_no_more(api, route, body):
    assert api.post(route, json=body("x" * 400)).status_code == 200
    code, message = refusal(api.post(route, json=body("x" * 401 + "/")))
    assert code == "board_error"
    assert "400" in message


@pytest.mark.parametrize(
    ("board", "most", "limit"), [("ea/st", 10_000, "10,000"), ("x" * 400, 625, "250,000")]
)
def test_a_request_has_limits_on_boards_and_tiles(api, board, most, limit):
    assert len(api.post("/score", json={"boards": [board] * most}).json()["score"]) == most
    code, message = refusal(api.post("/score", json={"boards": [board] * (most + 1)}), 413)
    assert code == "limit_error"
    assert limit in message


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (b"[" * 200_000, "depth"),
        (b'{"board":' + b'{"a":' * 50_000 + b"1" + b"}" * 50_001, "depth"),
        (b'{"board": ', "line 1"),
        (b'{"board": "\xff"}', "utf-8"),
        (b'{"board": ' + b"9" * 10_000 + b"}", "digits"),
        (b"null", "body"),
    ],
    ids=["lists", "objects", "cut", "bytes", "number", "null"],
)
def test_a_body_that_cannot_be_read_is_refused(api, body, named):
    code, message = refusal(api.post("/solve", content=body))
    assert code == "request_error"
    assert named in message


def test_a_board_of_deeply_nested_json_text_is_refused(api):
    assert refusal(api.post("/solve", json={"board": "[" * 9_000}))[0] == "board_error"


def test_a_long_run_of_accents_is_refused_before_it_is_read(api):
    text = "a" + "\u0301\u0316" * 50_000
    for board in [text, [[text]]]:
        assert "10,000 characters" in refusal(api.post("/solve", json={"board": board}))[1]
    for route, body in [
        ("/check", {"word": text}),
        ("/score-round", {"lists": {"A": [text]}}),
        ("/score-round", {"lists": {}, "allow": [text]}),
    ]:
        answer = api.post(route, json={"board": "ea/st", **body})
        assert "1,000 characters" in refusal(answer, 413)[1]


def test_an_error_does_not_echo_a_long_request(api):
    _, message = refusal(api.post("/roll", json={"x" * 100_000: 1}))
    assert len(message) < 1000


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/solve", {"board": "ea/s\ud800"}),
        ("/solve", {"board": [["\ud800"]]}),
        ("/solve", {"board": "ea/st", "dictionary": "\ud800"}),
        ("/solve", {"board": "ea/st", "rules": "\ud800"}),
        ("/solve", {"board": "ea/st", "\ud800": 1}),
        ("/roll", {"dice": "\ud800"}),
        ("/score", {"boards": ["ea/s\ud800"]}),
        ("/score-round", {"board": "ea/st", "lists": {"\ud800": 1}}),
    ],
)
def test_a_lone_surrogate_is_refused_where_it_cannot_be_used(api, route, body):
    assert refusal(api.post(route, content=json.dumps(body)))[0].endswith("_error")


def test_a_lone_surrogate_is_only_a_wrong_word_or_an_odd_name(api):
    word = "ea\ud800"
    body = {"board": "ea/st", "word": word}
    assert api.post("/check", content=json.dumps(body)).json()["status"] == "not_in_dictionary"
    body = {"board": "ea/st", "lists": {"\udfff": [word, "eat"]}, "allow": [word]}
    answer = api.post("/score-round", content=json.dumps(body)).json()
    assert answer["scores"] == {"\udfff": 1}
    assert answer["words"]["\udfff"][0]["text"] == word


def test_a_lone_surrogate_in_a_seed_does_not_fail_the_server(api):
    assert api.post("/roll", content=json.dumps({"seed": "\ud800"})).status_code in (200, 400)


@pytest.fixture
def solvers():
    return Solvers()


@pytest.fixture
def client(solvers, tmp_path):
    with TestClient(create_app(solvers, tmp_path / "games.db")) as client:
        yield client


@pytest.fixture
def a_second_a_step(monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=itertools.count().__next__))


@pytest.mark.usefixtures("a_second_a_step")
def test_a_request_full_of_hard_boards_is_given_up_at_the_deadline(client):
    code, message = refusal(client.post("/api/v1/score", json={"boards": [HARD] * 625}))
    assert code == "search_limit_error"
    assert "3 seconds; 10 of 625 boards were scored" in message
    answer = client.post("/api/v1/score", json={"boards": [HARD]}).json()
    assert answer["score"] == [boggle.Solver().score(HARD)]


@pytest.mark.usefixtures("a_second_a_step")
def test_a_round_full_of_allowed_words_is_given_up_at_the_deadline(client):
    words = ["".join(letters) for letters in itertools.product("es", repeat=8)]
    body = {"board": HARD, "lists": {"A": words}, "allow": words}
    code, message = refusal(client.post("/api/v1/score-round", json=body))
    assert code == "search_limit_error"
    assert "3 seconds" in message


def test_the_page_comes_while_a_solve_is_stuck(client, solvers, monkeypatch):
    entered, released = threading.Event(), threading.Event()

    def stuck(*names):
        entered.set()
        assert released.wait(30)
        return boggle.Solver()

    monkeypatch.setattr(solvers, "for_request", stuck)
    with ThreadPoolExecutor() as pool:
        solving = pool.submit(client.post, "/api/v1/solve", json={"board": "ea/st"})
        assert entered.wait(30)
        assert client.get("/").status_code == 200
        assert not solving.done()
        released.set()
        assert solving.result().status_code == 200


def test_large_answers_take_turns_and_a_small_one_does_not_wait(client, monkeypatch):
    entered, released, makers = threading.Event(), threading.Event(), set()

    def slow(solver, board):
        if "?" in board.code:
            makers.add(threading.get_ident())
            entered.set()
            assert released.wait(30)
        return solve_to_json(solver, board)

    def solve(board):
        return client.post("/api/v1/solve", json={"board": board}).json()

    monkeypatch.setattr("boggle._server.api.solve_to_json", slow)
    with ThreadPoolExecutor() as pool:
        large = pool.map(solve, ["???/???"] * 4)
        assert entered.wait(30)
        assert solve("ea/st") == boggle.solve("ea/st").to_dict()
        released.set()
        assert list(large) == [boggle.solve("???/???").to_dict()] * 4
    assert len(makers) == 1

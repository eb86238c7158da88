"""The fields that stand for the library's options."""

import pytest

import boggle
from boggle import Rules
from support.server import refusal

BOARD = "pers/latg/sine/ters"


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"min_length": 7}, Rules(min_length=7)),
        ({"points": {"3": 100, "5": 800}}, Rules(points={3: 100, 5: 800})),
        ({"rules": "super_big", "min_length": 2}, Rules.named("super_big").replace(min_length=2)),
        ({"rules": "big", "points": {"1": 7}}, Rules(min_length=4, points={1: 7})),
    ],
)
def test_every_route_goes_by_the_rules_that_the_fields_give(api, fields, rules):
    solver = boggle.Solver(rules=rules)
    lists = {"A": ["plaster", "eat", "at"], "B": ["sine"]}

    def ask(route, **body):
        return api.post(route, json={**body, **fields}).json()

    assert ask("/solve", board=BOARD) == solver.solve(BOARD).to_dict()
    assert ask("/check", board=BOARD, word="eat") == solver.check(BOARD, "eat").to_dict()
    assert ask("/score", boards=[BOARD])["score"] == [solver.score(BOARD)]
    sheet = boggle.score_round(BOARD, lists, solver=solver)
    assert ask("/score-round", board=BOARD, lists=lists) == sheet.to_dict()


def test_shared_words_may_be_left_standing(api):
    body = {"board": "ea/st", "lists": {"A": ["eat"], "B": ["eat"]}, "cross_out": False}
    assert api.post("/score-round", json=body).json()["scores"] == {"A": 1, "B": 1}


def test_a_shape_lays_out_a_board_with_no_rows(api):
    assert (
        api.post("/solve", json={"board": "eatsea", "shape": [2, 3]}).json()["board"] == "eat/sea"
    )
    answer = api.post("/score", json={"boards": ["eatsea"], "shape": [3, 2]}).json()
    assert answer["score"] == [boggle.Solver().score("ea/ts/ea")]


@pytest.mark.parametrize(
    ("route", "fields", "code", "named"),
    [
        ("/solve", {"min_length": 0}, "rules_error", "min_length"),
        ("/solve", {"min_length": 10**30}, "rules_error", "min_length"),
        ("/solve", {"min_length": "3"}, "request_error", "min_length"),
        ("/solve", {"points": {}}, "rules_error", "empty"),
        ("/solve", {"points": {"3": -1}}, "rules_error", "length 3"),
        ("/solve", {"points": {"0": 1}}, "rules_error", "length"),
        ("/solve", {"points": {"three": 1}}, "request_error", "points.three"),
        ("/solve", {"points": {"3": 1.5}}, "request_error", "points.3"),
        ("/solve", {"points": [1, 2]}, "request_error", "points"),
        ("/solve", {"shape": [0, 4]}, "board_error", "shape"),
        ("/solve", {"shape": [10**30, 4]}, "board_error", "limit"),
        ("/solve", {"language": "klingon"}, "dictionary_error", "german"),
        ("/solve", {"language": "common"}, "dictionary_error", "not the name of a language"),
        ("/solve", {"language": "turkish"}, "dictionary_error", "word file"),
        ("/roll", {"language": "klingon"}, "dice_error", "german"),
        ("/roll", {"language": "turkish"}, "dice_error", "no built-in dice"),
    ],
)
def test_a_field_that_cannot_be_used_is_named(api, route, fields, code, named):
    body = fields if route == "/roll" else {"board": BOARD, **fields}
    given_code, message = refusal(api.post(route, json=body))
    assert given_code == code
    assert named in message


def test_a_language_gives_the_dice_unless_they_are_named(api):
    def rolled(**fields):
        return api.post("/roll", json={"seed": 7, **fields}).json()["board"]

    assert rolled(language="french") == boggle.roll(dice="french", seed=7).code
    assert rolled(language="french", dice="big") == "teris/reetn/tcs[qu]o/oitre/omlvl"
    assert rolled(language="english") == boggle.roll(seed=7).code


def test_a_bare_q_follows_from_the_rules_and_a_code_reads_back(api):
    def ask(route, **body):
        return api.post(route, json={"rules": "word_hunt", **body}).json()

    assert ask("/check", board="quit/aesn/rlod/pmeb", word="quit")["points"] == 400
    assert ask("/check", board="qi/te", word="quit", q="qu")["points"] == 400
    solution = ask("/solve", board="[qu]i/tq")
    assert (solution["board"], ask("/solve", board=solution["board"])) == ("[qu]i/t[q]", solution)


def test_an_error_of_the_rules_names_its_own_board(api):
    body = {"boards": ["xx/xx"] * 700 + ["e{9w}a/st"], "points": {"3": 1_000_000}}
    code, message = refusal(api.post("/score", json=body))
    assert (code, message.partition(":")[0]) == ("rules_error", "board at index 700")

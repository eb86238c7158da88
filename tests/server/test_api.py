import jsonschema
import pytest

import boggle
from support.server import refusal

BOARD = "pers/latg/sine/ters"
LISTS = {"A": ["eat", "sea", "eat", "tase", "at", "tot", "ste"], "B": ["sea"]}

CALLS = [
    ("/roll", {}),
    ("/roll", {"dice": "super_big", "vowels": [9, 12], "seed": "text"}),
    ("/solve", {"board": BOARD, "dictionary": "common", "rules": "big"}),
    ("/solve", {"board": [["qu", "i"], ["t", "e"]]}),
    ("/check", {"board": BOARD, "word": "plaster"}),
    ("/check", {"board": BOARD, "word": "zebra"}),
    ("/trace", {"board": BOARD, "path": [[0, 0], [0, 1]], "wrap": True, "max_length": 5}),
    ("/score", {"boards": [BOARD, ["ea", "st"]]}),
    ("/score-round", {"board": "ea/st", "lists": LISTS, "allow": ["tase"]}),
]


@pytest.fixture
def spec(api, server):
    return api.get(f"{server.url}/openapi.json").json()


def validate(spec, part, value):
    """Check a body against its schema, in which a field that is not described is a fault too."""
    schemas = {
        name: {**schema, "additionalProperties": False}
        for name, schema in spec["components"]["schemas"].items()
    }
    schema = part["content"]["application/json"]["schema"]
    jsonschema.validate(value, {**schema, "components": {"schemas": schemas}})


@pytest.mark.parametrize(("route", "body"), CALLS)
def test_requests_answers_and_errors_follow_the_schema(api, spec, route, body):
    operation = spec["paths"][f"/api/v1{route}"]["post"]
    validate(spec, operation["requestBody"], body)
    validate(spec, operation["responses"]["200"], api.post(route, json=body).json())
    validate(spec, operation["responses"]["4XX"], api.post(route, json=[]).json())
    assert set(operation["responses"]) == {"200", "4XX"}


def test_the_schema_lists_only_the_public_routes(spec):
    assert set(spec["paths"]) == {f"/api/v1{route}" for route, _ in CALLS}


def test_roll_gives_the_librarys_board_for_a_seed(api):
    board = boggle.roll(dice="big", vowels=9, seed=7)
    answer = api.post("/roll", json={"dice": "big", "vowels": 9, "seed": 7}).json()
    assert answer == {"board": board.code, "rows": [list(row) for row in board.rows], "seed": 7}


def test_roll_needs_no_body_and_names_a_seed_that_repeats_it(api):
    first = api.post("/roll").json()
    assert first["seed"] < 2**53
    assert api.post("/roll", json={"seed": first["seed"]}).json() == first
    assert api.post("/roll").json()["seed"] != first["seed"]


def test_solve_gives_the_librarys_solution(api):
    answer = api.post("/solve", json={"board": BOARD, "dictionary": "common", "rules": "big"})
    assert answer.json() == boggle.solve(BOARD, dictionary="common", rules="big").to_dict()


@pytest.mark.parametrize(
    ("word", "status", "points", "path"),
    [
        ("QUIET", "ok", 2, [[0, 0], [0, 1], [1, 1], [1, 0]]),
        ("it", "too_short", 0, None),
        ("etiqu", "not_in_dictionary", 0, None),
        ("zebra", "not_on_board", 0, None),
    ],
)
def test_check_gives_a_verdict(api, word, status, points, path):
    answer = api.post("/check", json={"board": "qi/te", "word": word}).json()
    assert answer == {"status": status, "points": points, "path": path}


def test_score_keeps_the_order_of_mixed_boards(api):
    boards = [*boggle.roll_many(300, seed=1).codes(), "ea/st", boggle.roll(dice="big", seed=1).code]
    expected = boggle.Solver().score_many(boards)
    assert api.post("/score", json={"boards": boards}).json() == {
        "score": expected.score.tolist(),
        "word_count": expected.word_count.tolist(),
        "longest": expected.longest.tolist(),
    }


def test_score_takes_no_boards(api):
    answer = api.post("/score", json={"boards": []}).json()
    assert answer == {"score": [], "word_count": [], "longest": []}


def test_score_round_gives_the_librarys_result(api):
    answer = api.post("/score-round", json={"board": "ea/st", "lists": LISTS, "allow": ["tase"]})
    assert answer.json() == boggle.score_round("ea/st", LISTS, allow=["tase"]).to_dict()
    assert answer.json()["scores"] == {"A": 2, "B": 0}


@pytest.mark.parametrize(
    ("body", "code", "has_quit"),
    [
        ({"board": "qi/te"}, "qi/te", True),
        ({"board": [["qu", "i"], ["t", "e"]]}, "qi/te", True),
        ({"board": "[q]i/te"}, "[q]i/te", False),
        ({"board": [["q", "i"], ["t", "e"]], "q": "q"}, "[q]i/te", False),
    ],
)
def test_qu_and_a_bare_q_stay_apart(api, body, code, has_quit):
    answer = api.post("/solve", json=body).json()
    assert answer["board"] == code
    assert ("quit" in [word["text"] for word in answer["words"]]) == has_quit


def test_a_body_is_json_whatever_its_content_type(api):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    answer = api.post("/solve", content='\ufeff{"board": "ea/st"}', headers=headers)
    assert answer.json()["board"] == "ea/st"


@pytest.mark.parametrize(
    ("route", "body", "code", "named"),
    [
        ("/solve", {"board": "abc/de"}, "board_error", "row"),
        ("/solve", {}, "request_error", "board"),
        ("/solve", {"board": 5}, "request_error", "board: Input should be a text"),
        ("/solve", {"board": BOARD, "dictonary": "common"}, "request_error", "dictonary"),
        ("/solve", {"board": BOARD, "dictionary": "klingon"}, "dictionary_error", "english"),
        ("/solve", {"board": BOARD, "rules": "mine"}, "rules_error", "standard"),
        ("/check", {"board": BOARD, "word": None}, "request_error", "word"),
        ("/roll", {"dice": "loaded"}, "dice_error", "classic"),
        ("/roll", {"vowels": 16}, "dice_error", "15"),
        ("/roll", {"vowels": 10**30}, "dice_error", "15"),
        ("/roll", {"vowels": True}, "request_error", "vowels"),
        ("/roll", {"seed": 1.5}, "request_error", "seed"),
        ("/score", {"boards": BOARD}, "request_error", "boards"),
        ("/score", {"boards": [BOARD, None]}, "request_error", "boards.1"),
        ("/score", {"boards": [BOARD] * 99 + ["abc"]}, "board_error", "index 99"),
        ("/score-round", {"board": BOARD, "lists": {"A": "eat"}}, "request_error", "lists.A"),
    ],
)
def test_bad_input_is_refused_with_its_cause(api, route, body, code, named):
    given_code, message = refusal(api.post(route, json=body))
    assert given_code == code
    assert named in message


def test_a_dictionary_is_never_a_path(api, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("eat\nsea\n")
    answer = api.post("/solve", json={"board": "ea/st", "dictionary": str(words)})
    assert refusal(answer)[0] == "dictionary_error"


def test_unknown_routes_and_methods_use_the_error_format(api):
    assert refusal(api.post("/nothing"), 404)[0] == "not_found_error"
    assert refusal(api.get("/solve"), 405)[0] == "method_not_allowed_error"


def test_other_sites_may_not_read_answers_by_default(api):
    answer = api.post("/roll", headers={"Origin": "http://elsewhere.test"})
    assert "access-control-allow-origin" not in answer.headers

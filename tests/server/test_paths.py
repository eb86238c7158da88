"""Paths and adjacency over HTTP."""

import pytest

from support.sloshy import BOARD, THROUGH_THE_3W

GAME = {"board": BOARD, "rules": "ruzzle"}


def test_a_traced_word_earns_its_own_path(api):
    traced = {**GAME, "path": THROUGH_THE_3W}
    assert api.post("/trace", json=traced).json()["points"] == 46
    assert api.post("/check", json={**traced, "word": "sloshy"}).json()["points"] == 46
    lists = {"A": [["sloshy", THROUGH_THE_3W]], "B": ["sloshy"]}
    scored = api.post("/score-round", json={**GAME, "lists": lists}).json()
    assert scored["scores"] == {"A": 46, "B": 82}


def test_cells_off_the_board_get_a_verdict(api):
    answer = api.post("/trace", json={**GAME, "path": [[-1, 10**30]]}).json()
    assert (answer["status"], answer["next_cells"]) == ("not_on_board", [])


@pytest.mark.parametrize("path", ["a1", [[0]], [[0, 0.5]], [["0", 0]], [[0, 0]] * 401])
def test_what_is_no_list_of_cells_is_refused(api, path):
    for route, fields in [
        ("/trace", {"path": path}),
        ("/score-round", {"lists": {"A": [["a", path]]}}),
    ]:
        answer = api.post(route, json={**GAME, **fields})
        assert answer.is_client_error
        assert "path" in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("board", "option", "status"),
    [
        ("ea/st", {"diagonals": False}, "not_on_board"),
        ("ast..e/", {"wrap": True}, "ok"),
        ("ea/st", {"max_length": 3}, "too_long"),
    ],
)
def test_the_rules_have_their_fields(api, board, option, status):
    assert (
        api.post("/check", json={"board": board, "word": "east", **option}).json()["status"]
        == status
    )

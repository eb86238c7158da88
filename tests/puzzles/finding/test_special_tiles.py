import pytest

import boggle
from boggle._puzzles.finding.board_request import BoardRequest
from support.rolls import can_roll


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("?*/**", ["tea", "tee", "toe", "tie"]),
        ("[a|o]*/**", ["cast", "cost"]),
        ("[re-]**/", ["read"]),
    ],
)
def test_words_pass_through_a_layouts_special_tiles(layout, words):
    board = boggle.find_board(layout=layout, containing=words, seed=1)
    assert board.code.startswith(layout.partition("*")[0])
    assert all(any(board.paths(word)) for word in words)


@pytest.mark.parametrize("words", [["bzt"], ["bat", "sting"], ["cat", "cut"]])
def test_words_pass_through_the_special_faces_of_dice(words):
    dice = boggle.Dice([["?"], ["c|b"], ["t"], ["-ing"]])
    board = boggle.find_board(dice=dice, containing=words, seed=1)
    assert can_roll(dice, board)
    assert all(any(board.paths(word)) for word in words)


def test_an_ending_does_not_start_a_word():
    with pytest.raises(boggle.SearchLimitError, match="cannot spell it"):
        boggle.find_board(layout="[-ing]**/", containing="ingest")


@pytest.mark.parametrize("layout", ["*{2l}**/*e{3w}*", "***\n*e*\n\nDL - -\n- TW -"])
def test_a_layouts_bonuses_stay_and_count(layout):
    solver = boggle.Solver(rules="ruzzle")
    board = boggle.find_board(layout=layout, score=(1500, 1600), solver=solver, seed=1)
    best = boggle.best_board(layout=layout, seconds=0.01, solver=solver).board
    assert board.bonuses == best.bonuses == {(0, 0): "2l", (1, 1): "3w"}
    assert 1500 <= solver.score(board) <= 1600


@pytest.mark.parametrize("source", [{}, {"dice": "super_big"}, {"layout": "*{9w}.*/***"}])
def test_asked_bonuses_go_on_different_tiles_and_count(source):
    solver = boggle.Solver()
    order = {"containing": "snow", "score": (60, None), "bonuses": ["DL", "3w", "3w"], **source}
    order["dice"] = dice = boggle.Dice.named(source.get("dice", "new"))
    for seed in range(3):
        board = BoardRequest(solver=solver, **order).find(seed)
        assert sorted(set(board.bonuses.values()) - {"9w"}) == ["2l", "3w"]
        assert len(board.bonuses) == 3 + ("layout" in source)
        assert solver.score(board) >= 60
        assert "layout" in source or can_roll(dice, board)


def test_more_bonuses_than_tiles_are_refused():
    game = {"solver": boggle.Solver(), "dice": boggle.Dice.named("new")}
    with pytest.raises(boggle.BoardError, match="4 bonuses do not fit on 3 tiles"):
        BoardRequest(**game, layout="*./**", bonuses=["2l"] * 4).find(1)

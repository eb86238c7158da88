import re

import numpy as np
import pytest

import boggle
from support.rolls import vowels_of

DIAMOND = ".**./****/*e**/.**."


def fills(layout, board):
    return re.fullmatch(re.escape(layout).replace(r"\*", "[a-z]"), board.code)


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        (DIAMOND, []),
        (DIAMOND, ["snow", "sled", "winter"]),
        ("****/****/****/****", ["snow", "sled", "frost", "mitten"]),
        ("****/****/****/****", ["uncopyrightables"]),
        ("****/****/****/****", ["jazz", "quiz", "fizz"]),
        ("*****/*****/**.**/*****/*****", ["elephant", "giraffe", "zebra", "monkey"]),
        ("[th]**/***", ["the", "moth"]),
        ("*****/", ["tea", "eat"]),
        ("te/as", ["tea"]),
    ],
)
def test_only_the_stars_are_filled_and_the_words_are_there(layout, words):
    for seed in range(3):
        board = boggle.find_board(layout=layout, containing=words, seed=seed)
        assert fills(layout, board)
        assert all(any(board.paths(word)) for word in words)


def test_the_conditions_count_the_fixed_tiles_and_excuse_the_holes():
    board = boggle.find_board(
        layout=DIAMOND, vowels=3, word_count=(150, 160), all_tiles_used=True, avoiding="tea", seed=1
    )
    solution = boggle.solve(board)
    assert (vowels_of(board), len(solution) in range(150, 161)) == (3, True)
    assert "tea" not in solution
    assert sum(bool(solution.through(divmod(cell, 4))) for cell in range(16)) == 12


def test_a_layout_is_read_in_any_notation_of_a_board():
    rows = [["*", "Qu"], ["#", "*"]]
    forms = ["*q/.*", "* Qu\n# *", "*,qu\n.,*\n", rows, np.array(rows), ["*q", ".*"]]
    (board,) = {boggle.find_board(layout=form, seed=1) for form in forms}
    assert fills("*q/.*", board)


def test_a_star_is_any_letter_of_the_dictionary_with_qu_for_q():
    solver = boggle.Solver(boggle.Dictionary(["qua", "дом"]))
    board = boggle.find_board(layout="/".join(["*" * 12] * 12), solver=solver, seed=1)
    assert {tile for row in board.rows for tile in row} == {"qu", "u", "a", "д", "о", "м"}


def test_an_alphabet_of_more_letters_than_a_byte_can_number_fills_a_layout():
    words = [chr(0x4E00 + n) + chr(0x4E80 + n) + chr(0x4F00 + n) for n in range(84)]
    solver = boggle.Solver(boggle.Dictionary(words))
    board = boggle.find_board(layout="abc/def/***", containing=words[-1], solver=solver, seed=1)
    assert words[-1] in solver.solve(board)


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"layout": "te/a*", "avoiding": "tea"}, "the layout holds 'tea'"),
        ({"layout": "**/**", "containing": "дом"}, "dictionary's letters cannot spell it"),
        ({"layout": "*.*.*/", "containing": "tea"}, "no way to place that"),
        ({"layout": "ae/**", "vowels": 1}, "vowels cannot be met, .* shows 2 to 4"),
        ({"layout": "te/as", "word_count": 0}, "word_count 0 .* another layout"),
    ],
)
def test_an_impossible_order_names_the_condition(order, message):
    with pytest.raises(boggle.SearchLimitError, match=message):
        boggle.find_board(seed=1, **order)


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"layout": "**/*1"}, "layout: row 2, tile 2: '1'"),
        ({"layout": "**/*"}, "layout: row 2"),
        ({"layout": "*[t*]/**"}, r"layout: row 1, tile 2: '\*' is not a letter"),
        ({"layout": "**/**", "dice": "big"}, "not both"),
        ({"layout": ["*" * 101] * 100}, "limit of 10,000"),
    ],
)
def test_a_bad_layout_is_named(order, message):
    with pytest.raises(boggle.BoggleError, match=message):
        boggle.find_board(**order)


def test_a_word_is_avoided_on_the_largest_layout():
    board = boggle.find_board(layout=["*" * 100] * 100, avoiding="owl", seed=1)
    assert (board.shape, list(board.paths("owl"))) == ((100, 100), [])

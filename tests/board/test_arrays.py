"""Boards as arrays of integers."""

import pickle

import numpy as np
import pytest

import boggle
from boggle import BoardError, Boards


def test_codes_are_letters_from_a_to_z():
    codes = np.array([[[4, 0], [18, 16]]])
    assert (
        Boards.from_array(codes).codes() == Boards.from_array([[4, 0, 18, 16]]).codes() == ["ea/sq"]
    )
    assert Boards.from_array(codes.transpose(0, 2, 1), q="q").codes() == ["es/a[q]"]
    assert Boards.from_array([[4, 0, 19]], shape=(1, 3)).codes() == ["eat/"]
    assert len(Boards.from_array(np.empty((0, 16), int))) == 0


@pytest.mark.parametrize("alphabet", ["É[th]?.", ["É", "th", "?", "."]])
def test_an_alphabet_is_a_run_or_a_list(alphabet):
    boards = Boards.from_array([[0, 1, 2, 3]], alphabet=alphabet)
    assert (boards.codes(), boards.alphabet) == (["é[th]/?."], ("é", "th", "?", "."))


@pytest.mark.parametrize("dice", ["new", "french", "super_big", "russian"])
def test_rolls_go_to_an_array_and_back(dice):
    boards = boggle.roll_many(300, dice=dice, seed=1)
    array = boards.to_array()
    assert (array.dtype, array.shape) == (np.uint8, (300, *boards[0].shape))
    again = Boards.from_array(array, alphabet=boards.alphabet)
    array[:] = 0
    assert again == boards == pickle.loads(pickle.dumps(again))


@pytest.mark.parametrize(
    ("codes", "options", "cause"),
    [
        ([[0, 0, 0, 0], [0, 0, 26, 0]], {}, r"index 1: the cell \(1, 0\) has the code 26"),
        ([[0, -1, 0, 0]], {}, r"index 0: the cell \(0, 1\) has the code -1"),
        ([[0, 256, 0, 0]], {}, "the code 256"),
        ([0, 1, 2, 3], {}, r"\(n, cells\)"),
        ([[0, 1, 2]], {}, "give a shape"),
        ([[0], [0, 1]], {}, "one shape"),
        ([[[0, 1, 2], [3, 4, 5]]], {"shape": (3, 2)}, "do not fit 3x2"),
        ([[0]], {"alphabet": "aba"}, "'a' twice"),
        ([[0]], {"alphabet": "a5"}, "alphabet: .*'5'"),
        (np.ma.masked_equal([[0, 1, 2, 3]], 1), {}, "masked"),
    ],
)
def test_what_makes_no_boards_is_refused(codes, options, cause):
    with pytest.raises(BoardError, match=cause):
        Boards.from_array(codes, **options)


def test_other_numbers_are_refused():
    with pytest.raises(TypeError, match="integers, not float64"):
        Boards.from_array(np.zeros((1, 4)))


def test_a_bare_array_is_sent_to_from_array():
    with pytest.raises(TypeError, match=r"Boards\.from_array"):
        boggle.Solver("common").score_many(np.zeros((5, 4, 4), np.uint8))


@pytest.mark.parametrize(
    ("tokens", "tiles"),
    [
        (("a", "b"), b"\0\1\2\0"),
        (("a",), b"\0\0\0"),
        (("ab",), bytes(4)),
        (("a",), np.zeros(4, int)),
    ],
)
def test_the_constructor_refuses_wrong_data(tokens, tiles):
    with pytest.raises((BoardError, TypeError), match="from_array"):
        Boards(tokens, (2, 2), tiles)


def test_rolls_of_the_usual_dice_need_no_alphabet():
    boards = boggle.roll_many(100, seed=1)
    assert Boards.from_array(boards.to_array()) == boards


def test_an_alphabet_with_no_order_is_refused():
    with pytest.raises(TypeError, match="in order, not set"):
        Boards.from_array([[0]], alphabet={"a", "b"})

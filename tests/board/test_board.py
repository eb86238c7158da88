import random
import re
from itertools import product
from xml.etree import ElementTree

import pytest

from boggle import Board, BoardError
from support import naive


def test_tiles_by_cell():
    board = Board("q[th]/#[q]")
    assert (board.shape, board[0, 0], board[0, 1], board[1, 0], board[1, 1]) == (
        (2, 2),
        "qu",
        "th",
        ".",
        "q",
    )


def test_it_prints_as_a_grid_that_reads_back():
    board = Board("qi/ße")
    assert str(board) == "Qu I\nß  E"
    assert Board(str(board)) == board


@pytest.mark.parametrize("seed", range(10))
def test_paths_agree_with_the_naive_search(seed):
    rng = random.Random(seed)
    columns = rng.randint(1, 4)
    board = Board([rng.choices(["a", "a", "b", "ab", "."], k=columns) for _ in range(4)])
    words = ["".join(letters) for n in range(1, 6) for letters in product("ab", repeat=n)]
    expected = naive.all_paths(board.rows, words)
    assert {word: paths for word in words if (paths := list(board.paths(word)))} == expected


@pytest.mark.parametrize("word", ["qi", "uit", "qite", "quitt", "", "t.", "é", "\ud800"])
def test_a_word_uses_all_of_a_tile_once_or_not_at_all(word):
    assert list(Board("qi/t.").paths(word)) == []


def test_paths_never_wrap():
    assert list(Board("abc/def").paths("cd")) == []


def test_the_picture_shows_tiles_and_a_path():
    picture = ElementTree.fromstring(Board("qß/t.").svg(path=[(0, 0), (1, 0), (0, 1)]))
    assert [text.text for text in picture.findall("{*}text")] == ["Qu", "ß", "T"]
    assert (len(picture.findall("{*}circle")), len(picture.findall("{*}path"))) == (1, 2)
    with pytest.raises(BoardError, match=r"\(2, 0\) is not on"):
        Board("ab/cd").svg(path=[(2, 0)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_as_its_text(tmp_path, encoding):
    file = tmp_path / "a board é.csv"
    file.write_bytes('"É","Qu",\r\n"t","e",\r\n,,\r\n'.encode(encoding))
    assert Board.from_file(file).code == "éq/te"


def test_a_files_error_names_it(tmp_path):
    (tmp_path / "short.txt").write_text("ab\nc")
    with pytest.raises(BoardError, match=r"short\.txt: row 2"):
        Board.from_file(tmp_path / "short.txt")
    with pytest.raises(FileNotFoundError):
        Board.from_file(tmp_path / "missing.txt")


def test_bonuses_are_part_of_a_board():
    board = Board("ea/st", bonuses={(0, 1): "TW", (1, 0): "2l"})
    assert board == Board("ea{3w}/s{2l}t") != Board("ea/st")
    assert board.bonuses == {(0, 1): "3w", (1, 0): "2l"}
    assert board.rows == (("e", "a"), ("s", "t"))
    assert Board(board, bonuses={(0, 0): "9l"}).code == "e{9l}a{3w}/s{2l}t"
    assert Board(Board("e{2w}ast/"), shape=(2, 2)).code == "e{2w}a/st"


@pytest.mark.parametrize(
    ("bonuses", "message"),
    [
        ({(1, 0): "10w"}, "row 2, tile 1: '10w' is not a bonus"),
        ({(1, 1): "2w"}, "row 2, tile 2: a hole"),
        ({(0, 0): "3l"}, "row 1, tile 1: the tile has two bonuses"),
        ({(2, 0): "2w"}, "not on this 2x2 board"),
    ],
)
def test_a_bad_bonus_names_its_place(bonuses, message):
    with pytest.raises(BoardError, match=message):
        Board("e{2l}a/s.", bonuses=bonuses)


def test_special_tiles_are_drawn():
    board = Board("?{3w}[a|b]/[re-][-ing]")
    assert str(board).split() == ["?{3w}", "[A|B]", "Re-", "-Ing"]
    assert re.findall(">([^<]+)</text>", board.svg()) == ["?", "A|B", "Re-", "-Ing", "3W"]


def test_an_edited_board_keeps_its_bonuses_and_its_other_tiles():
    board = Board("[q]a{2l}/q[s|t]")
    assert board.edited({(0, 1): "Q", (1, 1): "."}).code == "[q]q{2l}/q."
    assert board.edited({(0, 1): "q"}, q="q").code == "[q][q]{2l}/q[s|t]"
    with pytest.raises(BoardError, match=r"the cell \(1, 0\): '5' is not a letter"):
        board.edited({(1, 0): "5"})
    with pytest.raises(BoardError, match="not on this 2x2 board"):
        board.edited({(2, 0): "e"})


def test_a_board_turns_clockwise_with_its_bonuses():
    board = Board("a{3w}bc/de[q]")
    assert board.turned(1).code == "da{3w}/eb/[q]c"
    assert board.turned(-1) == board.turned(3) != board.turned(4) == board


def test_every_turn_and_reflection_has_one_canonical_board():
    assert Board("fed/cba").canonical() == Board("cba/fed").canonical() == Board("abc/def")
    assert Board("ac/bd").canonical() == Board("ab/cd")
    assert len({Board("aa{2w}/aa").turned(n).canonical() for n in range(4)}) == 1

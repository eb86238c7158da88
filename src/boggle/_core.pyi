"""The compiled core. Texts are UTF-8 where they are `bytes`, and a `code` is `Board.code`.

The core's faults are raised as the package's own errors. cpp/include/boggle has the details.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

_Word = TypeVar("_Word")
_Int32s: TypeAlias = NDArray[np.int32]
_Int64s: TypeAlias = NDArray[np.int64]
_Bytes: TypeAlias = NDArray[np.uint8]
_Pair: TypeAlias = tuple[int, int]
_Folds: TypeAlias = Sequence[tuple[str, str]]
# Rows and columns (zeros for no shape), whether `q` is bare, and the points that are not letters.
_Notation: TypeAlias = tuple[int, int, bool, Sequence[int]]
# The shortest word, the points by length, those by letter, and whether words are crossed out.
_Rules: TypeAlias = tuple[int, Sequence[int], Sequence[tuple[str, int]] | None, bool]
# A status, points and a path.
_Verdict: TypeAlias = tuple[Any, int, tuple[_Pair, ...] | None]
# A range's start, step and length.
_Indexes: TypeAlias = tuple[int, int, int]

# Boards. The readers give the shape and the code.
def read_text(text: bytes, notation: _Notation, /) -> tuple[_Pair, str]: ...
def read_items(items: list[bytes], notation: _Notation, /) -> tuple[_Pair, str]: ...
def read_rows(rows: list[list[bytes]], notation: _Notation, /) -> tuple[_Pair, str]: ...
def is_bonus_grid(text: bytes, /) -> bool: ...
def bracketed(code: str, /) -> str:
    """Put brackets round each tile beyond ASCII."""

def rows_of(code: str, /) -> tuple[tuple[str, ...], ...]: ...
def bonuses_of(code: str, /) -> dict[_Pair, str]: ...
def with_bonuses(code: str, by_cell_number: dict[int, bytes], /) -> str: ...
def neighbours(rows: int, columns: int, /) -> list[list[int]]: ...

class Paths:
    def __init__(self, code: str, folds: _Folds, word: str, /) -> None: ...
    def next(self) -> tuple[_Pair, ...]: ...

class Roller:
    def __init__(
        self, faces_code: str, dice: Sequence[tuple[list[int], list[int], list[int]]], /
    ) -> None:
        """Take each die's other faces, vowels and chances, as `Die` in boggle/dice.hpp."""
    def roll(
        self, key: _Pair, start: int, count: int, bonuses: list[bytes], /
    ) -> tuple[bytes, bytes]:
        """Give a face for each tile, and a bonus for each tile or for none."""

# Words
class Dictionary:
    def __len__(self) -> int: ...
    def contains(self, word: bytes, /) -> bool: ...
    def has_prefix(self, text: bytes, /) -> bool: ...
    def spell(self, first: int, last: int, /) -> str: ...
    def letters(self) -> str: ...
    def digest(self) -> int: ...
    def equals(self, other: Dictionary, /) -> bool: ...

class DictionaryBuilder:
    def __init__(self, is_letter: Callable[[int], bool], /) -> None: ...
    def add_lines(self, text: bytes, /) -> None: ...
    @property
    def not_letters(self) -> int: ...
    @property
    def too_long(self) -> int: ...
    def build(self) -> Dictionary: ...

def is_image(start: bytes, /) -> bool: ...
def open_image(image: bytes, /) -> tuple[bytes, int]:
    """Give the zlib stream, and the size of its contents."""

def read_image_contents(contents: bytes, /) -> tuple[Dictionary, str, bool]: ...
def image_contents(words: Dictionary, language: str, fold_accents: bool, /) -> bytes: ...
def seal_image(stream: bytes, size_of_contents: int, /) -> bytes: ...

# One board
def kernels() -> list[str]: ...

class Solution:
    score: int
    def __len__(self) -> int: ...
    def json(self, code: str, /) -> bytes: ...

class WordMaker(Generic[_Word]):
    def __init__(self, word_type: type[_Word], /) -> None: ...
    def make(self, found: Solution, /) -> tuple[_Word, ...]: ...

class Solver:
    """With `reads_ascii` it reads plain text itself. `tidy` turns any other board into a code."""

    def __init__(
        self,
        words: Dictionary,
        rules: _Rules,
        kernel: int,
        reads_ascii: bool,
        bare_q: bool,
        tidy: Callable[[Any], tuple[str, _Folds]],
        /,
    ) -> None: ...
    def score(self, board: object, /) -> int: ...
    def solve(self, board: object, /) -> Solution: ...
    def solve_from(self, board: object, cell_number: int, /) -> Solution: ...
    def solve_through(self, board: object, cell_number: int, /) -> Solution: ...
    def check(self, board: object, word: bytes, /) -> _Verdict: ...
    def score_round(
        self,
        board: object,
        lists: list[list[bytes]],
        allowed: list[bytes],
        maker: WordMaker[_Word],
        /,
    ) -> tuple[list[list[_Verdict]], tuple[_Word, ...]]:
        """Give each list's verdicts, and the words that nobody wrote."""

# Batches
class BoardSource:
    @staticmethod
    def of_texts(
        text: _Bytes,
        starts: _Int64s,
        ends: _Int64s,
        notation: _Notation,
        codes: Mapping[int, str],
        folds: _Folds,
        /,
    ) -> BoardSource:
        """`codes` take the places of the texts at their indexes."""
    @staticmethod
    def of_faces(
        faces_code: str, folds: _Folds, shape: _Pair, tiles: bytes, bonuses: bytes, /
    ) -> BoardSource: ...
    def code_lines(self, indexes: _Indexes, /) -> str: ...

class WordColumns:
    """The words of some consecutive boards, as `Solutions` in boggle/words.hpp."""

    boards: _Int64s
    points: _Int64s
    texts: _Bytes
    text_offsets: _Int32s
    paths: _Int32s
    path_offsets: _Int32s
    def lists_as_json(self, with_paths: bool, /) -> tuple[_Bytes, _Int64s]:
        """Give a text for each board, end to end, and their offsets."""
    def paths_as_json(self) -> tuple[_Bytes, _Int64s]:
        """Give a text for each word, likewise."""

def summarize_batch(
    solver: Solver,
    boards: BoardSource,
    output: Sequence[_Int64s],
    boards_with_word: _Int64s | None,
    goes_on_after_a_fault: bool,
    workers: int,
    /,
) -> dict[int, Any]:
    """Write scores, word counts and longest lengths, and give the errors by index."""

def vet_batch(solver: Solver, boards: BoardSource, workers: int, /) -> dict[int, Any]:
    """Give the first error that solving would meet, by its index."""

def solve_batch(
    solver: Solver, boards: BoardSource, indexes: _Indexes, workers: int, first_number: int, /
) -> list[WordColumns]: ...
def join_rows(pieces: Sequence[Sequence[NDArray[Any]]], ends: _Int64s, /) -> bytes:
    """Join an element of each piece for each row. A piece is numbers, or text, starts and ends."""

def quote_cells(cells: Sequence[NDArray[Any]], delimiter: str, ends: _Int64s, /) -> bytes:
    """Write a text's spans end to end as cells of CSV, in quotes where they need them."""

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
_Written: TypeAlias = Sequence[tuple[bytes | str, str]]  # Numbers are in decimal.
# Rows and columns (zeros for no shape), whether `q` is bare, the points that are not letters, and
# whether it is a layout.
_Notation: TypeAlias = tuple[int, int, bool, Sequence[int], bool]
# The shortest word, the points by length, those by letter, and whether words are crossed out.
_Rules: TypeAlias = tuple[
    int, Sequence[int], Sequence[tuple[str, int]] | None, bool, int | None, tuple[bool, bool]
]
# A status, points and a path.
_Verdict: TypeAlias = tuple[Any, int, tuple[_Pair, ...] | None]
# A range's start, step and length.
_Indexes: TypeAlias = tuple[int, int, int]

class Spelling:
    def __init__(
        self, folds: bool, drops: str, keeps: str, replaces: Sequence[tuple[str, str]], /
    ) -> None: ...
    def fold(self, text: bytes, /) -> bytes: ...

# Boards. The readers give the shape and the code.
def read_text(text: bytes, notation: _Notation, /) -> tuple[_Pair, str]: ...
def read_items(items: list[bytes], notation: _Notation, /) -> tuple[_Pair, str]: ...
def read_rows(rows: list[list[bytes]], notation: _Notation, /) -> tuple[_Pair, str]: ...
def is_bonus_grid(text: bytes, /) -> bool: ...
def bracketed(code: str, /) -> str:
    """Put brackets round each tile beyond ASCII."""

def folded(code: str, spelling: Spelling, /) -> str: ...
def tile_spells(tile: str, letters: str, is_first: bool, is_last: bool, /) -> bool: ...
def rows_of(code: str, /) -> tuple[tuple[str, ...], ...]: ...
def bonuses_of(code: str, /) -> dict[_Pair, str]: ...
def with_bonuses(code: str, by_cell_number: dict[int, bytes], /) -> str: ...
def neighbours(rows: int, columns: int, diagonals: bool, wrap: bool, /) -> list[list[int]]: ...

class Paths:
    def __init__(
        self, code: str, spelling: Spelling, word: str, diagonals: bool, wrap: bool, /
    ) -> None: ...
    def next(self) -> tuple[_Pair, ...]: ...

# Dice
def read_bonuses(texts: list[bytes], /) -> list[str]: ...

class DiceSet:
    shape: _Pair
    faces_code: str
    dice: list[list[int]]
    is_vowel: list[bool]
    def __init__(
        self,
        faces: list[list[bytes]],
        shape: tuple[str, str] | None,
        vowels: list[int],
        non_letters: list[int],
        /,
    ) -> None: ...
    def vowel_range(self) -> _Pair: ...
    def check_vowels(self, bounds: tuple[str, str], /) -> None: ...

class Roller:
    def __init__(
        self, dice: DiceSet, chances: list[list[int]], tiles: str, numbers: list[int], /
    ) -> None:
        """The chances are each die's, as `Die` in boggle/dice.hpp has them.

        A roll has the number of each face, which is its place in the row of `tiles`.
        """
    def roll(
        self, key: _Pair, start: int, count: int, bonuses: list[bytes], /
    ) -> tuple[bytes, bytes]:
        """Give a face for each tile, and a bonus for each tile or for none."""

# Words
class Dictionary:
    def __len__(self) -> int: ...
    def contains(self, word: bytes, /) -> bool: ...
    def rank_of(self, word: bytes, /) -> int | None: ...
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
def open_image(image: bytes, /) -> tuple[bytes, int, bytes]:
    """Give the zlib stream of the contents, their size, and the stream of any tiers."""

def read_image_contents(contents: bytes, /) -> tuple[Dictionary, str, bool]: ...
def image_contents(words: Dictionary, language: str, fold_accents: bool, /) -> bytes: ...
def seal_image(stream: bytes, size_of_contents: int, tiers: bytes, /) -> bytes: ...

# One board
def read_rules(
    min_length: str,
    points: _Written,
    points_per_further_letter: int,
    letter_points: _Written | None,
    non_letters: list[int],
    max_length: str,
    /,
) -> tuple[list[int], list[tuple[str, int]] | None]: ...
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
        spelling: Spelling,
        reads_ascii: bool,
        bare_q: bool,
        tidy: Callable[[Any], str],
        /,
    ) -> None: ...
    def score(self, board: object, /) -> int: ...
    def solve(self, board: object, /) -> Solution: ...
    def solve_from(self, board: object, cell_number: int, /) -> Solution: ...
    def solve_through(self, board: object, cell_number: int, /) -> Solution: ...
    def check(self, board: object, word: bytes, path: object, /) -> _Verdict: ...
    def trace(self, board: object, path: object, /) -> tuple[str, Any, int, tuple[_Pair, ...]]: ...
    def score_round(
        self,
        board: object,
        lists: list[list[tuple[bytes, object]]],
        allowed: list[bytes],
        is_letter: Callable[[int], bool],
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
        spelling: Spelling,
        /,
    ) -> BoardSource:
        """`codes` take the places of the texts at their indexes."""
    @staticmethod
    def of_faces(
        faces_code: str, spelling: Spelling, shape: _Pair, tiles: bytes, bonuses: bytes, /
    ) -> BoardSource: ...
    def code_lines(self, indexes: _Indexes, /) -> str: ...

class WordColumns:
    """The words of some consecutive boards, as `Solutions` in boggle/words.hpp."""

    summaries: _Int64s  # Four numbers for each board.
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

def first_fault(solver: Solver, boards: BoardSource, workers: int, /) -> dict[int, Any]:
    """Give the first error that solving would meet, by its index."""

def solve_batch(
    solver: Solver,
    boards: BoardSource,
    indexes: _Indexes,
    workers: int,
    first_number: int,
    most_words: int | None,
    /,
) -> list[WordColumns]: ...

class Proof:
    def __init__(self, solver: Solver, code: str, open_cells: list[int], tiles: str, /) -> None:
        """`code` is any filling of the layout, and `tiles` the code of a row."""

    def choose_classes(self) -> list[list[list[int]]]: ...
    def search(
        self,
        classes: list[list[list[int]]],
        symmetries: list[list[int]],
        first: int,
        last: int,
        least_score: int,
        wants_best: bool,
        most_boards: int,
        most_bytes: int,
        check: Callable[[], None],
        /,
    ) -> list[tuple[int, list[int]]]:
        """Give scores and fillings. `check` is called now and then, and may raise."""

"""The compiled search core. Texts are UTF-8 where they are `bytes`; a `code` is `Board.code`."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

_Word = TypeVar("_Word")
_Int64s: TypeAlias = NDArray[np.int64]
_Bytes: TypeAlias = bytes | NDArray[np.uint8]
# Rows and columns (zeros for no shape), whether `q` is a bare Q, and whether texts are codes.
_Notation: TypeAlias = tuple[int, int, bool, bool]

class CapacityError(Exception): ...

class SearchLimit(Exception):
    """Its arguments are the message and, from a batch, the board's index."""

def kernels() -> list[str]: ...
def label_bytes(values: bytes, labels: Sequence[str], endings: Sequence[str], /) -> str: ...
def append_numbers(lines: bytes, columns: Sequence[_Int64s], /) -> bytes: ...

class Lexicon:
    def __len__(self) -> int: ...
    def contains(self, word: bytes, /) -> bool: ...
    def has_prefix(self, text: bytes, /) -> bool: ...
    def spell(self, first: int, last: int, /) -> str: ...
    def letters(self) -> str: ...
    def digest(self) -> int: ...
    def equals(self, other: Lexicon, /) -> bool: ...

class Entries:
    def __init__(self, is_letter: Callable[[int], bool], /) -> None: ...
    def add_lines(self, text: bytes, /) -> None: ...
    @property
    def not_letters(self) -> int: ...
    @property
    def too_long(self) -> int: ...
    def build(self) -> Lexicon: ...

class Found:
    def totals(self) -> tuple[int, int]:
        """Give the score and the number of words."""
    def words(self, word_type: type[_Word], /) -> tuple[_Word, ...]: ...

class Solver:
    """A board that is neither a code nor plain ASCII is left unread: a score of -1, or `None`.

    The `tally` methods write scores, word counts and longest lengths into `output`.
    """

    def __init__(
        self, lexicon: Lexicon, min_length: int, points: Sequence[int], kernel: int, /
    ) -> None: ...
    def score(self, text: object, is_code: bool, /) -> int: ...
    def solve(self, text: object, is_code: bool, /) -> Found | None: ...
    def solve_at(self, code: str, cell: int, is_start: bool, /) -> Found:
        """Count only paths that start at a cell, or else that pass over it."""
    def tally_texts(
        self,
        texts: tuple[object, ...],
        notation: _Notation,
        output: Sequence[_Int64s],
        workers: int,
        /,
    ) -> None: ...
    def tally_spans(
        self,
        text: _Bytes,
        starts: _Int64s,
        ends: _Int64s,
        notation: _Notation,
        output: Sequence[_Int64s],
        workers: int,
        /,
    ) -> None: ...
    def tally_faces(
        self,
        faces_code: str,
        tiles: _Bytes,
        shape: tuple[int, int],
        output: Sequence[_Int64s],
        workers: int,
        /,
    ) -> None: ...
    def word_table(self, codes: Sequence[str], /) -> tuple[bytes, ...]:
        """Give the columns of `WordTable` in cpp/word_table.hpp."""

class PathFinder:
    def __init__(self, code: str, word: str, /) -> None: ...
    def next(self) -> tuple[tuple[int, int], ...]: ...

class Roller:
    def __init__(self, dice: Sequence[tuple[list[int], list[int], list[int]]], /) -> None:
        """Take each die's other faces, vowels and chances, as `Die` in cpp/dice.hpp."""
    def roll(self, key: tuple[int, int], start: int, count: int, /) -> bytes: ...

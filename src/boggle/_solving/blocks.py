"""A block of a batch's boards, brought into the form in which the core reads it in place."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from boggle import _core
from boggle._base.errors import BoardError, BoggleError
from boggle._base.text import utf8
from boggle._board.board import Board, read_board
from boggle._board.boards import Boards, shape_of, source_of
from boggle._board.notation import Shape, notation_for
from boggle._board.tidying import beyond_ascii, lowered
from boggle._language.spelling import Q, Spelling
from boggle._solving.board_columns import Column, Spans, columns_of

_ENDING = "\0"


class Block:
    """`source` is for the core. `errors`, by index, are of boards that it will not understand."""

    def __init__(self, boards: Column, spelling: Spelling, shape: Shape | None, q: Q) -> None:
        if isinstance(boards, Boards) and shape not in (None, shape_of(boards)):
            boards = tuple(boards)
        self._boards = boards
        self._spelling = spelling
        self._shape = shape
        self.q = q
        self._read: dict[int, Board] = {}
        self.errors: dict[int, BoggleError | TypeError] = {}
        self.source = self._source()

    def __len__(self) -> int:
        return len(self._boards)

    def board(self, index: int) -> Board:
        if index in self._read:
            return self._read[index]
        if _is_null(item := self._boards[index]):
            raise BoardError("the board is missing (null); drop or fill the missing values")
        return read_board(item, self._spelling, self.q, self._shape)

    def __reduce__(self) -> tuple[type["Block"], tuple[Any, ...]]:
        boards = self._boards
        if isinstance(boards, tuple):
            boards = tuple(self._read.get(index, item) for index, item in enumerate(boards))
        return Block, (boards, self._spelling, self._shape, self.q)

    def _source(self) -> _core.BoardSource:
        if isinstance(boards := self._boards, Boards):
            return source_of(boards, self._spelling)
        if isinstance(boards, Spans) and self._needs_no_tidying(boards):
            text, spans = "", boards
        else:
            text, spans = self._tidied(_joined(boards))
            if len(spans) != len(boards):
                text, spans = self._tidied(_joined(tuple(map(self._text_at, range(len(boards))))))
        # A board with a quote may be JSON.
        if not text or '"' in text or "'" in text:
            quotes = np.flatnonzero((spans.text == ord('"')) | (spans.text == ord("'")))
            for index in set(spans.ends.searchsorted(quotes, "right").tolist()):
                self._read_apart(index)
        codes = {index: board.code for index, board in self._read.items()}
        codes |= dict.fromkeys(self.errors, "")
        return _core.BoardSource.of_texts(
            spans.text,
            spans.starts,
            spans.ends,
            notation_for(self._shape, self.q, beyond_ascii(text)),
            codes,
            self._spelling.core,
        )

    def _needs_no_tidying(self, boards: Spans) -> bool:
        return boards.text.max(initial=0) < 0x80 and self._spelling.lowers_ascii_plainly

    def _tidied(self, text: str) -> tuple[str, Spans]:
        text = lowered(text, self._spelling)
        data = np.frombuffer(utf8(text), np.uint8)
        ends = np.flatnonzero(data == ord(_ENDING))
        return text, Spans(data, np.concatenate([[0], ends + 1])[:-1], ends)

    def _text_at(self, index: int) -> str:
        if isinstance(item := self._boards[index], str) and _ENDING not in item:
            return item
        self._read_apart(index)
        return ""

    def _read_apart(self, index: int) -> None:
        try:
            self._read[index] = self.board(index)
        except (BoardError, TypeError) as error:
            self.errors[index] = type(error)(str(error))  # Without its frames.


def blocks_of(boards: Any, spelling: Spelling, shape: Shape | None, q: Q) -> Iterator[Block]:
    notation_for(shape, q, [])  # Bad options are errors even with no boards.
    shape = shape and (shape[0], shape[1])
    return (Block(column, spelling, shape, q) for column in columns_of(boards) if len(column))


def _joined(boards: tuple[Any, ...] | Spans) -> str:
    """Make one text of the boards, for work in bulk. It is empty unless they are all texts."""
    if isinstance(boards, Spans):
        boards = tuple(map(boards.__getitem__, range(len(boards))))
    try:
        return _ENDING.join(boards) + _ENDING
    except TypeError:
        return ""


def _is_null(item: object) -> bool:
    is_nan = isinstance(item, float) and item != item
    return item is None or is_nan or type(item).__name__ == "NAType"

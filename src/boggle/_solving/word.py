"""A word on a board, and the answer to whether one counts."""

from dataclasses import dataclass
from typing import Any, Literal

from boggle import _core
from boggle._board.board import Cell, Path

Status = Literal["ok", "too_short", "too_long", "not_in_dictionary", "not_on_board"]


@dataclass(frozen=True, slots=True)
class Word:
    """A word's text, its points, and a path of `(row, column)` cells that spells it."""

    text: str
    points: int
    path: Path

    def to_dict(self) -> dict[str, Any]:
        """Return the word as JSON's types."""
        return {"text": self.text, "points": self.points, "path": path_as_lists(self.path)}


WORD_MAKER = _core.WordMaker(Word)


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a word counts. It is true, with points and a path, only if `status` is `"ok"`.

    Otherwise `status` is the first that applies of `"too_short"`, `"too_long"`,
    `"not_in_dictionary"` and `"not_on_board"`.
    """

    status: Status
    points: int = 0
    path: Path | None = None

    def __bool__(self) -> bool:
        return self.status == "ok"

    def to_dict(self) -> dict[str, Any]:
        """Return the verdict as JSON's types."""
        return {"status": self.status, "points": self.points, "path": path_as_lists(self.path)}


@dataclass(frozen=True, slots=True)
class Trace:
    """What a path spells and earns. It is true only if that is a word that counts.

    `status` is as for a `Verdict`, and `"not_on_board"` where the cells are no path. `next_cells`
    are those that continue it towards a word that counts on this board.
    """

    text: str
    status: Status
    points: int
    next_cells: tuple[Cell, ...]

    def __bool__(self) -> bool:
        return self.status == "ok"

    def to_dict(self) -> dict[str, Any]:
        """Return the trace as JSON's types."""
        cells = path_as_lists(self.next_cells)
        return {
            "text": self.text,
            "status": self.status,
            "points": self.points,
            "next_cells": cells,
        }


def path_as_lists(path: Path | None) -> list[list[int]] | None:
    return None if path is None else list(map(list, path))

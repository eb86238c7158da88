"""A word on a board, and the answer to whether one counts."""

from dataclasses import dataclass
from typing import Any, Literal

from boggle import _core
from boggle._board.board import Path

Status = Literal["ok", "too_short", "not_in_dictionary", "not_on_board"]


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

    Otherwise `status` is the first that applies of `"too_short"`, `"not_in_dictionary"` and
    `"not_on_board"`.
    """

    status: Status
    points: int = 0
    path: Path | None = None

    def __bool__(self) -> bool:
        return self.status == "ok"

    def to_dict(self) -> dict[str, Any]:
        """Return the verdict as JSON's types."""
        return {"status": self.status, "points": self.points, "path": path_as_lists(self.path)}


def path_as_lists(path: Path | None) -> list[list[int]] | None:
    return None if path is None else list(map(list, path))

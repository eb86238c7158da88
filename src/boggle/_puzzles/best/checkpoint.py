"""The file from which a stopped proof goes on. docs/puzzles.md has its format."""

import hashlib
import json
import os
import time
from typing import Any, NamedTuple

from boggle._base.errors import BoggleError
from boggle._base.files import Encoding, read_text
from boggle._base.json_input import parse_json
from boggle._base.whole_file import write_whole
from boggle._puzzles.board_space import BoardSpace
from boggle._solving.solver import Solver

_FORMAT, _VERSION = "boggle proof", 1
_MAX_BYTES = 64_000_000
_SECONDS_OF_WORK_PER_SECOND_OF_SAVING = 50


class State(NamedTuple):
    classes: list[list[list[int]]]  # For each open cell: the tiles, by number, in a few classes.
    done: int  # How many classes of boards have been searched.
    boards: list[tuple[int, list[int]]]  # Each one's score, and its tile in each open cell.


class Checkpoint:
    """The file of one search. With no `path` it keeps nothing."""

    def __init__(
        self,
        path: str | os.PathLike[str] | None,
        solver: Solver,
        space: BoardSpace,
        score: int | None,
    ) -> None:
        self._path, self._due = path if path is None else os.fsdecode(path), 0.0
        rules, layout = solver.rules, space.layout
        search = {
            "dictionary": path and _digest(list(solver.dictionary)),
            "rules": [rules.min_length, rules.max_length, rules.points, layout.adjacency],
            "shape": layout.shape,
            "layout": layout.fixed,
            "tiles": space.tiles,
            "score": score,
        }
        self._search = json.loads(json.dumps(search))  # As it is read back.

    def load(self) -> State | None:
        if self._path is None or not os.path.exists(self._path):
            return None
        text = read_text(self._path, BoggleError, Encoding(), _MAX_BYTES, may_be_empty=True)
        try:
            return self._state_in(parse_json(text)) if text else None
        except ValueError as error:
            raise BoggleError(f"checkpoint {self._path}: {error}; name another file") from None

    def _state_in(self, saved: Any) -> State:
        if not isinstance(saved, dict) or saved.get("format") != _FORMAT:
            raise ValueError("it is not the checkpoint of a proof")
        if saved.get("version") != _VERSION:
            raise ValueError(f"this release reads only version {_VERSION}")
        if saved.pop("check", None) != _digest(saved):
            raise ValueError("it has been changed or damaged")
        if others := [name for name, ours in self._search.items() if saved["search"][name] != ours]:
            raise ValueError(f"it is of another search, which differs in its {', '.join(others)}")
        return State(**saved["state"])

    def save(self, state: State, *, may_wait: bool = False) -> None:
        started = time.monotonic()
        if self._path is None or (may_wait and started < self._due):
            return
        saved = {"format": _FORMAT, "version": _VERSION, "search": self._search}
        saved["state"] = state._asdict()
        with write_whole(self._path) as file:
            file.write(json.dumps(saved | {"check": _digest(saved)}).encode())
        self._due = started + _SECONDS_OF_WORK_PER_SECOND_OF_SAVING * (time.monotonic() - started)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()

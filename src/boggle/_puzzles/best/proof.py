"""Sharing a proof's classes of boards among workers, and gathering what they find."""

import math
import os
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from boggle import _core
from boggle._base.errors import SearchLimitError
from boggle._base.limits import MAX_PROVEN_BOARDS
from boggle._board.notation import token_of
from boggle._puzzles.best.checkpoint import Checkpoint, State
from boggle._puzzles.board_space import BoardSpace
from boggle._simulation.executors import as_progress, runner_for
from boggle._solving.solution import Solution
from boggle._solving.solver import Solver, core_of

_BYTES_PER_THREAD = 1 << 30
_SECONDS_PER_TASK = 3
# Up to seven classes in eight are mirror images of another, and cost nothing.
_FEWEST_CLASSES_PER_TASK = 8


@dataclass
class _Job:
    """What a worker needs. Threads share it, and so they see when the caller has left."""

    scope: tuple[str, list[int], str]
    classes: list[list[list[int]]]
    symmetries: list[list[int]]
    least: int
    wants_best: bool
    is_abandoned: bool = False

    def __call__(self, solver: Solver, start: int, stop: int) -> list[tuple[int, list[int]]]:
        goal = min(max(self.least, 0), 2**62), self.wants_best, MAX_PROVEN_BOARDS, _BYTES_PER_THREAD
        proof = _core.Proof(core_of(solver), *self.scope)
        return proof.search(self.classes, self.symmetries, start, stop, *goal, self._check)

    def _check(self) -> None:
        if self.is_abandoned:
            raise CancelledError


class Proof:
    """The search for the boards that reach a `score`, or with `None`, for the first of the best."""

    def __init__(
        self,
        solver: Solver,
        space: BoardSpace,
        score: int | None,
        checkpoint: str | os.PathLike[str] | None,
    ) -> None:
        self._solver, self._space, self._wants_best = solver, space, score is None
        any_board = space.boards(np.zeros((1, space.open_count), np.int16))[0]
        tiles = "".join(map(token_of, space.tiles)) + "/"
        self._scope = any_board.code, space.layout.open_cells.tolist(), tiles
        core = _core.Proof(core_of(solver), *self._scope)
        self._checkpoint = Checkpoint(checkpoint, solver, space, score)
        self._state = self._checkpoint.load() or State(core.choose_classes(), 0, [])
        self._checkpoint.save(self._state)

    def run(
        self,
        least: int,
        workers: int,
        executor: object,
        progress: Callable[[int, int], object] | None,
    ) -> list[Solution]:
        """Finish the search. For the best board, `least` is a score that some board has."""
        state, symmetries = self._state, self._space.layout.symmetries().tolist()
        job = _Job(self._scope, state.classes, symmetries, least, self._wants_best)
        self._add([], job)
        first, count, started = state.done, math.prod(map(len, state.classes)), time.monotonic()

        def task_size(slots: int, left: int) -> int:
            done = self._state.done - first
            by_pace = _SECONDS_PER_TASK * done / max(time.monotonic() - started, 0.1) / slots
            return max(int(min(by_pace, 4 * done, left / slots)), _FEWEST_CLASSES_PER_TASK)

        show = as_progress(progress)
        try:
            with (
                runner_for(executor, workers, self._solver, job) as runner,
                closing(runner.results(range(first, count), task_size)) as results,
            ):
                show(first, count)
                for done, found in results:
                    self._add(found, job, done)
                    self._checkpoint.save(self._state, may_wait=True)
                    show(done, count)
        finally:
            job.is_abandoned = True
            self._checkpoint.save(self._state)

        ranked = sorted(
            (-score, min([tiles[at] for at in order] for order in symmetries))
            for score, tiles in self._state.boards
        )
        fillings = np.array([tiles for _, tiles in ranked], np.int16)
        boards = self._space.boards(fillings.reshape(len(ranked), self._space.open_count))
        return list(map(self._solver.solve, boards))

    def _add(self, found: list[tuple[int, list[int]]], job: _Job, done: int = 0) -> None:
        """Take in a task's boards. The state changes in one step, which Ctrl-C cannot split."""
        boards = self._state.boards + found
        if self._wants_best and boards:
            boards = [max(boards, key=lambda board: board[0])]
            job.least = max(job.least, boards[0][0] + 1)
        if len(boards) > MAX_PROVEN_BOARDS:
            raise SearchLimitError(
                f"more than the limit of {MAX_PROVEN_BOARDS:,} boards score {job.least:,} or more:"
                " ask for a higher score"
            )
        self._state = self._state._replace(done=max(done, self._state.done), boards=boards)

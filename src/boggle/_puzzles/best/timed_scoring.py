"""Scoring a search's candidates until the time is up."""

import math
import time
from collections.abc import Callable
from typing import NoReturn

import numpy as np
from numpy.typing import NDArray

from boggle._base.errors import RulesError, SearchLimitError
from boggle._board.board import Board
from boggle._puzzles.board_space import BoardSpace, Fillings
from boggle._solving.solver import Solver

_SECONDS_PER_SLICE = 0.05


class _TimeIsUpError(Exception):
    pass


class TimedScoring:
    """Scores in slices short enough to keep the deadline, and remembers the best board."""

    def __init__(self, solver: Solver, space: BoardSpace, workers: int, seconds: float) -> None:
        self.workers = workers
        self._solver = solver
        self._space = space
        self._deadline = time.monotonic() + seconds
        self._slice = 1
        self._best: Fillings | None = None
        self._record = -1

    def best_of(self, search: Callable[[], NoReturn]) -> Board:
        """Run a search, which calls `score` without end, and return the best board that it met."""
        try:
            search()
        except _TimeIsUpError:
            assert self._best is not None, "time is checked only after scoring"
        except SearchLimitError as error:
            # A search that leads to boards too repetitive to solve can go no further.
            if self._best is None:
                raise SearchLimitError(error.reason) from None
        except RulesError as error:
            raise RulesError(error.reason or str(error)) from None
        return self._space.boards(self._best)[0]

    def score(self, candidates: Fillings) -> NDArray[np.int64]:
        scores = np.empty(len(candidates), np.int64)
        done = 0
        while done < len(candidates):
            fillings = candidates[done : done + self._slice]
            scores[done : done + len(fillings)] = self._score_slice(fillings)
            done += len(fillings)
        return scores

    def _score_slice(self, fillings: Fillings) -> NDArray[np.int64]:
        started = time.monotonic()
        scores = self._solver.score_many(self._space.boards(fillings), workers=self.workers).score
        if scores[best := int(scores.argmax())] > self._record:
            self._record, self._best = int(scores[best]), fillings[[best]]
        now = time.monotonic()
        # Leave time for another slice and for solving the winner, which may be twice as slow.
        one_board = (now - started) / math.ceil(len(fillings) / self.workers)
        if now + (now - started) + 4 * one_board >= self._deadline:
            raise _TimeIsUpError
        if now - started > _SECONDS_PER_SLICE:
            self._slice = max(len(fillings) // 2, self.workers)
        elif len(fillings) == self._slice:
            self._slice *= 2
        return scores

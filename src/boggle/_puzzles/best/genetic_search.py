"""The search for the best of the smaller boards: cross good ones, and climb from the offspring."""

from typing import NoReturn

import numpy as np
from numpy.typing import NDArray

from boggle._puzzles.best.hill_climbing import HillClimbing
from boggle._puzzles.best.timed_scoring import TimedScoring
from boggle._puzzles.board_space import Fillings
from boggle._puzzles.moves import Moves

_FIRST_POOL = 24
_LARGEST_POOL = 128
_GROWTH = 1.5
_GENERATIONS_WITHOUT_GAIN = 10
_CROSSES_PER_CLIMB = 24
# As a share of the cells: how far apart the pool's boards are.
_GAP_IN_THE_POOL = 0.4


class GeneticSearch:
    """Keeps a pool of good boards that are unlike each other, until its best stops improving.

    Then it starts again with a larger pool, and keeps only what the hill climbing has learnt.
    """

    def __init__(self, moves: Moves, scoring: TimedScoring) -> None:
        self._moves, self._space, self._draws = moves, moves.space, moves.draws
        self._scoring = scoring
        self._climb = HillClimbing(moves, scoring)
        layout = moves.space.layout
        self._symmetries = layout.symmetries()
        self._rows, self._columns = np.divmod(layout.open_cells, layout.shape[1])

    def run(self) -> NoReturn:
        """Go on until the scoring raises."""
        size = _FIRST_POOL
        while True:
            self._evolve(size)
            size = min(int(size * _GROWTH), _LARGEST_POOL)

    def _evolve(self, size: int) -> None:
        starts = self._moves.fresh_boards(size * _CROSSES_PER_CLIMB // 2)
        pool, scores = self._fittest(*self._climb.peaks(self._ranked(starts)[:size]), size)
        stalled = 0
        while stalled < _GENERATIONS_WITHOUT_GAIN:
            record, crossed = scores[0], size // 3
            crosses = self._ranked(self._crosses(pool, crossed * _CROSSES_PER_CLIMB))
            peaks, heights = self._climb.peaks(crosses[:crossed])
            pool, scores = self._fittest(np.vstack([pool, peaks]), np.append(scores, heights), size)
            stalled = 0 if scores[0] > record else stalled + 1

    def _ranked(self, boards: Fillings) -> Fillings:
        return boards[np.argsort(-self._scoring.score(boards), kind="stable")]

    def _fittest(
        self, boards: Fillings, scores: NDArray[np.int64], size: int
    ) -> tuple[Fillings, NDArray[np.int64]]:
        """Return the best boards in order, less those that are much like a better one."""
        gaps = (boards[:, None, None] != boards[:, self._symmetries]).sum(axis=3).min(axis=2)
        is_alike = gaps < _GAP_IN_THE_POOL * self._space.open_count
        kept: list[int] = []
        for index in np.argsort(-scores, kind="stable").tolist():
            if not is_alike[index, kept].any():
                kept.append(index)
        return boards[kept[:size]], scores[kept[:size]]

    def _crosses(self, pool: Fillings, count: int) -> Fillings:
        """Cut boards along a line, and complete each with a part of another."""
        draws, cells = self._draws, self._space.open_count
        angles = 2 * np.pi * draws.fractions(count, 1)
        depths = (self._rows * np.cos(angles) + self._columns * np.sin(angles)).argsort().argsort()
        cuts = cells // 5 + draws.many_below(cells // 2 - cells // 5 + 1, count)
        one, other = self._parents(pool, count), self._parents(pool, count)
        return self._moves.rollable(np.where(depths < cuts[:, None], other, one))

    def _parents(self, pool: Fillings, count: int) -> Fillings:
        turns = self._symmetries[self._draws.many_below(len(self._symmetries), count)]
        return pool[self._draws.many_below(len(pool), count)[:, None], turns]

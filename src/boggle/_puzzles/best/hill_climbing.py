"""Improving boards a move at a time."""

import numpy as np
from numpy.typing import NDArray

from boggle._puzzles.best.move_model import MoveModel
from boggle._puzzles.best.timed_scoring import TimedScoring
from boggle._puzzles.board_space import Fillings
from boggle._puzzles.moves import Moves, make_moves

_MOVES_PER_STEP = 32
_STEPS_WITHOUT_GAIN = 2
# These three are on the model's scale, where 0.01 is a gain of 1%.
_NOISE = 0.01
_TRIED_MOVE_PENALTY = 0.3
_PENALTY_KEPT_PER_STEP = 0.8


class HillClimbing:
    """Takes many boards uphill side by side, scoring only the moves that look most promising."""

    def __init__(self, moves: Moves, scoring: TimedScoring) -> None:
        space, self._dice, self._draws = moves.space, moves.dice, moves.draws
        self._scoring = scoring
        self._model = MoveModel(space)
        self._tiles = np.arange(len(space.tiles))
        # Moves are numbered: first the swaps of these cells, then each tile in each cell.
        self._first, self._second = np.triu_indices(space.open_count, 1)
        cells, tiles = np.indices((space.open_count, len(space.tiles))).reshape(2, -1)
        self._moves = np.hstack([(self._first, self._second, self._first), (cells, cells, tiles)])

    def peaks(self, starts: Fillings) -> tuple[Fillings, NDArray[np.int64]]:
        """Return the board that each start leads up to, and its score."""
        boards, scores = starts.copy(), self._scoring.score(starts)
        stalled = np.zeros(len(boards), np.int64)
        penalties = np.zeros((len(boards), self._moves.shape[1]), np.float32)
        while len(rising := np.flatnonzero(stalled < _STEPS_WITHOUT_GAIN)):
            rows, moves = self._promising_moves(boards[rising], penalties[rising])
            rows = rising[rows]
            penalties[rising] *= _PENALTY_KEPT_PER_STEP
            penalties[rows, moves] = _TRIED_MOVE_PENALTY

            make_moves(tried := boards[rows], np.arange(len(rows)), *self._moves[:, moves])
            results = self._scoring.score(tried)
            self._model.learn(boards[rows], tried, (results + 1) / (scores[rows] + 1))
            stalled[rising] += 1
            for index in np.flatnonzero(results > scores[rows]).tolist():
                if results[index] > scores[row := rows[index]]:
                    boards[row], scores[row], stalled[row] = tried[index], results[index], 0
        return boards, scores

    def _promising_moves(
        self, boards: Fillings, penalties: NDArray[np.float32]
    ) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Return some moves, and the row of the board that each is for."""
        swaps, changes = self._model.gains(boards, self._first, self._second)
        swaps[boards[:, self._first] == boards[:, self._second]] = -np.inf
        changes[boards[..., None] == self._tiles] = -np.inf
        if self._dice is not None:
            changes[~np.array(list(map(self._dice.replacements, boards)))] = -np.inf
        guesses = np.hstack([swaps, changes.reshape(len(boards), -1)]) - penalties
        guesses -= _NOISE * np.log(self._draws.fractions(*guesses.shape).astype(np.float32))
        count = min(_MOVES_PER_STEP, guesses.shape[1])
        best = np.argpartition(guesses, -count, axis=1)[:, -count:]
        rows, ranks = np.nonzero(np.isfinite(np.take_along_axis(guesses, best, axis=1)))
        return rows, best[rows, ranks]

"""The search for the best of the larger boards, where there is time to improve only one."""

from typing import NoReturn

import numpy as np

from boggle._puzzles.best.timed_scoring import TimedScoring
from boggle._puzzles.moves import Moves

_TRIES_PER_STEP = 8
# No set has so many dice that a try makes two moves, which together it might not show.
_TILES_PER_MOVE = 1000
# The board may fall this share of its record, divided by the square of the area, below it.
_SLACK = 100


def random_walk(moves: Moves, scoring: TimedScoring) -> NoReturn:
    """Go to the best of a few random tries, unless it is far below the record, until time is up."""
    board, size = moves.fresh_boards(1)[0], moves.space.open_count
    # There may be no time to score all of a huge board, so offer ever more of it. The rest is the
    # rarest letter, which is quick to search.
    filled, rarest = _TILES_PER_MOVE, np.int16(np.bincount(moves.text).argmin())
    while filled < size:
        scoring.score(np.where(np.arange(size) < filled, board, rarest)[None])
        filled *= 2

    record, per_try = scoring.score(board[None])[0], 1 + size // _TILES_PER_MOVE
    while True:
        cells = moves.draws.many_below(size, max(_TRIES_PER_STEP, scoring.workers) * per_try)
        steps = 1 + moves.draws.many_below(2 * moves.space.layout.shape[1] + 1, len(cells))
        tries = moves.random(board, cells, (cells + steps) % size, per_try)
        scores = scoring.score(tries)
        record = max(record, scores.max())
        if scores.max() >= record * (1 - _SLACK / size**2):
            board = tries[scores.argmax()]

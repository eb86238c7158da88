"""What one HTTP request may cost."""

import time

from boggle import Board, BoardError, SearchLimitError
from boggle._board import BoardLike
from boggle._notation import Q

MAX_BODY_BYTES = 1_000_000
MAX_BOARD_TILES = 400
MAX_REQUEST_BOARDS = 10_000
MAX_REQUEST_TILES = 250_000
MAX_REQUEST_SECONDS = 3.0


class Deadline:
    """The time that a request has left, counted from when this is made.

    Work that will be done `passes` times gets that fraction of the time for the first.
    """

    def __init__(self, passes: int = 1) -> None:
        self._end = time.monotonic() + MAX_REQUEST_SECONDS / passes

    def check(self, advice: str) -> None:
        """Raise `SearchLimitError`, ending in `advice`, once time is up."""
        if time.monotonic() >= self._end:
            raise SearchLimitError(
                f"the request would pass the limit of {MAX_REQUEST_SECONDS:g} seconds; {advice}"
            )


def tile_count(board: Board) -> int:
    """How many tiles count against the limits, holes included."""
    rows, cols = board.shape
    return rows * cols


def limited_board(source: BoardLike, q: Q = "qu") -> Board:
    """Read a request's board, and refuse one that is too large."""
    board = Board(source, q=q)
    if tile_count(board) > MAX_BOARD_TILES:
        raise BoardError(
            f"the board has {tile_count(board):,} tiles, and the limit over HTTP is "
            f"{MAX_BOARD_TILES}; use the library or the command line for larger ones"
        )
    return board

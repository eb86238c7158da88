"""What one HTTP request may cost."""

import time
from collections.abc import Callable, Iterable

from boggle import Board, BoardError, SearchLimitError, Solver
from boggle._board.board import read_board
from boggle._board.notation import Shape
from boggle._language.spelling import Q, Spelling
from boggle._server.errors import LimitError

BoardText = str | list[str] | list[list[str]]
BoardReader = Callable[[BoardText], Board]

# From a connection's opening, or its last answer, to the end of the next request.
MAX_ARRIVAL_SECONDS = 20.0
MAX_BODY_BYTES = 1_000_000
MAX_HTTP_BOARD_TILES = 400
# This is over twice the longest way to write the largest board.
MAX_BOARD_CHARACTERS = 10_000
MAX_WORD_CHARACTERS = 1_000
MAX_LETTER_POINTS = 500
MAX_SOLUTION_WORDS = 300_000
# This is lower, since `/score-round` makes an object of each word that was missed.
MAX_ROUND_WORDS = 50_000
# A plain board of this many tiles has a few thousand words at most.
_SMALL_BOARD_TILES = 64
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


def is_plain(board: Board) -> bool:
    """Whether a board has no wild tile, choice of spellings or bonus, which multiply its paths."""
    return not any(sign in board.code for sign in "?|{")


def limited_board(source: BoardText, *, spelling: Spelling, shape: Shape | None, q: Q) -> Board:
    """Read a request's board as a solver does, and refuse one that is too large."""
    if _characters(source) > MAX_BOARD_CHARACTERS:
        raise BoardError(
            f"the board is too long: the limit over HTTP is {MAX_HTTP_BOARD_TILES} tiles, "
            f"written in at most {MAX_BOARD_CHARACTERS:,} characters"
        )
    board = read_board(source, spelling, q, shape)
    if tile_count(board) > MAX_HTTP_BOARD_TILES:
        raise BoardError(
            f"the board has {tile_count(board):,} tiles, and the limit over HTTP is "
            f"{MAX_HTTP_BOARD_TILES}; use the library or the command line for larger ones"
        )
    return board


def checked_word_count(board: Board, solver: Solver, most: int) -> int:
    """Count a board's words, and refuse more than `most`. A small plain board counts as 0."""
    if tile_count(board) <= _SMALL_BOARD_TILES and not any(sign in board.code for sign in "?|"):
        return 0
    if (count := solver.score_many([board], workers=1).word_count[0]) > most:
        raise LimitError(
            f"the board has {count:,} words, and this answer holds at most {most:,}; "
            "use /score, the library or the command line"
        )
    return int(count)


def check_word_lengths(words: Iterable[str]) -> None:
    """Refuse a text that is far too long to be a word."""
    if max(map(len, words), default=0) > MAX_WORD_CHARACTERS:
        raise LimitError(f"a word is over the limit of {MAX_WORD_CHARACTERS:,} characters")


def _characters(source: BoardText) -> int:
    if isinstance(source, str):
        return len(source)
    return len(source) + sum(map(_characters, source))

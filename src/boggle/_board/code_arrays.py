"""Boards as arrays of integers, each of which is an index into an alphabet."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np

from boggle._base.arguments import as_collection, as_int_pair, wrong_type
from boggle._base.errors import BoardError, at_index, quoted
from boggle._board.board import Board
from boggle._board.notation import Shape, notation_for, token_of
from boggle._language.spelling import Q

_MOST_TILES = 256


def read_alphabet(alphabet: str | Iterable[str], q: Q) -> tuple[str, ...]:
    """Return the token of each tile."""
    if isinstance(alphabet, Set | Mapping):
        raise wrong_type("alphabet", "a run of tiles, or a list of them in order", alphabet)
    given = alphabet if isinstance(alphabet, str) else list(as_collection(alphabet, "alphabet"))
    if not given:
        raise BoardError("alphabet is empty; give its tiles, as in 'abc'")
    try:
        row = Board(f"{given}/" if isinstance(given, str) else [given], q=q)
    except BoardError as error:
        raise BoardError(f"alphabet: {error}") from None
    tiles = row.rows[0]
    if row.shape[0] > 1 or row.bonuses or len(tiles) > _MOST_TILES:
        raise BoardError(f"alphabet must be one row of up to {_MOST_TILES} tiles, with no bonus")
    if twice := [tile for tile, count in Counter(tiles).items() if count > 1]:
        raise BoardError(f"alphabet has {quoted(twice[0])} twice")
    return tuple(map(token_of, tiles))


def read_codes(codes: Any, shape: Shape | None, tile_count: int) -> tuple[Shape, bytes]:
    """Return the boards' shape, and their codes end to end."""
    if np.ma.is_masked(codes):
        raise BoardError("some codes are masked; fill them with the code of a tile, or of a hole")
    try:
        array = np.asarray(codes)
    except ValueError:
        raise BoardError("the boards' codes must all have one shape") from None
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"codes must be integers, not {array.dtype}")
    shape = _board_shape(array.shape, shape)
    if array.size and not 0 <= array.min() <= array.max() < tile_count:
        first = int(((array < 0) | (array >= tile_count)).argmax())
        board, cell = divmod(first, math.prod(shape))
        cause = (
            f"the cell {divmod(cell, shape[1])} has the code {array.flat[first]},"
            f" and the alphabet's are 0 to {tile_count - 1}"
        )
        raise at_index(BoardError(cause), board)
    return shape, array.astype(np.uint8, copy=False).tobytes()


def _board_shape(sides: tuple[int, ...], asked: Shape | None) -> Shape:
    if len(sides) not in (2, 3) or 0 in sides[1:]:
        raise BoardError(f"codes must have the shape (n, rows, columns) or (n, cells), not {sides}")
    if asked is not None:
        shape = as_int_pair(asked, "shape", "a pair (rows, columns)")
    else:
        shape = (sides[1], sides[2]) if len(sides) == 3 else (math.isqrt(sides[1]),) * 2
    notation_for(shape, "qu", [])  # It refuses a shape that no board can have.
    if sides[1:] in (shape, (math.prod(shape),)):
        return shape
    if asked is None:
        raise BoardError(f"{sides[1]} cells do not make a square; give a shape")
    raise BoardError(f"codes of the shape {sides} do not fit {shape[0]}x{shape[1]}")

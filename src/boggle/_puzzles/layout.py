"""A board with cells left open, for a search to fill."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boggle._base.errors import BoardError
from boggle._board.adjacency import neighbours
from boggle._board.board import Board, BoardLike
from boggle._board.notation import Shape
from boggle._solving.solver import Solver

OPEN = "*"
DICE_OR_LAYOUT = "give dice or a layout, not both: a layout is filled with any letters"
# Yi syllables are letters that have no case and no accents, so no spelling changes them.
_FIRST_STAND_IN = 0xA000


@dataclass(frozen=True)
class Layout:
    """The tiles that are `fixed` and the `bonuses`, by cell number. Every other cell is open."""

    shape: Shape
    fixed: Mapping[int, str] = field(default_factory=dict)
    bonuses: Mapping[int, str] = field(default_factory=dict)

    @property
    def area(self) -> int:
        return self.shape[0] * self.shape[1]

    @cached_property
    def open_cells(self) -> NDArray[np.int64]:
        return np.delete(np.arange(self.area, dtype=np.int64), list(self.fixed))

    @cached_property
    def places(self) -> NDArray[np.int64]:
        """The grid, with each open cell's place among the open cells, and -1 for a fixed one."""
        places = np.full(self.area, -1, np.int64)
        places[self.open_cells] = np.arange(len(self.open_cells))
        return places.reshape(self.shape)

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return neighbours(self.shape)

    def touching(self) -> NDArray[np.bool_]:
        """Say, for each pair of open cells, whether they touch."""
        around, cells = self.neighbours, self.open_cells.tolist()
        return np.array([[other in around[cell] for other in cells] for cell in cells])

    def symmetries(self) -> NDArray[np.int64]:
        """Return the turns and reflections that change nothing fixed, as orders of the places."""
        cells = np.arange(self.area).reshape(self.shape)
        grids = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
        if self.shape[0] == self.shape[1]:
            grids += [grid.T for grid in grids]
        orders = [
            order[self.open_cells]
            for order in map(np.ravel, grids)
            if all(
                marks.get(int(order[cell])) == mark
                for marks in (self.fixed, self.bonuses)
                for cell, mark in marks.items()
            )
        ]
        return self.places.ravel()[np.array(orders)]


def read_layout(source: BoardLike, shape: Shape | None, solver: Solver) -> Layout:
    """Read a board in any notation, in which a tile may be `*`.

    A letter that the source lacks stands in for `*`, so that boards keep their one grammar.
    """
    taken = set(repr(_replaced(source, OPEN)))
    stand_in = next(letter for letter in map(chr, count(_FIRST_STAND_IN)) if letter not in taken)
    language = solver.dictionary.language
    try:
        board = Board(_replaced(source, stand_in), shape=shape, q=solver.q, language=language)
    except BoardError as error:
        raise BoardError(f"layout: {str(error).replace(stand_in, OPEN)}") from None

    columns = board.shape[1]
    tiles = (tile for row in board.rows for tile in row)
    fixed = {cell: tile for cell, tile in enumerate(tiles) if tile != stand_in}
    for cell, tile in fixed.items():
        if stand_in in tile:
            raise BoardError(
                f"layout: row {cell // columns + 1}, tile {cell % columns + 1}:"
                f" {OPEN} must be a whole tile, not part of {tile.replace(stand_in, OPEN)!r}"
            )
    bonuses = {row * columns + column: bonus for (row, column), bonus in board.bonuses.items()}
    return Layout(board.shape, fixed, bonuses)


def _replaced(source: Any, stand_in: str, depth: int = 2) -> Any:
    if isinstance(source, np.ndarray):
        source = (source.astype(str) if source.dtype.kind == "S" else source).tolist()
    if isinstance(source, str):
        return source.replace(OPEN, stand_in)
    if depth and isinstance(source, Sequence) and not isinstance(source, bytes | bytearray):
        return [_replaced(part, stand_in, depth - 1) for part in source]
    return source

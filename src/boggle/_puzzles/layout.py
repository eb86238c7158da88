"""A board with cells left open, for a search to fill."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from boggle import _core
from boggle._base.errors import BoardError
from boggle._board.adjacency import Adjacency, adjacency_of, neighbours
from boggle._board.board import Board, BoardLike
from boggle._board.notation import Shape, parse
from boggle._board.symmetries import turns_and_reflections
from boggle._solving.solver import Solver
from boggle._words.dictionary import spelling_of

OPEN = "*"
DICE_OR_LAYOUT = "give dice or a layout, not both: a layout is filled with any letters"


@dataclass(frozen=True)
class Layout:
    """The tiles that are `fixed` and the `bonuses`, by cell number. Every other cell is open."""

    shape: Shape
    adjacency: Adjacency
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
        return neighbours(self.shape, self.adjacency)

    def touching(self) -> NDArray[np.bool_]:
        """Say, for each pair of open cells, whether they touch."""
        around, cells = self.neighbours, self.open_cells.tolist()
        return np.array([[other in around[cell] for other in cells] for cell in cells])

    def symmetries(self) -> NDArray[np.int64]:
        """Return the turns and reflections that change nothing fixed, as orders of the places."""
        grids = [
            np.array(grid) @ (self.shape[1], 1)
            for grid in turns_and_reflections(self.shape)
            if len(grid) == self.shape[0]
        ]
        orders = [
            order[self.open_cells]
            for order in map(np.ravel, grids)
            if all(
                marks.get(int(order[cell])) == mark
                for marks in (self.fixed, self.bonuses)
                for cell, mark in marks.items()
            )
        ]
        return self.places.take(np.array(orders, np.int64))


def read_layout(source: BoardLike, shape: Shape | None, solver: Solver) -> Layout:
    """Read a board in any notation, in which a tile may be `*`."""
    written = source.code if isinstance(source, Board) else source
    q = "qu" if isinstance(source, Board) else solver.q
    try:
        found, code = parse(written, shape, q, spelling_of(solver.dictionary), is_layout=True)
    except BoardError as error:
        raise BoardError(f"layout: {error}") from None
    tiles = (tile for row in _core.rows_of(code) for tile in row)
    return Layout(
        found,
        adjacency_of(solver.rules),
        {cell: tile for cell, tile in enumerate(tiles) if tile != OPEN},
        {row * found[1] + col: bonus for (row, col), bonus in _core.bonuses_of(code).items()},
    )

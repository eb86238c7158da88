"""The ways to turn a board, and to turn it over."""

from collections.abc import Sequence
from typing import TypeAlias

from boggle._board.notation import Shape

CellGrid: TypeAlias = Sequence[Sequence[tuple[int, int]]]


def turns_and_reflections(shape: Shape) -> list[CellGrid]:
    """List the grid of cells after 0 to 3 quarter turns clockwise, and then each upside down."""
    grids: list[CellGrid] = [[[(r, c) for c in range(shape[1])] for r in range(shape[0])]]
    while len(grids) < 4:
        grids.append(list(zip(*grids[-1][::-1], strict=True)))
    return grids + [grid[::-1] for grid in grids]

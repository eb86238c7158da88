"""What a search may put on a board, and the boards that its fillings stand for."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from boggle._base.arguments import wrong_type
from boggle._base.errors import DictionaryError
from boggle._board.adjacency import adjacency_of
from boggle._board.board import Board, BoardLike
from boggle._board.boards import packed_boards
from boggle._board.notation import HOLE, Shape, checked_shape, token_of
from boggle._puzzles.layout import Layout, read_layout
from boggle._solving.solver import Solver
from boggle._words.dictionary import letters_of

# A row for each board, which holds the number of the tile in each open cell.
Fillings: TypeAlias = NDArray[np.int16]

_TOKENS_PER_BYTE = 256


class BoardSpace:
    """A layout, and the `tiles` that may fill its open cells, which are known by their numbers."""

    def __init__(self, layout: Layout, tiles: Iterable[str]) -> None:
        self.layout = layout
        self.tiles = tuple(sorted(set(tiles)))
        self.number_of = {tile: number for number, tile in enumerate(self.tiles)}
        self.open_count = len(layout.open_cells)

        # A cell's token is number `first + tile`: a run of tokens serves each kind of open cell.
        self._tokens = list(map(token_of, self.tiles))
        self._firsts = np.zeros(layout.area, np.int32)
        firsts: dict[tuple[str | None, str | None], int] = {}
        for cell in sorted({*layout.fixed, *layout.bonuses}):
            tile, bonus = kind = layout.fixed.get(cell), layout.bonuses.get(cell)
            if kind not in firsts:
                firsts[kind] = len(self._tokens)
                self._tokens += [_token(each, bonus) for each in ([tile] if tile else self.tiles)]
            self._firsts[cell] = firsts[kind]

    def boards(self, fillings: Fillings) -> Sequence[Board]:
        numbers = np.tile(self._firsts, (len(fillings), 1))
        numbers[:, self.layout.open_cells] += fillings
        if len(self._tokens) <= _TOKENS_PER_BYTE:
            packed = numbers.astype(np.uint8).tobytes()
            return packed_boards(tuple(self._tokens), self.layout.shape, packed)
        grids = np.array(self._tokens, object)[numbers].reshape(-1, *self.layout.shape)
        return [_board_of(grid) for grid in grids.tolist()]

    def partly_filled(self, tiles: dict[int, int]) -> Board:
        """Return the board with some tiles, by cell, and a hole in every other open cell."""
        tokens = [HOLE] * self.layout.area
        for cell in (*self.layout.fixed, *tiles):
            tokens[cell] = self._tokens[self._firsts[cell] + tiles.get(cell, 0)]
        columns = self.layout.shape[1]
        return _board_of([tokens[at : at + columns] for at in range(0, len(tokens), columns)])


def space_of_letters(shape: Shape | None, layout: "BoardLike | None", solver: Solver) -> BoardSpace:
    """Return the boards of a layout, or else of a shape, with any letter in each open cell."""
    if layout is not None:
        cells = read_layout(layout, shape, solver)
    elif (checked := checked_shape(shape)) is None:
        raise wrong_type("shape", "a pair (rows, columns)", shape)
    else:
        cells = Layout(checked, adjacency_of(solver.rules))
    return BoardSpace(cells, letter_tiles(solver))


def letter_tiles(solver: Solver) -> list[str]:
    if not solver.dictionary:
        raise DictionaryError("the dictionary has no words, so no letter can fill the board")
    return [solver.q if letter == "q" else letter for letter in letters_of(solver.dictionary)]


def _board_of(rows: list[list[str]]) -> Board:
    return Board("".join("".join(tokens) + "/" for tokens in rows))


def _token(tile: str, bonus: str | None) -> str:
    return token_of(tile) + (f"{{{bonus}}}" if bonus else "")

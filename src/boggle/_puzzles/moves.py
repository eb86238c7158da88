"""The small changes that every search makes to a board: it swaps two tiles, or changes one."""

import re
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from boggle._puzzles.board_space import BoardSpace, Fillings
from boggle._puzzles.draws import Draws
from boggle._puzzles.numbered_dice import NumberedDice
from boggle._solving.solver import Solver
from boggle._words.dictionary import words_at

Places = NDArray[np.int64]  # Among the open cells.

_SAMPLE_WORDS = 2048


class Moves:
    """The moves on a space's boards. With `dice`, they take a roll only to another roll."""

    def __init__(
        self, space: BoardSpace, dice: NumberedDice | None, solver: Solver, draws: Draws
    ) -> None:
        self.space, self.dice, self.draws = space, dice, draws
        self._solver, size = solver, len(solver.dictionary)
        self._ranks = draws.many_below(size, _SAMPLE_WORDS).tolist() if size else []

    @cached_property
    def text(self) -> Fillings:
        """The tiles of random words end to end, and then every tile once.

        Words that can score on such a board are preferred. A letter that has no tile is left out.
        """
        rules, space, number_of = self._solver.rules, self.space, self.space.number_of
        words = words_at(self._solver.dictionary, self._ranks)
        earning = [size for size, points in rules.points.items() if points or rules.letter_points]
        shortest = max(rules.min_length, min(earning, default=0))
        runs = [re.findall("qu|." if "qu" in number_of else ".", word) for word in words]
        fitting = [r for r in runs if len(r) <= space.layout.area and len("".join(r)) >= shortest]
        tiles = [tile for run in fitting or runs for tile in run if tile in number_of]
        return np.array([number_of[tile] for tile in (*tiles, *space.tiles)], np.int16)

    def fresh_boards(self, count: int) -> Fillings:
        """Wind stretches of words over the open cells, so that even a sparse dictionary scores."""
        snake = self.space.layout.places.copy()
        snake[1::2] = snake[1::2, ::-1]
        starts = self.draws.many_below(len(self.text), count)[:, None]
        return self.rollable(self.text[(starts + snake[snake >= 0].argsort()) % len(self.text)])

    def rollable(self, boards: Fillings) -> Fillings:
        if self.dice is not None:
            for board in boards:
                self.dice.make_rollable(board, self.draws)
        return boards

    def random(self, board: Fillings, cells: Places, others: Places, per_try: int = 1) -> Fillings:
        """Return copies of a board, in which each cell is changed, or swapped with its other."""
        tiles = self.text[self.draws.many_below(len(self.text), len(cells))]
        is_swap = self.draws.many_below(3, len(cells)) == 0
        if self.dice is not None:
            is_swap |= ~self.dice.replacements(board)[cells, tiles]
        boards, rows = np.tile(board, (len(cells) // per_try, 1)), np.arange(len(cells)) // per_try
        others, tiles = np.where(is_swap, others, cells), np.where(is_swap, board[cells], tiles)
        make_moves(boards, rows, cells, others, tiles)
        return boards


def make_moves(
    boards: Fillings, rows: Places, cells: Places, others: Places, tiles: Fillings
) -> None:
    """Swap each cell with its other, or where they are the same cell, put the tile there."""
    old, new = boards[rows, cells], np.where(cells == others, tiles, boards[rows, others])
    boards[rows, others] = old
    boards[rows, cells] = new

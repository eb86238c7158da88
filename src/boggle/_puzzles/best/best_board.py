"""The best board that can be found in a given time."""

import math
from numbers import Real
from typing import TYPE_CHECKING

from boggle._base.arguments import worker_count, wrong_type
from boggle._base.errors import BoggleError, DiceError, DictionaryError
from boggle._base.importing import importing
from boggle._board.adjacency import adjacency_of
from boggle._board.board import BoardLike
from boggle._board.notation import Shape, checked_shape
from boggle._dice.dice import Dice
from boggle._dice.rolling import Seed, chosen_seed
from boggle._play.settings import dice_and_solver
from boggle._solving.solution import Solution
from boggle._solving.solver import Solver, as_solver

if TYPE_CHECKING:
    from boggle._puzzles.board_space import BoardSpace
    from boggle._puzzles.numbered_dice import NumberedDice

_DEFAULT_SHAPE = (4, 4)
# Past these, a board is too dear to score for a pool of them to pay.
_MOST_OPEN_CELLS_FOR_A_POOL = 49
_MOST_TILES_FOR_A_POOL = 2500


def best_board(
    *,
    shape: Shape = _DEFAULT_SHAPE,
    dice: Dice | str | None = None,
    layout: "BoardLike | None" = None,
    seconds: float = 10,
    seed: Seed | None = None,
    solver: Solver | None = None,
    workers: int = -1,
) -> Solution:
    """Search for the highest-scoring board, and solve the best one found within `seconds`.

    Any letter of the dictionary, with `solver.q` for q, may go on any tile, or on each `*` of a
    `layout`. With `dice`, the board is one that they can roll, and without a solver it is scored by
    their rules. Both bring their own shape. The result varies between runs, even with a `seed`. At
    least one board is scored, however long that takes.

    >>> best_board(layout="te/a*", seconds=0.1).board.rows[0]
    ('t', 'e')
    """
    with importing:
        import numpy as np

        from boggle._puzzles.best.genetic_search import GeneticSearch
        from boggle._puzzles.best.random_walk import random_walk
        from boggle._puzzles.best.timed_scoring import TimedScoring
        from boggle._puzzles.draws import Draws
        from boggle._puzzles.letters import sample_text

    if (checked := checked_shape(shape)) is None:
        raise wrong_type("shape", "a pair (rows, columns)", shape)
    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise wrong_type("seconds", "a number", seconds)
    if not 0 < seconds < math.inf:
        raise BoggleError(f"seconds must be positive and finite, not {seconds}")
    workers, draws = worker_count(workers), Draws(chosen_seed(seed))
    dice, solver = (None, as_solver(solver)) if dice is None else dice_and_solver(dice, solver)
    if not solver.dictionary:
        raise DictionaryError("the dictionary has no words, so no board is better than another")

    given_shape = None if shape is _DEFAULT_SHAPE else checked
    space, numbered_dice = _boards_to_search(given_shape, dice, layout, solver)
    if not space.open_count:
        return solver.solve(space.boards(np.empty((1, 0), np.int16))[0])
    scoring = TimedScoring(solver, space, workers, float(seconds))
    parts = space, numbered_dice, sample_text(solver, space, draws), scoring, draws
    if space.open_count > _MOST_OPEN_CELLS_FOR_A_POOL or space.layout.area > _MOST_TILES_FOR_A_POOL:
        return solver.solve(scoring.best_of(lambda: random_walk(*parts)))
    return solver.solve(scoring.best_of(GeneticSearch(*parts).run))


def _boards_to_search(
    shape: Shape | None, dice: Dice | None, layout: "BoardLike | None", solver: Solver
) -> "tuple[BoardSpace, NumberedDice | None]":
    with importing:
        from boggle._puzzles.board_space import BoardSpace
        from boggle._puzzles.layout import DICE_OR_LAYOUT, Layout, read_layout
        from boggle._puzzles.letters import letter_tiles
        from boggle._puzzles.numbered_dice import NumberedDice

    adjacency = adjacency_of(solver.rules)
    if dice is None:
        cells = Layout(shape or _DEFAULT_SHAPE, adjacency)
        if layout is not None:
            cells = read_layout(layout, shape, solver)
        return BoardSpace(cells, letter_tiles(solver.dictionary, solver.q)), None
    if layout is not None:
        raise BoggleError(DICE_OR_LAYOUT)
    if shape not in (None, dice.shape):
        raise DiceError("these dice fill {}x{}, so give no shape".format(*dice.shape))
    space = BoardSpace(Layout(dice.shape, adjacency), (face for die in dice.faces for face in die))
    return space, NumberedDice(space, dice.faces)

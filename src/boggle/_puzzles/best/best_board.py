"""The best board that can be found in a given time."""

import math
import os
from collections.abc import Callable
from numbers import Real
from typing import TYPE_CHECKING

from boggle._base.arguments import as_bool, worker_count, wrong_type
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
    from concurrent.futures import Executor

    from distributed import Client

_DEFAULT_SHAPE = (4, 4)


def best_board(
    *,
    shape: Shape = _DEFAULT_SHAPE,
    dice: Dice | str | None = None,
    layout: "BoardLike | None" = None,
    seconds: float = 10,
    seed: Seed | None = None,
    solver: Solver | None = None,
    workers: int = -1,
    prove: bool = False,
    executor: "Executor | Client | None" = None,
    progress: Callable[[int, int], object] | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
) -> Solution:
    """Search for the highest-scoring board, and solve the best one found within `seconds`.

    Any letter of the dictionary, with `solver.q` for q, may go on any tile, or on each `*` of a
    `layout`. With `dice`, the board is one that they can roll, and without a solver it is scored by
    their rules. Both bring their own shape. The result varies between runs, even with a `seed`. At
    least one board is scored, however long that takes.

    With `prove`, it goes on until it has the best board that there is, and always gives the same
    one. The options after it, and the limits, are those of `boards_reaching`.

    >>> best_board(layout="te/a*", seconds=0.1).board.rows[0]
    ('t', 'e')
    """
    with importing:
        from boggle._puzzles.best.timed_search import search_for
        from boggle._puzzles.board_space import BoardSpace, space_of_letters
        from boggle._puzzles.draws import Draws
        from boggle._puzzles.layout import DICE_OR_LAYOUT, Layout
        from boggle._puzzles.proof.proof import Proof

    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise wrong_type("seconds", "a number", seconds)
    if not 0 < seconds < math.inf:
        raise BoggleError(f"seconds must be positive and finite, not {seconds}")
    if not as_bool(prove, "prove") and (executor, progress, checkpoint) != (None, None, None):
        raise BoggleError("executor, progress and checkpoint are for a proof: give prove=True")
    threads, draws = worker_count(workers), Draws(chosen_seed(seed))

    if dice is None:
        solver, is_given = as_solver(solver), layout is None or shape is not _DEFAULT_SHAPE
        space = space_of_letters(shape if is_given else None, layout, solver)
    else:
        dice, solver = dice_and_solver(dice, solver)
        if layout is not None:
            raise BoggleError(DICE_OR_LAYOUT)
        if prove:
            raise BoggleError("a proof is of boards with any letters, so it cannot take dice")
        if shape is not _DEFAULT_SHAPE and checked_shape(shape) != dice.shape:
            raise DiceError("these dice fill {}x{}, so give no shape".format(*dice.shape))
        if not solver.dictionary:
            raise DictionaryError("the dictionary has no words, so no board is better than another")
        tiles = (face for die in dice.faces for face in die)
        space = BoardSpace(Layout(dice.shape, adjacency_of(solver.rules)), tiles)
    if not prove:
        return search_for(float(seconds), solver, space, dice, threads, draws)

    proof = Proof(solver, space, None, checkpoint)
    # A good score to beat saves most of the work, and a small shape gives one in a moment.
    seconds = min(float(seconds), 2**space.open_count / 4000)
    good = search_for(seconds, solver, space, None, threads, draws)
    return proof.run(good.score, workers, executor, progress)[0]

"""The best boards: those that can be found in a given time, and those that are proven."""

import math
import os
from collections.abc import Callable
from numbers import Real
from typing import TYPE_CHECKING

from boggle._base.arguments import as_bool, as_int, worker_count, wrong_type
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

_DEFAULT_SHAPE, _PROVEN_SHAPE = (4, 4), (3, 3)
# Past these, a board is too slow to score for a pool of them to be worth it.
_POOL_MOST_OPEN_CELLS, _POOL_MOST_TILES = 49, 2500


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
        from boggle._puzzles.best.genetic_search import GeneticSearch
        from boggle._puzzles.best.proof import Proof
        from boggle._puzzles.best.random_walk import random_walk
        from boggle._puzzles.best.timed_scoring import TimedScoring
        from boggle._puzzles.board_space import BoardSpace, space_of_letters
        from boggle._puzzles.draws import Draws
        from boggle._puzzles.layout import DICE_OR_LAYOUT, Layout
        from boggle._puzzles.moves import Moves
        from boggle._puzzles.numbered_dice import NumberedDice

    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise wrong_type("seconds", "a number", seconds)
    if not 0 < seconds < math.inf:
        raise BoggleError(f"seconds must be positive and finite, not {seconds}")
    if not as_bool(prove, "prove") and (executor, progress, checkpoint) != (None, None, None):
        raise BoggleError("executor, progress and checkpoint are for a proof: give prove=True")
    threads, draws = worker_count(workers), Draws(chosen_seed(seed))

    dice, solver = (None, as_solver(solver)) if dice is None else dice_and_solver(dice, solver)
    if not solver.dictionary:
        raise DictionaryError("the dictionary has no words, so no board is better than another")
    if dice is None:
        is_given = layout is None or shape is not _DEFAULT_SHAPE
        space = space_of_letters(shape if is_given else None, layout, solver)
    else:
        if layout is not None:
            raise BoggleError(DICE_OR_LAYOUT)
        if prove:
            raise BoggleError("a proof is of boards with any letters, so it cannot take dice")
        if shape is not _DEFAULT_SHAPE and checked_shape(shape) != dice.shape:
            raise DiceError("these dice fill {}x{}, so give no shape".format(*dice.shape))
        tiles = (face for die in dice.faces for face in die)
        space = BoardSpace(Layout(dice.shape, adjacency_of(solver.rules)), tiles)
    proof = Proof(solver, space, None, checkpoint) if prove else None

    # A good score to beat saves most of a proof's work, and a small shape gives one in a moment.
    seconds = min(seconds, 2**space.open_count / 4000) if prove else seconds
    scoring = TimedScoring(solver, space, threads, float(seconds))
    moves = Moves(space, None if dice is None else NumberedDice(space, dice.faces), solver, draws)
    is_small = space.layout.area <= _POOL_MOST_TILES
    if not space.open_count:
        board = space.partly_filled({})
    elif is_small and space.open_count <= _POOL_MOST_OPEN_CELLS:
        board = scoring.best_of(GeneticSearch(moves, scoring).run)
    else:
        board = scoring.best_of(lambda: random_walk(moves, scoring))
    found = solver.solve(board)
    return proof.run(found.score, workers, executor, progress)[0] if proof else found


def boards_reaching(
    score: int,
    *,
    shape: Shape = _PROVEN_SHAPE,
    layout: "BoardLike | None" = None,
    solver: Solver | None = None,
    workers: int = -1,
    executor: "Executor | Client | None" = None,
    progress: Callable[[int, int], object] | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
) -> list[Solution]:
    """Solve every board that scores at least `score`, best first, and prove that none is missed.

    The boards are those that `best_board` searches. Of those that are turns or reflections of each
    other and fit the `layout`, the one whose rows sort first is given. `executor` and `progress`
    are as for `simulate`. A `checkpoint` file keeps the work, so that a stopped call can go on.

    >>> [(each.board.code, each.score) for each in boards_reaching(10, layout="ca/t*")]
    [('ca/to', 11), ('ca/te', 10)]
    """
    with importing:
        from boggle._puzzles.best.proof import Proof
        from boggle._puzzles.board_space import space_of_letters

    score, solver = as_int(score, "score"), as_solver(solver)
    is_given = layout is None or shape is not _PROVEN_SHAPE
    space = space_of_letters(shape if is_given else None, layout, solver)
    return Proof(solver, space, score, checkpoint).run(score, workers, executor, progress)

"""Every board that reaches a score."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from boggle._base.arguments import as_int
from boggle._base.importing import importing
from boggle._board.board import BoardLike
from boggle._board.notation import Shape
from boggle._solving.solution import Solution
from boggle._solving.solver import Solver, as_solver

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from distributed import Client

_DEFAULT_SHAPE = (3, 3)


def boards_reaching(
    score: int,
    *,
    shape: Shape = _DEFAULT_SHAPE,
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

    >>> [(each.board.code, each.score) for each in boards_reaching(8, layout="ca/t*")]
    [('ca/ts', 10)]
    """
    with importing:
        from boggle._puzzles.board_space import space_of_letters
        from boggle._puzzles.proof.proof import Proof

    score, solver = as_int(score, "score"), as_solver(solver)
    is_given = layout is None or shape is not _DEFAULT_SHAPE
    space = space_of_letters(shape if is_given else None, layout, solver)
    return Proof(solver, space, score, checkpoint).run(score, workers, executor, progress)

"""A board made to order."""

from collections.abc import Iterable
from typing import TypeAlias

from boggle._base.errors import BoggleError
from boggle._base.importing import importing
from boggle._board.board import Board, BoardLike
from boggle._dice.dice import Dice
from boggle._dice.rolling import Seed, Vowels, chosen_seed
from boggle._play.settings import dice_and_solver
from boggle._solving.solver import Solver

Range: TypeAlias = int | tuple[int | None, int | None]


def find_board(
    *,
    word_count: Range | None = None,
    score: Range | None = None,
    longest: Range | None = None,
    containing: str | Iterable[str] | None = None,
    avoiding: str | Iterable[str] | None = None,
    all_tiles_used: bool = False,
    dice: Dice | str | None = None,
    layout: "BoardLike | None" = None,
    vowels: Vowels | None = None,
    seed: Seed | None = None,
    solver: Solver | None = None,
) -> Board:
    """Find a board that the dice can roll, or that fills a `layout`, and meets every condition.

    `word_count`, `score` and `longest`, the length of its longest word, are a number or an
    inclusive `(low, high)`, with `None` for an open end. `containing` and `avoiding` are a word or
    several, in the dictionary or not, that can and that cannot be traced. `all_tiles_used` puts
    every tile on some path of some word. Each `*` of a layout takes any letter of the dictionary,
    with `solver.q` for q. `dice` and `solver` follow from each other, as in `Game`. A `seed` fixes
    the board within a release. If a bounded search finds none, `SearchLimitError` names the
    condition not met.

    >>> board = find_board(containing=["snow", "sled"], avoiding="rain")
    >>> [any(board.paths(word)) for word in ("snow", "sled", "rain")]
    [True, True, False]
    """
    with importing:
        from boggle._puzzles.finding.board_request import BoardRequest
        from boggle._puzzles.layout import DICE_OR_LAYOUT

    if dice is not None and layout is not None:
        raise BoggleError(DICE_OR_LAYOUT)
    dice, solver = dice_and_solver(dice, solver)
    request = BoardRequest(
        word_count=word_count,
        score=score,
        longest=longest,
        containing=containing,
        avoiding=avoiding,
        all_tiles_used=all_tiles_used,
        dice=dice,
        layout=layout,
        vowels=vowels,
        solver=solver,
    )
    return request.find(chosen_seed(seed))


def seed_of_board(seed: Seed, index: int) -> Seed:
    """Return the seed of one board in a series made to order."""
    return f"{seed}/{index}" if index else seed

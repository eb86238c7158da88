"""Choosing the search for the best board that can be found in a given time."""

import numpy as np

from boggle._dice.dice import Dice
from boggle._puzzles.best.genetic_search import GeneticSearch
from boggle._puzzles.best.random_walk import random_walk
from boggle._puzzles.best.timed_scoring import TimedScoring
from boggle._puzzles.board_space import BoardSpace
from boggle._puzzles.draws import Draws
from boggle._puzzles.letters import sample_text
from boggle._puzzles.numbered_dice import NumberedDice
from boggle._solving.solution import Solution
from boggle._solving.solver import Solver

# Past these, a board is too dear to score for a pool of them to pay.
_MOST_OPEN_CELLS_FOR_A_POOL = 49
_MOST_TILES_FOR_A_POOL = 2500


def search_for(
    seconds: float, solver: Solver, space: BoardSpace, dice: Dice | None, workers: int, draws: Draws
) -> Solution:
    if not space.open_count:
        return solver.solve(space.boards(np.empty((1, 0), np.int16))[0])
    scoring = TimedScoring(solver, space, workers, seconds)
    parts = (
        space,
        dice and NumberedDice(space, dice.faces),
        sample_text(solver, space, draws),
        scoring,
        draws,
    )
    if space.open_count > _MOST_OPEN_CELLS_FOR_A_POOL or space.layout.area > _MOST_TILES_FOR_A_POOL:
        return solver.solve(scoring.best_of(lambda: random_walk(*parts)))
    return solver.solve(scoring.best_of(GeneticSearch(*parts).run))

"""Changing a roll a little at a time, until it meets the conditions."""

import math

import numpy as np

from boggle._board.board import Board
from boggle._puzzles.board_space import Fillings
from boggle._puzzles.finding.conditions import Conditions
from boggle._puzzles.finding.constrained_rolls import ConstrainedRolls
from boggle._puzzles.finding.work_budget import WorkBudget
from boggle._puzzles.moves import Moves, Places

_TILES_PER_BATCH = 2048
_FEWEST_MOVES_PER_BATCH = 8
_STEPS_WITHOUT_GAIN = 24


def batch_size(area: int) -> int:
    return max(_TILES_PER_BATCH // max(area, 16), _FEWEST_MOVES_PER_BATCH)


def complete(
    placed: dict[int, int],
    moves: Moves,
    rolls: ConstrainedRolls,
    conditions: Conditions,
    work: WorkBudget,
) -> Board | None:
    """Fill the board around some tiles, by cell, or give up when moves stop helping."""
    space, draws = moves.space, moves.draws
    places, batch = space.layout.places.ravel(), batch_size(space.layout.area)
    pinned = places[list(placed)]
    loose = np.setdiff1d(np.arange(space.open_count), pinned)
    board = rolls.roll(list(placed.values()), draws)[np.argsort(np.append(pinned, loose))]
    is_loose = np.isin(places, loose)

    def loose_among(cells: list[int]) -> Places:
        return places[[cell for cell in cells if is_loose[cell]]]

    def tries(choices: Places, count: int) -> Fillings:
        cells, others = (at[draws.many_below(len(at), 4 * count)] for at in (choices, loose))
        moved = moves.random(board, cells, others)
        is_new = (moved != board).any(axis=1)
        return moved[np.flatnonzero(is_new & rolls.have_the_vowels(moved))[:count]]

    # A large board has too many paths to avoid for single steps, so each gets a move at once.
    fewest = math.inf
    while 0 < len(paths := conditions.avoided_paths(space.boards(board[None])[0])) < fewest:
        fewest, before = len(paths), board
        for cells in map(loose_among, paths):
            if len(cells) and (board[cells] == before[cells]).all():
                board = next(iter(tries(cells, 1)), board)

    record, stalled, fillings = math.inf, 0, board[None]
    while len(fillings):
        boards = space.boards(fillings)
        nearest = conditions.nearest(boards, record)
        if not nearest.distance:
            return boards[nearest.index]
        stalled = 0 if nearest.distance < record else stalled + 1
        record, board = min(record, nearest.distance), fillings[nearest.index]
        if not len(loose) or stalled >= _STEPS_WITHOUT_GAIN or work.is_spent:
            break
        # Faulty cells make half of the choices.
        faulty = loose_among(nearest.faulty_cells)
        fillings = tries(
            np.append(loose, np.resize(faulty, len(loose))) if len(faulty) else loose, batch
        )
    return None

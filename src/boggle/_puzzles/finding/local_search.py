"""Changing a roll a little at a time, until it meets the conditions."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from boggle._board.board import Board
from boggle._puzzles.board_space import BoardSpace, Fillings
from boggle._puzzles.draws import Draws
from boggle._puzzles.finding.conditions import Conditions
from boggle._puzzles.finding.constrained_rolls import ConstrainedRolls, Start
from boggle._puzzles.finding.work_budget import WorkBudget

_TILES_A_BATCH = 2048
_FEWEST_MOVES_A_BATCH = 8
_STEPS_WITHOUT_GAIN = 24


@dataclass(frozen=True)
class _Rolls:
    """Rolls, a row each: the die in each open cell, and the tile that it shows."""

    dice: NDArray[np.int64]
    tiles: Fillings

    def take(self, rows: NDArray[np.int64] | list[int]) -> "_Rolls":
        return _Rolls(self.dice[rows], self.tiles[rows])


def batch_size(area: int) -> int:
    return max(_TILES_A_BATCH // max(area, 16), _FEWEST_MOVES_A_BATCH)


class LocalSearch:
    """Turns and swaps dice towards the conditions.

    Every board that it tries uses each die once, shows the asked vowels and keeps the pinned tiles.
    """

    def __init__(
        self,
        space: BoardSpace,
        rolls: ConstrainedRolls,
        conditions: Conditions,
        work: WorkBudget,
        draws: Draws,
    ) -> None:
        self._space = space
        self._places = space.layout.places.ravel()
        self._rolls = rolls
        self._conditions = conditions
        self._work = work
        self._draws = draws
        self._batch = batch_size(space.layout.area)
        dice = rolls.dice.faces
        self._face_counts = np.array(list(map(len, dice)), np.int64)
        self._first_faces = self._face_counts.cumsum() - self._face_counts
        self._faces = np.array([face for die in dice for face in die], np.int16)

    def complete(self, start: Start) -> Board | None:
        """Return a board that meets the conditions, or give up when changes stop helping."""
        pinned = self._places[list(start.pinned)]
        is_pinned = np.isin(np.arange(self._space.open_count), pinned)
        by_place = np.argsort(np.append(pinned, np.flatnonzero(~is_pinned)))
        dice, tiles = start.tile_of_die.keys(), start.tile_of_die.values()
        rolls = _Rolls(
            np.array([*dice], np.int64)[None, by_place],
            np.array([*tiles], np.int16)[None, by_place],
        )
        self._break_avoided_paths(rolls, is_pinned)
        record, stalled = math.inf, 0
        while len(rolls.dice):
            boards = self._space.boards(rolls.tiles)
            nearest = self._conditions.nearest(boards, record)
            if not nearest.distance:
                return boards[nearest.index]
            stalled = 0 if nearest.distance < record else stalled + 1
            record = min(record, nearest.distance)
            if is_pinned.all():
                break
            rolls = self._moves(rolls.take([nearest.index]), is_pinned, nearest.faulty_cells)
            if stalled >= _STEPS_WITHOUT_GAIN or self._work.is_spent:
                break
        return None

    def _break_avoided_paths(self, roll: _Rolls, is_pinned: NDArray[np.bool_]) -> None:
        """Turn a die on each such path at once: a large board has too many for single moves."""
        fewest = math.inf
        while 0 < len(paths := self._avoided_paths(roll)) < fewest:
            fewest, turned = len(paths), set[int]()
            for path in paths:
                loose = [at for at in self._places[path].tolist() if at >= 0 and not is_pinned[at]]
                if loose and turned.isdisjoint(loose):
                    turned.add(at := self._draws.choice(loose))
                    die, tile = roll.dice[0, at], roll.tiles[0, at]
                    roll.tiles[0, at] = self._draws.choice(self._rolls.faces_like(die, tile))

    def _avoided_paths(self, roll: _Rolls) -> list[list[int]]:
        return self._conditions.avoided_paths(self._space.boards(roll.tiles)[0])

    def _moves(self, roll: _Rolls, is_pinned: NDArray[np.bool_], faulty_cells: list[int]) -> _Rolls:
        """Return rolls that differ from this one in one or two cells."""
        draws, count = self._draws, 4 * self._batch
        loose = np.flatnonzero(~is_pinned)
        # Faulty cells are listed often enough to make half of the choices.
        faulty = [at for at in self._places[faulty_cells] if at >= 0 and not is_pinned[at]]
        choices = np.array([*loose, *faulty * (len(loose) // max(len(faulty), 1))])
        first = choices[draws.many_below(len(choices), count)]
        second = draws.many_below(self._space.open_count, count)
        is_swap = draws.many_below(2, count) == 0

        moved, rows = roll.take([0] * count), np.arange(count)
        is_legal = np.ones(count, bool)
        for cell, other, turn_odds in ((second, first, 3), (first, second, 2)):
            source = np.where(is_swap, other, cell)
            die = roll.dice[0, source]
            face = self._first_faces[die] + draws.many_below(self._face_counts[die], count)
            is_turned = draws.many_below(turn_odds, count) == 0
            tile = np.where(is_turned, self._faces[face], roll.tiles[0, source])
            tile = np.where(is_pinned[cell], roll.tiles[0, cell], tile)
            moved.dice[rows, cell], moved.tiles[rows, cell] = die, tile
            is_legal &= self._rolls.dice.can_show[die, tile]
        is_legal &= self._rolls.have_the_vowels(moved.tiles)
        is_legal &= (moved.tiles != roll.tiles).any(axis=1)
        return moved.take(np.flatnonzero(is_legal)[: self._batch])

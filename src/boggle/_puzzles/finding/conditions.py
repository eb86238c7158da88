"""What `find_board` was asked for, and how near a board comes to it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from boggle._base.arguments import as_int, wrong_type
from boggle._base.errors import BoggleError
from boggle._board.board import Board
from boggle._board.notation import HOLE
from boggle._puzzles.finding.given_words import listed
from boggle._puzzles.finding.work_budget import WorkBudget
from boggle._solving.solver import Solver
from boggle._words.dictionary import spelling_of

_BEYOND_ANY_SCORE = 2**62
_MOST_SOLVED_PER_BATCH = 8
_DISTANCE_PER_DEAD_TILE = 0.05
_DISTANCE_PER_AVOIDED_WORD = 0.1

_WORK_PER_BATCH = 25_000
_WORK_PER_TILE = 6
_SCORINGS_PER_SOLVE = 60


class Bounds:
    """An inclusive range that an option asks for, and the nearest value seen so far."""

    def __init__(self, name: str, value: object) -> None:
        ends = value if isinstance(value, tuple | list) else (value, value)
        if len(ends) != 2:
            raise wrong_type(name, "a number or a pair (low, high)", value)
        low, high = (None if end is None else as_int(end, name) for end in ends)
        if high is None:
            self.text = f"{name} {low or 0:,} or more"
        elif low is None:
            self.text = f"{name} {high:,} or less"
        else:
            self.text = f"{name} {low:,}" + ("" if low == high else f" to {high:,}")
        self.name = name
        self.low = min(max(low or 0, 0), _BEYOND_ANY_SCORE)
        self.high = _BEYOND_ANY_SCORE if high is None else min(high, _BEYOND_ANY_SCORE)
        if self.low > self.high:
            raise BoggleError(f"{self.text} is an empty range; give (low, high), from 0 up")
        self.least_gap, self.nearest = _BEYOND_ANY_SCORE + 1, 0

    def distances(self, values: NDArray[np.int64]) -> NDArray[np.float64]:
        """Return how far each value is outside the range, as a share of the nearer end."""
        ends = np.clip(values, self.low, self.high)
        gaps = np.abs(values - ends)
        if gaps[nearest := gaps.argmin()] < self.least_gap:
            self.least_gap, self.nearest = int(gaps[nearest]), int(values[nearest])
        # The offset keeps an end of 0 from outweighing every other condition.
        return np.asarray(gaps / (ends + 10), np.float64)


@dataclass(frozen=True)
class Nearest:
    """The best board of a batch. It meets the conditions if its `distance` is 0."""

    index: int
    distance: float
    faulty_cells: list[int]  # Those that are on no word, or on one to avoid.


class Conditions:
    """Judges batches of boards, and adds the cost to `work`."""

    def __init__(
        self,
        solver: Solver,
        bounds: Sequence[Bounds],
        avoided: Solver | None,
        all_tiles_used: bool,
        sure_holes: int,
        work: WorkBudget,
    ) -> None:
        """`sure_holes` is how many holes every board has, which `all_tiles_used` excuses."""
        self._solver = solver
        self._bounds = bounds
        self._avoided = avoided
        self._all_tiles_used = all_tiles_used
        self._sure_holes = sure_holes
        self._work = work
        self._fewest_dead = _BEYOND_ANY_SCORE
        self._least_avoided: list[str] | None = None

    def nearest(self, boards: Sequence[Board], good_enough: float) -> Nearest:
        """Pick the nearest board, or to save solving many, one that is within `good_enough`."""
        area = math.prod(boards[0].shape)
        distances, costs = np.zeros(len(boards)), np.full(len(boards), _WORK_PER_TILE * area)
        self._work.add(_WORK_PER_BATCH)
        if self._bounds or self._all_tiles_used:
            scores = self._solver.score_many(boards, workers=1)
            costs += scores.word_count
            # Each word is dearer to find on a larger board.
            self._work.add(int(costs.sum()) * min(max(area // 12, 1), 12))
            for bounds in self._bounds:
                distances += bounds.distances(getattr(scores, bounds.name))
        if self._avoided:
            traced = self._avoided.score_many(boards, workers=1).word_count
            self._work.add(int(traced.sum()) + _WORK_PER_TILE * area * len(boards))
            distances += _DISTANCE_PER_AVOIDED_WORD * traced
            if self._least_avoided is None or traced.min() < len(self._least_avoided):
                least = self._avoided.solve(boards[int(traced.argmin())])
                self._least_avoided = [word.text for word in least]

        tried = []
        for index in np.argsort(distances, kind="stable")[:_MOST_SOLVED_PER_BATCH].tolist():
            dead = self._dead_cells(boards[index], int(costs[index]) * _SCORINGS_PER_SOLVE)
            distance = float(distances[index]) + _DISTANCE_PER_DEAD_TILE * len(dead)
            tried.append((distance, index, dead))
            if distance <= good_enough or not self._all_tiles_used:
                break
        distance, index, dead = min(tried, key=lambda candidate: candidate[0])
        return Nearest(index, distance, sorted({*dead}.union(*self.avoided_paths(boards[index]))))

    def avoided_paths(self, board: Board) -> list[list[int]]:
        """List the cells of the paths that spell a word to avoid, up to a path for each tile."""
        rows, columns = board.shape
        if self._avoided is None:
            return []
        board = Board(board, language=self._avoided.dictionary.language)
        words = self._avoided.solve(board)
        self._work.add(_WORK_PER_TILE * rows * columns * (1 + len(words)))
        every = (board.paths(word.text, rules=self._solver.rules) for word in words)
        paths = (path for its_paths in every for path in islice(its_paths, rows * columns))
        return [[row * columns + column for row, column in path] for path in paths]

    def _dead_cells(self, board: Board, cost: int) -> list[int]:
        """List the cells on no path, if that matters. A hole counts, unless it has to be there."""
        if not self._all_tiles_used:
            return []
        solution, (rows, columns) = self._solver.solve(board), board.shape
        used = {cell for word in solution for cell in word.path}
        letters = {letter for word in solution for letter in word.text}
        spelling = spelling_of(self._solver.dictionary)
        dead, holes = [], []
        self._work.add(cost)
        for number in range(rows * columns):
            if (cell := divmod(number, columns)) in used:
                continue
            if board[cell] == HOLE:
                holes.append(number)
            elif board[cell].isalpha() and not letters.issuperset(spelling.spell(board[cell])):
                dead.append(number)
            else:  # A word lists only one of its paths, and another may cross this cell.
                self._work.add(cost)
                if not solution.through(cell):
                    dead.append(number)
        dead += holes if len(holes) > self._sure_holes else []
        self._fewest_dead = min(self._fewest_dead, len(dead))
        return dead

    def failure(self) -> str:
        """Name the conditions that no board met, or else those that none met together."""
        asked = [f"with {bounds.text}" for bounds in self._bounds]
        unmet = [
            f"with {b.text} (the nearest was {b.nearest:,})" for b in self._bounds if b.least_gap
        ]
        if self._all_tiles_used:
            asked.append("with all_tiles_used")
            if self._fewest_dead:
                unmet.append(f"with all_tiles_used (the nearest left {self._fewest_dead} unused)")
        if self._avoided:
            asked.append("without the words to avoid")
            if self._least_avoided:
                unmet.append(f"that avoids {listed(self._least_avoided)}")
        return " or ".join(unmet) or " and ".join(asked) + " at once"

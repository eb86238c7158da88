"""Placing the words that a board must contain, before anything else goes on it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice, product

from boggle._base.errors import SearchLimitError, quoted
from boggle._board.board import Board
from boggle._language.spelling import Spelling
from boggle._puzzles.finding.backtracking import Backtracking, CellSets
from boggle._puzzles.finding.constrained_rolls import ConstrainedRolls
from boggle._puzzles.finding.given_words import listed
from boggle._puzzles.finding.word_cuts import Cut, WordCutter, needed_tiles
from boggle._puzzles.finding.work_budget import WorkBudget
from boggle._puzzles.moves import Moves
from boggle._solving.solver import Solver

_MOST_CUTS_PER_WORD = 16
_MOST_COMBINATIONS = 256
_STEPS_PER_PART = 40

_WORK_PER_DIE_ROLLED = 300
_WORK_PER_STEP = 40
_WORK_PER_PART_PLANNED = 100
_WORK_TO_CHECK_TILES = 500
_WORK_PER_CELL = 10


class WordPlacement:
    """Places words on tiles that the dice can show, so that their tiles spell nothing `avoided`."""

    def __init__(
        self,
        words: Sequence[str],
        spelling: Spelling,
        avoided: Solver | None,
        moves: Moves,
        rolls: ConstrainedRolls,
        work: WorkBudget,
    ) -> None:
        self._avoided, self._rolls, self._work = avoided, rolls, work
        self._space, self._draws = moves.space, moves.draws
        self._cutter = WordCutter(moves.space, rolls.dice, spelling)
        self.words = list(dict.fromkeys(map(self._cutter.as_laid, words)))
        self.failure: str | None = None
        """Why the words have not been placed yet, unless they have."""

    def placements(self) -> Iterator[dict[int, int]]:
        """Yield the tile in each open cell that the words cross, for as long as the work lasts.

        What the letters alone rule out is a `SearchLimitError` at once.
        """
        empty, draws = self._space.partly_filled({}), self._draws
        if fault := self._rolls.fault([]) or self._avoided_on(empty, "the layout"):
            raise SearchLimitError(f"no board was found: {fault}")
        cuts = [[*islice(self._cuts(w), _MOST_CUTS_PER_WORD)] for w in self.words]
        combinations, cells = self._combinations(cuts), CellSets(self._space.layout)
        self.failure = "no way to place that was found"
        for attempt in count(1):
            if self._work.is_spent:
                return
            # Short attempts escape a bad first word, and the rare long ones exhaust a tight board.
            steps = _STEPS_PER_PART * (attempt & -attempt).bit_length() ** 2
            tiles = self._attempt(draws.choice(combinations), cells, steps) if cuts else {}
            if tiles is not None:
                self.failure = None
                self._work.add(_WORK_PER_DIE_ROLLED * len(self._rolls.dice))
                yield tiles

    def _attempt(
        self, cuts: Sequence[Cut], cells: CellSets, steps_per_part: int
    ) -> dict[int, int] | None:
        """Return the tile in each open cell that the words cross, if a short search places them."""
        search, work = Backtracking(cuts, cells, self._draws), self._work
        area, parts = self._space.layout.area, sum(map(len, cuts))

        @cache
        def can_add(extras: tuple[int, ...]) -> bool:
            work.add(_WORK_TO_CHECK_TILES + _WORK_PER_CELL * len(search.needed))
            return not self._rolls.fault([*search.needed, *extras])

        work.add(_WORK_PER_PART_PLANNED * parts + _WORK_PER_CELL * area)
        for tiles in islice(search.steps(can_add, self._is_clean), steps_per_part * parts):
            work.add(_WORK_PER_STEP + 4 * len(search.needed) + area // 4)
            if tiles is not None or work.is_spent:
                return tiles
        return None

    def _is_clean(self, tiles: dict[int, int]) -> bool:
        if self._avoided is None:
            return True
        self._work.add(_WORK_TO_CHECK_TILES + _WORK_PER_CELL * self._space.layout.area)
        if not len(self._avoided.solve(self._space.partly_filled(tiles))):
            return True
        self.failure = self.failure and "no way to place that also meets avoiding"
        return False

    def _cuts(self, word: str) -> Iterator[Cut]:
        """Yield the cuts of a word that can be rolled, or raise if there is none."""
        fault: str | None = (
            "these dice cannot spell it, with each die used once; a layout needs no dice"
            if self._rolls.are_real
            else "the layout's tiles and the dictionary's letters cannot spell it"
        )
        for cut in self._cutter.cuts(word, self._draws):
            # The hole keeps the ends apart where the edges wrap.
            row = Board([[*(part.text for part in cut), "."]], q="q")
            if found := self._rolls.fault(needed_tiles([cut])) or self._avoided_on(row, "it"):
                fault = fault and found
            else:
                fault = None
                yield cut
        if fault:
            raise SearchLimitError(f"no board was found containing {quoted(word)}: {fault}")

    def _combinations(self, cuts: list[list[Cut]]) -> list[Sequence[Cut]]:
        """Return ways to take one cut of each word, whose tiles the dice can show all at once."""
        every: list[Sequence[Cut]] = list(islice(product(*cuts), _MOST_COMBINATIONS + 1))
        if len(every) > _MOST_COMBINATIONS:
            every = [list(map(self._draws.choice, cuts)) for _ in every]
        every.sort(key=lambda choice: len(needed_tiles(choice)))
        faults = [self._rolls.fault(needed_tiles(choice)) for choice in every]
        if all(faults):
            words = listed(self.words)
            raise SearchLimitError(f"no board was found containing {words}: {faults[0]}")
        return [choice for choice, fault in zip(every, faults, strict=True) if not fault]

    def _avoided_on(self, board: Board, name: str) -> str | None:
        if self._avoided and (found := list(self._avoided.solve(board))):
            return f"avoiding cannot be met, since {name} holds {quoted(found[0].text)}"
        return None

"""Rolling, scoring and counting one range of a seed's boards."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from boggle._base.errors import BoggleError, at_index
from boggle._board.boards import Boards
from boggle._dice.dice import Dice
from boggle._dice.rolling import Seed, roll_many
from boggle._solving.batches import score_blocks
from boggle._solving.blocks import blocks_of
from boggle._solving.solver import Solver, core_of
from boggle._words.dictionary import spelling_of

_BEST_KEPT = 10
_TILES_PER_BLOCK = 1 << 20


@dataclass
class Counts:
    """Counts that add up to the same whole in any order.

    `leaders` are `(-score, index)`. `boards_with_word` is by the word's place in the dictionary.
    """

    score_counts: Counter[int] = field(default_factory=Counter)
    word_counts: Counter[int] = field(default_factory=Counter)
    leaders: list[tuple[int, int]] = field(default_factory=list)
    boards_with_word: NDArray[np.int64] | None = None

    def add(self, other: "Counts") -> None:
        self.score_counts.update(other.score_counts)
        self.word_counts.update(other.word_counts)
        self.leaders = sorted(self.leaders + other.leaders)[:_BEST_KEPT]
        if self.boards_with_word is not None and other.boards_with_word is not None:
            self.boards_with_word += other.boards_with_word


@dataclass(frozen=True)
class Simulation:
    """All that a worker needs to know of a simulation, but for the solver."""

    dice: Dice
    vowels: tuple[int, int]
    seed: Seed
    bonuses: tuple[str, ...]
    counts_words: bool
    threads: int

    def boards(self, start: int, count: int) -> Boards:
        return roll_many(
            count,
            dice=self.dice,
            vowels=self.vowels,
            seed=self.seed,
            start=start,
            bonuses=self.bonuses,
        )

    def no_counts(self, solver: Solver) -> Counts:
        words = np.zeros(len(solver.dictionary), np.int64) if self.counts_words else None
        return Counts(boards_with_word=words)

    def count(self, solver: Solver, start: int, stop: int) -> Counts:
        total = self.no_counts(solver)
        step = _TILES_PER_BLOCK // len(self.dice.faces)
        for first in range(start, stop, step):
            count = min(step, stop - first)
            total.add(self._count_block(solver, first, count, total.boards_with_word))
        return total

    def _count_block(
        self, solver: Solver, first: int, count: int, words: NDArray[np.int64] | None
    ) -> Counts:
        blocks = blocks_of(self.boards(first, count), spelling_of(solver.dictionary), None, "qu")
        try:
            scores = score_blocks(core_of(solver), blocks, self.threads, boards_with_word=words)
        except BoggleError as error:
            raise at_index(error, first) from None
        score, kept = scores.score, min(count, _BEST_KEPT)
        high = np.flatnonzero(score >= np.partition(score, -kept)[-kept])
        best = high[np.argsort(-score[high], kind="stable")[:kept]].tolist()
        leaders = [(-int(score[index]), first + index) for index in best]
        return Counts(_counted(score), _counted(scores.word_count), leaders)


def _counted(values: NDArray[np.int64]) -> Counter[int]:
    distinct, counts = np.unique(values, return_counts=True)
    return Counter(dict(zip(distinct.tolist(), counts.tolist(), strict=True)))

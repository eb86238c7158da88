"""What a simulation found."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from boggle._base.arguments import wrong_type
from boggle._base.errors import BoggleError
from boggle._board.board import Board
from boggle._board.notation import code_for
from boggle._dice.rolling import Seed
from boggle._language.spelling import Q

_REPORTED_QUANTILES = (0, 0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99, 1)


class Summary:
    """The distribution of scores and word counts over the boards of `simulate`, and the best."""

    __slots__ = ("_best", "_q", "_score_counts", "_seed", "_word_counts", "_word_frequencies")

    def __init__(
        self,
        seed: Seed,
        score_counts: Mapping[int, int],
        word_counts: Mapping[int, int],
        best: tuple[tuple[int, Board], ...],
        word_frequencies: dict[str, int] | None,
        q: Q,
    ) -> None:
        """Not for users to call."""
        self._seed = seed
        self._score_counts = dict(sorted(score_counts.items()))
        self._word_counts = dict(sorted(word_counts.items()))
        self._best = best
        self._q = q
        self._word_frequencies = word_frequencies

    @property
    def count(self) -> int:
        """The number of boards."""
        return sum(self._score_counts.values())

    @property
    def seed(self) -> Seed:
        """The seed that was given or picked, which repeats the run."""
        return self._seed

    @property
    def score_counts(self) -> dict[int, int]:
        """How many boards had each score, from the lowest score up."""
        return dict(self._score_counts)

    @property
    def word_counts(self) -> dict[int, int]:
        """How many boards had each number of words, from the fewest up."""
        return dict(self._word_counts)

    @property
    def word_frequencies(self) -> dict[str, int] | None:
        """How many boards had each word that was met, commonest first; `None` without `words`."""
        return None if self._word_frequencies is None else dict(self._word_frequencies)

    @property
    def mean_score(self) -> float:
        """The mean of the boards' scores."""
        return _mean(self._score_counts)

    @property
    def mean_word_count(self) -> float:
        """The mean number of words on a board."""
        return _mean(self._word_counts)

    @property
    def best(self) -> list[tuple[int, Board]]:
        """The ten highest scores with their boards, the earliest rolled first on a tie."""
        return list(self._best)

    def quantile(self, p: float) -> int:
        """Return the least score with at least `p` of the boards at or below it."""
        if isinstance(p, bool) or not isinstance(p, Real):
            raise wrong_type("p", "a number", p)
        seen, count = 0, self.count
        if 0 <= p <= 1:
            for score, boards in self._score_counts.items():
                seen += boards
                # Dividing rounds as the literal did: 7 / 100 is 0.07, but 0.07 * 100 is over 7.
                if seen / count >= p:
                    return score
        raise BoggleError(f"p must be from 0 to 1, as in 0.5 for the median, not {p}")

    def to_dict(self) -> dict[str, Any]:
        """Return the summary as JSON's types, in which the keys of the counts are text."""
        words = self.word_frequencies
        return {
            "count": self.count,
            "seed": self._seed,
            "mean_score": self.mean_score,
            "mean_word_count": self.mean_word_count,
            "quantiles": {str(p): self.quantile(p) for p in _REPORTED_QUANTILES},
            "score_counts": {str(score): n for score, n in self._score_counts.items()},
            "word_counts": {str(words): n for words, n in self._word_counts.items()},
            "best": [{"score": n, "board": code_for(b.code, self._q)} for n, b in self._best],
        } | ({} if words is None else {"word_frequencies": words})

    def _content(self) -> tuple[Any, ...]:
        return self._seed, self._score_counts, self._word_counts, self._best, self._word_frequencies

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Summary):
            return NotImplemented
        return self._content() == other._content()

    def __hash__(self) -> int:
        return hash((self._seed, self._best))

    def __reduce__(self) -> tuple[type["Summary"], tuple[Any, ...]]:
        return Summary, (*self._content(), self._q)

    def __repr__(self) -> str:
        return f"<Summary of {self.count:,} boards: mean score {self.mean_score:,.1f}>"


def _mean(counts: dict[int, int]) -> float:
    return sum(value * boards for value, boards in counts.items()) / sum(counts.values())

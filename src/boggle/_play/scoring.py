"""Scoring the players' written lists for one board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from boggle._base.arguments import as_collection, wrong_type
from boggle._base.text import utf8
from boggle._board.board import BoardLike, GivenPath, Path
from boggle._language.spelling import Q
from boggle._solving.solver import Solver, as_solver, board_for, core_of
from boggle._solving.word import WORD_MAKER, Status, Word, path_as_lists
from boggle._words.dictionary import spell_word, spelling_of

Written: TypeAlias = str | tuple[str, GivenPath | None]


@dataclass(frozen=True, slots=True)
class Entry:
    """One word on a player's list, and what became of it.

    `status` is the first that applies of `"repeated"`, a `Verdict`'s reason, `"shared"` and `"ok"`.
    `points` is 0 unless it is `"ok"`, and `path` is `None` unless the word could have counted.
    """

    text: str
    points: int
    path: Path | None
    status: Status | Literal["repeated", "shared"]

    def to_dict(self) -> dict[str, Any]:
        """Return the entry as JSON's types."""
        path = path_as_lists(self.path)
        return {"text": self.text, "points": self.points, "path": path, "status": self.status}


@dataclass(frozen=True, repr=False)
class RoundResult:
    """The score sheet of one round."""

    _words: dict[str, tuple[Entry, ...]]
    _missed: tuple[Word, ...]

    @property
    def words(self) -> dict[str, list[Entry]]:
        """Each player's entries, in the order written."""
        return {player: list(entries) for player, entries in self._words.items()}

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points."""
        return {player: sum(e.points for e in entries) for player, entries in self._words.items()}

    @property
    def winners(self) -> list[str]:
        """The players with the most points."""
        return leaders(self.scores)

    @property
    def missed(self) -> list[Word]:
        """The board's words that nobody wrote, alphabetically."""
        return list(self._missed)

    def to_dict(self) -> dict[str, Any]:
        """Return `scores`, `winners`, `missed` and `words` as JSON's types."""
        return {
            "scores": self.scores,
            "winners": self.winners,
            "missed": [word.to_dict() for word in self._missed],
            "words": {player: [e.to_dict() for e in es] for player, es in self._words.items()},
        }

    def __hash__(self) -> int:
        return hash(frozenset(self._words.items()))

    def __repr__(self) -> str:
        return f"<RoundResult {self.scores}>"


def score_round(
    board: BoardLike,
    lists: Mapping[str, Iterable[Written]],
    *,
    solver: Solver | None = None,
    allow: Iterable[str] = (),
    q: Q | None = None,
) -> RoundResult:
    """Score each player's list, crossing out the words that two or more wrote.

    A word earns its best path, and a pair `(word, path)` earns that path. `allow` holds words that
    the table accepts though the dictionary lacks them.

    >>> score_round("ea/st", {"A": ["eat", "sea"], "B": ["sea"]}).scores
    {'A': 1, 'B': 0}
    """
    solver = as_solver(solver)
    spelling = spelling_of(solver.dictionary)
    board = board_for(solver, board, q)
    if not isinstance(lists, Mapping):
        raise wrong_type("lists", "a mapping from each player to a list of words", lists)

    def spelt(words: Iterable[Written]) -> list[tuple[str, GivenPath | None]]:
        pairs = map(_with_path, as_collection(words, "each list"))
        return [(text, path) for word, path in pairs if (text := spell_word(word, spelling))]

    allowed = [utf8(spell_word(word, spelling)) for word in as_collection(allow, "allow")]
    written = list(map(spelt, lists.values()))
    verdicts, missed = core_of(solver).score_round(
        board,
        [[(utf8(text), path) for text, path in words] for words in written],
        allowed,
        lambda point: spelling.is_letter(chr(point)),
        WORD_MAKER,
    )
    entries = (
        tuple(
            Entry(text, points, path, status)
            for (text, _), (status, points, path) in zip(words, judged, strict=True)
        )
        for words, judged in zip(written, verdicts, strict=True)
    )
    return RoundResult(dict(zip(lists, entries, strict=True)), missed)


def _with_path(written: Any) -> tuple[Any, Any]:
    if not isinstance(written, tuple | list):
        return written, None
    if len(written) != 2:
        raise wrong_type("each entry", "a word or a pair (word, path)", written)
    return written[0], written[1]


def leaders(scores: Mapping[str, int]) -> list[str]:
    best = max(scores.values(), default=0)
    return [player for player, score in scores.items() if score == best]

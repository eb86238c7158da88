"""All the words of one board."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, Literal

from boggle import _core
from boggle._base.arguments import look_up
from boggle._base.errors import BoggleError
from boggle._board.board import Board, Cell, cell_number, read_board
from boggle._board.notation import code_for
from boggle._language.spelling import Q, Spelling
from boggle._rules.rules import Rules
from boggle._solving.core_solver import core_solver
from boggle._solving.word import WORD_MAKER, Word
from boggle._words.dictionary import Dictionary, spell_word

Order = Literal["alphabet", "position", "length", "points"]

_SORT_KEYS: dict[str, Callable[[Word], Any]] = {
    "alphabet": attrgetter("text"),
    "position": lambda word: word.path[0],
    "length": lambda word: -len(word.text),
    "points": lambda word: -word.points,
}


class Solution:
    """The words of a board. It iterates over them alphabetically.

    Each word has the smallest of the paths that earn it most. `len(solution)` counts the words,
    `text in solution` tests for one, and `solution[text]` gives its `Word`.
    """

    __slots__ = ("_board", "_q", "_rules", "_score", "_spelling", "_words")

    def __init__(
        self,
        board: Board | str,
        words: tuple[Word, ...] | _core.Solution,
        rules: Rules,
        spelling: Spelling,
        q: Q,
    ) -> None:
        """Not for users to call.

        Parsing a board and making its words both cost more than solving it, so they wait until
        asked for: `board` may be a text that the core has read, and `words` what it found.
        """
        self._board = board
        self._score: int | None = None
        self._words = words
        self._rules = rules
        self._spelling = spelling
        self._q = q

    @property
    def board(self) -> Board:
        """The board that was solved."""
        if isinstance(board := self._board, str):
            board = self._board = read_board(board, self._spelling, self._q)
        return board

    @property
    def score(self) -> int:
        """The points of all the words together."""
        if self._score is None:
            words = self._words
            self._score = sum(w.points for w in words) if isinstance(words, tuple) else words.score
        return self._score

    def sorted(self, by: Order = "alphabet") -> list[Word]:
        """List the words by `"alphabet"`, `"position"` of the first cell, `"length"` or `"points"`.

        The longest or the best come first, and ties are alphabetical.
        """
        return sorted(self, key=look_up(_SORT_KEYS, by, "an order", BoggleError))

    def starting_at(self, cell: Cell) -> list[Word]:
        """List the words that have a path from a cell, each with its best such path."""
        number = cell_number(self.board, cell)
        return list(WORD_MAKER.make(self._own_solver().solve_from(self.board, number)))

    def through(self, cell: Cell) -> list[Word]:
        """List the words that have a path over a cell, each with its best such path."""
        number = cell_number(self.board, cell)
        return list(WORD_MAKER.make(self._own_solver().solve_through(self.board, number)))

    def to_dict(self) -> dict[str, Any]:
        """Return the board's code as its solver reads it, the score and the words, for JSON."""
        words = [word.to_dict() for word in self]
        return {"board": code_for(self.board.code, self._q), "score": self.score, "words": words}

    def _listed(self) -> tuple[Word, ...]:
        if not isinstance(words := self._words, tuple):
            words = self._words = WORD_MAKER.make(words)
        return words

    def _own_solver(self) -> _core.Solver:
        """The words found are all the dictionary that a further search of this board needs."""
        words = Dictionary((word.text for word in self), language=self._spelling.language)
        return core_solver(words, self._rules, self._spelling)

    def _find(self, text: str) -> Word | None:
        words, text = self._listed(), spell_word(text, self._spelling)
        index = bisect_left(words, text, key=attrgetter("text"))
        return words[index] if index < len(words) and words[index].text == text else None

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[Word]:
        return iter(self._listed())

    def __contains__(self, word: object) -> bool:
        if isinstance(word, Word):
            return self._find(word.text) == word
        return isinstance(word, str) and self._find(word) is not None

    def __getitem__(self, text: str) -> Word:
        if (word := self._find(text)) is None:
            raise KeyError(text)
        return word

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Solution):
            return NotImplemented
        return self.board.code == other.board.code and self._listed() == other._listed()

    def __hash__(self) -> int:
        return hash((self.board, self.score))

    def __reduce__(self) -> tuple[type["Solution"], tuple[Any, ...]]:
        return Solution, (self.board, self._listed(), self._rules, self._spelling, self._q)

    def __repr__(self) -> str:
        rows, columns = self.board.shape
        return f"<Solution: {len(self):,} words for {self.score:,} points on {rows}x{columns}>"

"""Finding and scoring the words of boards."""

from collections.abc import Iterable, Sequence, Sized
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from boggle import _core
from boggle._base.arguments import as_str, worker_count, wrong_type
from boggle._base.errors import BoggleError, quoted
from boggle._base.importing import importing
from boggle._base.text import utf8
from boggle._board.board import Board, BoardLike, GivenPath, read_board
from boggle._board.notation import Shape, code_for
from boggle._language.spelling import Q
from boggle._rules.following import following
from boggle._rules.rules import Rules, check_alphabet
from boggle._solving.core_solver import core_solver
from boggle._solving.solution import Solution
from boggle._solving.word import Trace, Verdict
from boggle._words.builtins import builtin_spelling, is_builtin
from boggle._words.dictionary import (
    Dictionary,
    DictionaryLike,
    as_dictionary,
    letters_of,
    spell_word,
    spelling_of,
)

# Batches need NumPy, which one board does without.
if TYPE_CHECKING:
    from boggle._solving.scores import Scores
    from boggle._solving.solutions import Solutions


def kernels() -> list[str]:
    """List the search kernels that this processor can run, best first and `portable` last."""
    return _core.kernels()


class Solver:
    """Solves boards with one dictionary and one set of rules. Threads may share it.

    `dictionary` is a `Dictionary`, a built-in's name or a path. `kernel` is one of `kernels()`, by
    default the best; it changes the speed and never a result. `q` says how a `q` in a text is read,
    here or in any one call; by default that follows from the rules and the dictionary's language.

    >>> Solver(Dictionary(["quiet", "tie"])).score("qi/te")
    3
    """

    __slots__ = ("_core", "_dictionary", "_kernel", "_q", "_rules", "_spelling")

    def __init__(
        self,
        dictionary: DictionaryLike = "english",
        *,
        rules: Rules | str = "standard",
        kernel: str | None = None,
        q: Q | None = None,
    ) -> None:
        names = kernels()
        self._kernel = names[0] if kernel is None else as_str(kernel, "kernel")
        if self._kernel not in names:
            raise BoggleError(
                f"this processor has no kernel {quoted(self._kernel)}:"
                f" choose from {', '.join(names)}"
            )
        self._dictionary = as_dictionary(dictionary)
        self._spelling = spelling_of(self._dictionary)
        self._rules, self._q = following(rules, self._spelling, q=q)
        check_alphabet(self._rules, letters_of(self._dictionary))
        self._core = core_solver(
            self._dictionary, self._rules, self._spelling, self._q, names.index(self._kernel)
        )

    @property
    def dictionary(self) -> Dictionary:
        """The words that count."""
        return self._dictionary

    @property
    def rules(self) -> Rules:
        """The rules that it scores by."""
        return self._rules

    @property
    def kernel(self) -> str:
        """The name of the kernel in use. An unpickled solver takes the best that it can run."""
        return self._kernel

    @property
    def q(self) -> Q:
        """What a tile written `q` is: `"qu"`, or a bare `"q"`. A `Board` is not read again."""
        return self._q

    def score(self, board: BoardLike, *, q: Q | None = None) -> int:
        """Return the points of all the words on a board."""
        return self._core.score(board if q is None else board_for(self, board, q))

    def solve(self, board: BoardLike, *, q: Q | None = None) -> Solution:
        """Find every word on a board, with its points and its path."""
        if q is not None or not isinstance(board, str):
            board = board_for(self, board, q)
        return Solution(board, self._core.solve(board), self._rules, self._spelling, q or self._q)

    def check(
        self, board: BoardLike, word: str, *, path: GivenPath | None = None, q: Q | None = None
    ) -> Verdict:
        """Say whether a word counts on a board, and if not, why.

        It earns its best path, or else the `path` that is given, which must spell it.
        """
        if q is not None:
            board = board_for(self, board, q)
        return Verdict(*self._core.check(board, utf8(spell_word(word, self._spelling)), path))

    def trace(self, board: BoardLike, path: GivenPath, *, q: Q | None = None) -> Trace:
        """Say what a path of `(row, column)` cells spells and earns, and where it may go next.

        >>> Solver(Dictionary(["eat", "east"])).trace("ea/st", [(0, 0), (0, 1)])
        Trace(text='ea', status='too_short', points=0, next_cells=((1, 0), (1, 1)))
        """
        return Trace(*self._core.trace(board if q is None else board_for(self, board, q), path))

    def score_many(
        self,
        boards: Iterable[BoardLike],
        *,
        shape: Shape | None = None,
        q: Q | None = None,
        workers: int = -1,
    ) -> "Scores":
        """Score many boards, on `workers` threads (-1 is every core).

        `boards` is a `Boards`, any iterable of boards, or a NumPy, Arrow, pandas or Polars column
        of strings. `shape` is as for `Board`.
        """
        with importing:
            from boggle._solving.batches import score_blocks
            from boggle._solving.blocks import blocks_of

        blocks = blocks_of(boards, self._spelling, shape, q_of(self, q))
        count = len(boards) if isinstance(boards, Sized) else 0
        return score_blocks(self._core, blocks, worker_count(workers), expected_count=count)

    def solve_many(
        self,
        boards: Iterable[BoardLike],
        *,
        shape: Shape | None = None,
        q: Q | None = None,
        workers: int = -1,
    ) -> "Solutions":
        """Solve many boards, taken as by `score_many`. Words are made when they are read."""
        with importing:
            from boggle._solving.batches import checked_blocks
            from boggle._solving.blocks import blocks_of
            from boggle._solving.solutions import Solutions

        blocks, threads = (
            blocks_of(boards, self._spelling, shape, q_of(self, q)),
            worker_count(workers),
        )
        return Solutions(self, checked_blocks(self._core, blocks, threads), threads)

    def __getstate__(self) -> tuple[Any, ...]:
        return self._dictionary, self._rules, self._q

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        Solver.__init__(self, state[0], rules=state[1], q=state[2])

    def __repr__(self) -> str:
        return f"<Solver of {len(self._dictionary):,} words on the {self._kernel} kernel>"


def solve(
    board: BoardLike,
    *,
    dictionary: DictionaryLike = "english",
    rules: Rules | str = "standard",
    q: Q | None = None,
) -> Solution:
    """Find every word on a board. To use a word file more than once, make a `Solver`.

    >>> solve("pers/latg/sine/ters")["plaster"].points
    5
    """
    if isinstance(dictionary, str) and is_builtin(dictionary):
        return builtin_solver(dictionary, rules).solve(board, q=q)
    return Solver(dictionary, rules=rules).solve(board, q=q)


def as_solver(solver: Solver | None) -> Solver:
    if solver is None:
        return builtin_solver("english", "standard")
    if not isinstance(solver, Solver):
        raise wrong_type("solver", "a Solver or None", solver)
    return solver


def builtin_solver(name: str, rules: Rules | str, dice: Iterable[Sequence[str]] = ()) -> Solver:
    return _builtin_solver(name, *following(rules, builtin_spelling(name), dice))


@lru_cache(maxsize=16)
def _builtin_solver(name: str, rules: Rules, q: Q) -> Solver:
    return Solver(Dictionary.builtin(name), rules=rules, q=q)


def core_of(solver: Solver) -> _core.Solver:
    """For the library's other packages, whose work the core does too."""
    return solver._core


def q_of(solver: Solver, q: Q | None) -> Q:
    """Return how one call reads a `q`."""
    return solver._q if q is None else q


def board_for(solver: Solver, source: Any, q: Q | None = None) -> Board:
    """Read a board as a solver does."""
    return read_board(source, solver._spelling, q_of(solver, q))


def solve_to_json(solver: Solver, board: Board) -> bytes:
    """Return the JSON of `solver.solve(board).to_dict()`, with no object made for a word."""
    return solver._core.solve(board).json(code_for(board.code, solver._q))

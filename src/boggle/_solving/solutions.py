"""The solutions of a batch of boards."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, Protocol, overload

from boggle import _core
from boggle._base.importing import importing
from boggle._board.board import Board
from boggle._board.notation import code_for
from boggle._language.spelling import Q
from boggle._solving.blocks import Block
from boggle._solving.scores import Scores
from boggle._solving.solution import Solution


class Solves(Protocol):
    """What this needs of the solver that made it."""

    _core: _core.Solver

    def solve(self, board: Board, *, q: Q) -> Solution: ...


class Solutions(Sequence[Solution]):
    """What `solve_many` gives: a read-only sequence of `Solution`, in input order.

    It keeps only the boards, all known to be solvable, and finds their words when it is read.
    """

    def __init__(
        self, solver: Solves, blocks: list[Block], workers: int, indexes: range | None = None
    ) -> None:
        """Show the boards at `indexes` among those of the blocks. Not for users to call."""
        self._solver = solver
        self._blocks = blocks
        self._workers = workers
        self._starts = [0, *accumulate(map(len, blocks))]
        self._indexes = range(self._starts[-1]) if indexes is None else indexes

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, index: int) -> Solution: ...
    @overload
    def __getitem__(self, index: slice) -> "Solutions": ...
    def __getitem__(self, index: int | slice) -> "Solution | Solutions":
        try:
            at = self._indexes[index]
        except IndexError:
            raise IndexError(f"there is no solution {index} among {len(self)}") from None
        if isinstance(at, range):
            return Solutions(self._solver, self._blocks, self._workers, at)
        return self._solver.solve(self._board(at), q=self._blocks[0].q)

    def to_arrow(self, *, flat: bool = False, paths: bool = True) -> Any:
        """Return a `pyarrow.Table` with a row a word: `board_index`, `text`, `points`, `path`.

        A path is a list of `[row, column]` pairs. A `flat` table, which can be written as CSV, has
        that as JSON text, and also each word's `board`.
        """
        with importing:
            from boggle._solving.arrow_words import words_table

        codes = (code_for(self._board(at).code, self._blocks[0].q) for at in self._indexes)
        return words_table(word_columns(self), list(codes) if flat else None, paths=paths)

    def _block_number(self, at: int) -> int:
        return bisect_right(self._starts, at) - 1

    def _board(self, at: int) -> Board:
        number = self._block_number(at)
        return self._blocks[number].board(at - self._starts[number])

    def __repr__(self) -> str:
        return f"<Solutions of {len(self):,} boards>"


def word_columns(
    solutions: Solutions, most_words: int | None = None
) -> Iterator[_core.WordColumns]:
    """Search each board once, on the batch's threads, and yield the words in pieces.

    Not much more than `most_words` are held at a time.
    """
    indexes, starts, core = solutions._indexes, solutions._starts, solutions._solver._core
    most_boards = len(indexes) if most_words is None else 64
    while indexes:
        number = solutions._block_number(indexes.start)
        edge = starts[number + 1] if indexes.step > 0 else starts[number] - 1
        count = min(len(range(indexes.start, edge, indexes.step)), len(indexes), most_boards)
        part = indexes.start - starts[number], indexes.step if count > 1 else 1, count
        source, done = solutions._blocks[number].source, len(solutions) - len(indexes)
        pieces = _core.solve_batch(core, source, part, solutions._workers, done, most_words)
        count = sum(len(scores_of(piece)) for piece in pieces)
        indexes = indexes[count:]
        if most_words is not None:  # Aim at half, so that the core seldom has to stop short.
            most_boards = count * most_words // (2 * sum(len(p.points) for p in pieces) + count) + 1
        while pieces:
            yield pieces.pop(0)


def scores_of(piece: _core.WordColumns) -> Scores:
    return Scores(*piece.summaries.reshape(-1, 4).T[:3])

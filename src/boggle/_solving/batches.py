"""Running the core over a collection of boards, a block at a time."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boggle import _core
from boggle._base.errors import BoggleError, at_index
from boggle._solving.blocks import Block
from boggle._solving.scores import Scores


def score_blocks(
    core: _core.Solver,
    blocks: Iterable[Block],
    workers: int,
    *,
    expected_count: int = 0,
    errors: dict[int, BoggleError] | None = None,
    boards_with_word: NDArray[np.int64] | None = None,
) -> Scores:
    """Raise the first bad board's error, or if `errors` is given, put all of them there.

    `boards_with_word` has a count for each word of the dictionary, which gains one for each board.
    """
    columns = [np.empty(expected_count, np.int64) for _ in range(3)]
    done = 0
    for block in blocks:
        end = done + len(block)
        for column in columns:
            if len(column) < end:
                column.resize(end, refcheck=False)
        found = _core.summarize_batch(
            core,
            block.source,
            [column[done:end] for column in columns],
            boards_with_word,
            errors is not None,
            workers,
        )
        if errors is None:
            _raise_first(found, block, done)
        else:
            errors |= {done + at: _located(found, block, at, done) for at in found}
        done = end
    return Scores(*(column[:done] for column in columns))


def checked_blocks(core: _core.Solver, blocks: Iterable[Block], workers: int) -> list[Block]:
    """Return the blocks once all their boards are known to have answers."""
    kept, done = [], 0
    for block in blocks:
        _raise_first(_core.first_fault(core, block.source, workers), block, done)
        kept.append(block)
        done += len(block)
    return kept


def _raise_first(found: Mapping[int, Any], block: Block, first: int) -> None:
    if found:
        raise _located(found, block, min(found), first)


def _located(found: Mapping[int, Any], block: Block, at: int, first: int) -> BoggleError:
    error = block.errors.get(at, found[at])
    if isinstance(error, TypeError):
        raise TypeError(f"board at index {first + at}: {error}")
    return at_index(error, first + at)

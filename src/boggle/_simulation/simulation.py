"""Rolling and scoring more boards than memory can hold."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from boggle._base.arguments import as_collection, as_int, worker_count, wrong_type
from boggle._base.errors import DiceError
from boggle._base.importing import importing
from boggle._dice.dice import Dice
from boggle._dice.rolling import Seed, Vowels, chosen_seed, vowel_bounds
from boggle._play.settings import dice_and_solver
from boggle._simulation.summary import Summary
from boggle._solving.solver import Solver
from boggle._words.dictionary import words_at

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from distributed import Client


def simulate(
    count: int,
    *,
    dice: Dice | str | None = None,
    vowels: Vowels | None = None,
    seed: Seed | None = None,
    bonuses: Iterable[str] = (),
    solver: Solver | None = None,
    words: bool = False,
    workers: int = -1,
    executor: "Executor | Client | None" = None,
    progress: Callable[[int, int], object] | None = None,
) -> Summary:
    """Score the boards that `roll_many` would give, in constant memory, and summarise them.

    The summary is the same however the work is split. With an `executor`, `workers` is the number
    of threads for each task, and -1 means one. `progress(done, total)` runs on the caller's thread.
    With `words`, the summary also says how many boards had each word. `dice` and `solver` follow
    from each other, as in `Game`.

    >>> simulate(1000, seed=1).count
    1000
    """
    with importing:
        from concurrent.futures import ThreadPoolExecutor

        from boggle._simulation.counts import Rolls
        from boggle._simulation.executors import runner_for

    count, threads = as_int(count, "count"), worker_count(workers)
    dice, solver = dice_and_solver(dice, solver)
    if not 0 < count < 2**64:
        raise DiceError(f"count must be 1 or more, and less than 2**64, not {count}")
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function of (done, total)", progress)
    threads_a_task = 1 if executor is None or workers == -1 else threads
    bonuses = tuple(as_collection(bonuses, "bonuses"))
    bounds = vowel_bounds(dice, vowels)
    rolls = Rolls(dice, bounds, chosen_seed(seed), bonuses, bool(words), threads_a_task)
    rolls.boards(0, 1)  # Bad bonuses are refused here, and not on a worker.

    total = rolls.no_counts(solver)
    with ExitStack() as stack:
        if executor is None:
            # Each thread rolls as well as scores, so rolling does not hold back many cores.
            executor = ThreadPoolExecutor(threads)
            stack.callback(executor.shutdown, wait=False)
        runner = runner_for(executor, solver, rolls)
        for done, counts in stack.enter_context(closing(runner.counts_by_range(count))):
            total.add(counts)
            if progress is not None:
                progress(done, count)
    best = tuple((-negated, rolls.boards(index, 1)[0]) for negated, index in total.leaders)
    frequencies = None
    if (by_rank := total.boards_with_word) is not None:
        met = by_rank.nonzero()[0]
        ranks = met[(-by_rank[met]).argsort(kind="stable")]
        texts = words_at(solver.dictionary, ranks.tolist())
        frequencies = dict(zip(texts, by_rank[ranks].tolist(), strict=True))
    return Summary(rolls.seed, total.score_counts, total.word_counts, best, frequencies, solver.q)

"""Rolling and scoring more boards than memory can hold."""

from collections.abc import Callable, Iterable
from contextlib import closing
from typing import TYPE_CHECKING

from boggle._base.arguments import as_collection, as_int, worker_count
from boggle._base.errors import DiceError
from boggle._base.importing import importing
from boggle._dice.dice import Dice
from boggle._dice.rolling import Seed, Vowels, chosen_seed, vowel_bounds
from boggle._play.settings import dice_and_solver
from boggle._simulation.executors import TASKS_PER_SLOT, as_progress, runner_for
from boggle._simulation.summary import Summary
from boggle._solving.solver import Solver
from boggle._words.dictionary import words_at

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from distributed import Client

_FEWEST_TILES_PER_TASK = 1 << 13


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
        from boggle._simulation.counts import Simulation

    count, threads = as_int(count, "count"), worker_count(workers)
    dice, solver = dice_and_solver(dice, solver)
    if not 0 < count < 2**64:
        raise DiceError(f"count must be 1 or more, and less than 2**64, not {count}")
    show = as_progress(progress)
    threads_per_task = 1 if executor is None or workers == -1 else threads
    bonuses = tuple(as_collection(bonuses, "bonuses"))
    bounds = vowel_bounds(dice, vowels)
    job = Simulation(dice, bounds, chosen_seed(seed), bonuses, bool(words), threads_per_task)
    job.boards(0, 1)  # Bad bonuses are refused here, and not on a worker.

    total = job.no_counts(solver)
    # Each thread rolls as well as scores, so rolling does not hold back many cores.
    with runner_for(executor, workers, solver, job.count) as runner:

        def task_size(slots: int, left: int) -> int:
            tiles = max(count * len(dice.faces) // (TASKS_PER_SLOT * slots), _FEWEST_TILES_PER_TASK)
            return min(tiles, runner.most_tiles_per_task) // len(dice.faces)

        with closing(runner.results(range(count), task_size)) as results:
            for done, counts in results:
                total.add(counts)
                show(done, count)
    best = tuple((-negated, job.boards(index, 1)[0]) for negated, index in total.leaders)
    frequencies = None
    if (by_rank := total.boards_with_word) is not None:
        met = by_rank.nonzero()[0]
        ranks = met[(-by_rank[met]).argsort(kind="stable")]
        texts = words_at(solver.dictionary, ranks.tolist())
        frequencies = dict(zip(texts, by_rank[ranks].tolist(), strict=True))
    return Summary(job.seed, total.score_counts, total.word_counts, best, frequencies, solver.q)

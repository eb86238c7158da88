"""Running a job's ranges on threads, on any other executor or on Dask."""

import hashlib
import pickle
import sys
import uuid
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from typing import Any, Generic, TypeAlias, TypeVar

from boggle._base.arguments import worker_count, wrong_type
from boggle._solving.solver import Solver

T = TypeVar("T")
# It does the items from a start to before a stop, can be pickled, and never returns `None`.
Job: TypeAlias = Callable[[Solver, int, int], T]
# The items for the next task, given how many tasks can run at once and how many items are left.
TaskSize: TypeAlias = Callable[[int, int], int]

TASKS_PER_SLOT = 4
_SOLVERS_PER_WORKER = 4

# In a worker's process: the solvers that it has been sent, by the digest of their pickles. It has
# no lock, which a fork could leave held; at worst, two threads each unpickle one.
_received: dict[str, Solver] = {}


def _run_in_worker(
    digest: str, pickled: bytes | None, job: Job[T], start: int, stop: int
) -> T | None:
    """Return `None` to ask for the solver."""
    if (solver := _received.get(digest)) is None:
        if pickled is None:
            return None
        solver = _received[digest] = pickle.loads(pickled)
        for oldest in list(_received)[:-_SOLVERS_PER_WORKER]:
            _received.pop(oldest, None)
    return job(solver, start, stop)


class Threads(Generic[T]):
    """A thread pool, which shares the caller's solver."""

    # Threads cannot be interrupted, so their tasks are short.
    most_tiles_per_task = 1 << 18

    def __init__(self, executor: Any, solver: Solver, job: Job[T]) -> None:
        self._executor = executor
        self._solver = solver
        self._job = job

    def slots(self) -> int:
        """Return how many tasks can run at once."""
        # `Executor` has no public way to ask, but the standard pools and their kin have this.
        return getattr(self._executor, "_max_workers", None) or worker_count(-1)

    def submit(self, start: int, stop: int, is_retry: bool) -> Any:
        return self._executor.submit(self._job, self._solver, start, stop)

    def results(self, items: range, task_size: TaskSize) -> Generator[tuple[int, T], None, None]:
        """Yield each range's stop and its result, with few tasks in flight.

        The order is that of the items, so the first error is the same however they are split.
        """
        pending: deque[tuple[int, int, Any]] = deque()
        sent, slots = items.start, self.slots()
        try:
            for turn in count(1):
                while sent < items.stop and len(pending) < TASKS_PER_SLOT * slots:
                    left = items.stop - sent
                    start, sent = sent, sent + min(task_size(slots, left), left)
                    pending.append((start, sent, self.submit(start, sent, is_retry=False)))
                if not pending:
                    return
                start, stop, future = pending[0]
                if (result := future.result()) is None:
                    pending[0] = start, stop, self.submit(start, stop, is_retry=True)
                    continue
                pending.popleft()
                yield stop, result
                if turn % (TASKS_PER_SLOT * slots) == 0:  # A cluster may grow or shrink.
                    slots = self.slots()
        except BrokenExecutor:
            # A broken pool fails its own futures, and before Python 3.12 hangs on a cancelled one.
            pending.clear()
            raise
        finally:
            for *_, future in pending:
                future.cancel()


class Processes(Threads[T]):
    """An executor whose workers keep the solver. Only a first task or a retry carries it."""

    most_tiles_per_task = 1 << 23

    def __init__(self, executor: Any, solver: Solver, job: Job[T]) -> None:
        super().__init__(executor, solver, job)
        self._pickled = pickle.dumps(solver)
        self._digest = hashlib.sha256(self._pickled).hexdigest()
        self._submitted = 0

    def submit(self, start: int, stop: int, is_retry: bool) -> Any:
        self._submitted += 1
        pickled = self._pickled if is_retry or self._submitted <= self.slots() else None
        return self._executor.submit(_run_in_worker, self._digest, pickled, self._job, start, stop)


class Cluster(Processes[T]):
    """A Dask client. The solver goes to the scheduler once, and Dask takes it to the workers."""

    def __init__(self, executor: Any, solver: Solver, job: Job[T]) -> None:
        super().__init__(executor, solver, job)
        self._name = f"boggle-{uuid.uuid4().hex}"
        # Scattered data dies with the workers that hold it, but a task can be run again.
        self._shared = executor.submit(bytes, self._pickled, key=f"solver-{self._name}")

    def slots(self) -> int:
        return sum(self._executor.nthreads().values()) or 1

    def submit(self, start: int, stop: int, is_retry: bool) -> Any:
        task = _run_in_worker, self._digest, self._shared, self._job, start, stop
        return self._executor.submit(*task, key=(self._name, str(start)))

    def results(self, items: range, task_size: TaskSize) -> Generator[tuple[int, T], None, None]:
        try:
            yield from super().results(items, task_size)
        except Exception as error:
            # Dask has another error for each call that the closing may interrupt.
            if self._executor.status == "running" and not isinstance(error, OSError):
                raise
            raise CancelledError("the connection to the scheduler closed") from error


@contextmanager
def runner_for(executor: object, workers: int, solver: Solver, job: Job[T]) -> Iterator[Threads[T]]:
    """Give the runner for an executor, or with `None`, for so many threads of its own."""
    threads = worker_count(workers)
    if executor is None:
        pool = ThreadPoolExecutor(threads)
        try:
            yield Threads(pool, solver, job)
        finally:
            pool.shutdown(wait=False)
    elif isinstance(executor, ThreadPoolExecutor):
        yield Threads(executor, solver, job)
    elif isinstance(executor, Executor):
        yield Processes(executor, solver, job)
    # Whoever holds a client has imported Dask already.
    elif (dask := sys.modules.get("distributed")) and isinstance(executor, dask.Client):
        yield Cluster(executor, solver, job)
    else:
        raise wrong_type("executor", "a concurrent.futures.Executor or a Dask Client", executor)


def as_progress(progress: Callable[[int, int], object] | None) -> Callable[[int, int], object]:
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function of (done, total)", progress)
    return (lambda done, total: None) if progress is None else progress

"""Running a simulation's ranges on threads, on any other executor or on Dask."""

import hashlib
import pickle
import sys
import uuid
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ThreadPoolExecutor
from typing import Any

from boggle._base.arguments import worker_count, wrong_type
from boggle._simulation.counts import Counts, Rolls
from boggle._solving.solver import Solver

_TASKS_A_SLOT = 4
_FEWEST_TILES_A_TASK = 1 << 13
_SOLVERS_A_WORKER = 4

# In a worker's process: the solvers that it has been sent, by the digest of their pickles. It has
# no lock, which a fork could leave held; at worst, two threads each unpickle one.
_received: dict[str, Solver] = {}


def _count_in_worker(
    digest: str, pickled: bytes | None, rolls: Rolls, start: int, stop: int
) -> Counts | None:
    """Return `None` to ask for the solver."""
    if (solver := _received.get(digest)) is None:
        if pickled is None:
            return None
        solver = _received[digest] = pickle.loads(pickled)
        for oldest in list(_received)[:-_SOLVERS_A_WORKER]:
            _received.pop(oldest, None)
    return rolls.count(solver, start, stop)


class Threads:
    """A thread pool, which shares the caller's solver."""

    # Threads cannot be interrupted, so their tasks are short.
    most_tiles_a_task = 1 << 18

    def __init__(self, executor: Any, solver: Solver, rolls: Rolls) -> None:
        self._executor = executor
        self._solver = solver
        self._rolls = rolls

    def slots(self) -> int:
        """Return how many tasks can run at once."""
        # `Executor` has no public way to ask, but the standard pools and their kin have this.
        return getattr(self._executor, "_max_workers", None) or worker_count(-1)

    def submit(self, start: int, stop: int, is_retry: bool) -> Any:
        return self._executor.submit(self._rolls.count, self._solver, start, stop)

    def counts_by_range(self, count: int) -> Generator[tuple[int, Counts], None, None]:
        """Yield the number of boards done and each range's counts, with few tasks in flight.

        The order is that of the boards, so the first error is the same however they are split.
        """
        area = len(self._rolls.dice.faces)
        window = _TASKS_A_SLOT * self.slots()
        tiles = min(max(count * area // window, _FEWEST_TILES_A_TASK), self.most_tiles_a_task)
        step = tiles // area
        flying: deque[tuple[int, int, Any]] = deque()
        sent = 0
        try:
            while flying or sent < count:
                while sent < count and len(flying) < window:
                    start, sent = sent, min(sent + step, count)
                    flying.append((start, sent, self.submit(start, sent, is_retry=False)))
                start, stop, future = flying[0]
                if (counts := future.result()) is None:
                    flying[0] = start, stop, self.submit(start, stop, is_retry=True)
                    continue
                flying.popleft()
                yield stop, counts
                if start // step % window == window - 1:  # A cluster may grow or shrink.
                    window = _TASKS_A_SLOT * self.slots()
        except BrokenExecutor:
            # A broken pool fails its own futures, and before Python 3.12 hangs on a cancelled one.
            flying.clear()
            raise
        finally:
            for *_, future in flying:
                future.cancel()


class Processes(Threads):
    """An executor whose workers keep the solver. Only a first task or a retry carries it."""

    most_tiles_a_task = 1 << 23

    def __init__(self, executor: Any, solver: Solver, rolls: Rolls) -> None:
        super().__init__(executor, solver, rolls)
        self._pickled = pickle.dumps(solver)
        self._digest = hashlib.sha256(self._pickled).hexdigest()
        self._submitted = 0

    def submit(self, start: int, stop: int, is_retry: bool) -> Any:
        self._submitted += 1
        pickled = self._pickled if is_retry or self._submitted <= self.slots() else None
        return self._executor.submit(
            _count_in_worker, self._digest, pickled, self._rolls, start, stop
        )


class Cluster(Processes):
    """A Dask client. The solver goes to the scheduler once, and Dask takes it to the workers."""

    def __init__(self, executor: Any, solver: Solver, rolls: Rolls) -> None:
        super().__init__(executor, solver, rolls)
        self._name = f"simulate-{uuid.uuid4().hex}"
        # Scattered data dies with the workers that hold it, but a task can be run again.
        self._shared = executor.submit(bytes, self._pickled, key=f"solver-{self._name}")

    def slots(self) -> int:
        return sum(self._executor.nthreads().values()) or 1

    def submit(self, start: int, stop: int, is_retry: bool) -> Any:
        task = _count_in_worker, self._digest, self._shared, self._rolls, start, stop
        return self._executor.submit(*task, key=(self._name, str(start)))

    def counts_by_range(self, count: int) -> Generator[tuple[int, Counts], None, None]:
        try:
            yield from super().counts_by_range(count)
        except Exception as error:
            # Dask has another error for each call that the closing may interrupt.
            if self._executor.status == "running" and not isinstance(error, OSError):
                raise
            raise CancelledError("the connection to the scheduler closed") from error


def runner_for(executor: object, solver: Solver, rolls: Rolls) -> Threads:
    if isinstance(executor, ThreadPoolExecutor):
        return Threads(executor, solver, rolls)
    if isinstance(executor, Executor):
        return Processes(executor, solver, rolls)
    # Whoever holds a client has imported Dask already.
    if (dask := sys.modules.get("distributed")) and isinstance(executor, dask.Client):
        return Cluster(executor, solver, rolls)
    raise wrong_type("executor", "a concurrent.futures.Executor or a Dask Client", executor)

import multiprocessing
import os
import pickle
import signal
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)

import dask
import dask.dataframe
import pandas
import pytest
from distributed import Client

import boggle
from boggle._simulation.executors import Processes
from support.cluster import local_cluster

COUNT = 8_000


class RecordingPool(ProcessPoolExecutor):
    """Notes the size of each task, and the most that were unfinished at once."""

    def __init__(self):
        super().__init__(2, mp_context=multiprocessing.get_context("spawn"))
        self.sizes, self.futures, self.most_in_flight = [], [], 0

    def submit(self, *task):
        self.sizes.append(len(pickle.dumps(task)))
        self.futures.append(super().submit(*task))
        in_flight = sum(not future.done() for future in self.futures)
        self.most_in_flight = max(self.most_in_flight, in_flight)
        return self.futures[-1]


@pytest.fixture(autouse=True)
def _many_small_tasks(monkeypatch):
    monkeypatch.setattr(Processes, "most_tiles_per_task", 16 * 100)


@pytest.fixture(scope="module")
def run():
    solver = boggle.Solver("common", rules="big")
    return lambda **options: boggle.simulate(COUNT, seed=5, vowels=6, solver=solver, **options)


@pytest.fixture(scope="module")
def client():
    with local_cluster(2) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


def killing(pids):
    """Return a progress function that kills these processes on its first call."""

    def progress(done, total):
        while pids:
            os.kill(pids.pop(), signal.SIGKILL)

    return progress


def test_a_thread_pool_gives_the_same_summary_and_stays_open(run):
    with ThreadPoolExecutor(3) as pool:
        assert run(executor=pool) == run(executor=pool, workers=2) == run()


def test_a_process_pool_gets_the_solver_in_few_tasks_and_few_tasks_at_once(run):
    with RecordingPool() as pool:
        assert run(executor=pool) == run()
    assert len(pool.sizes) >= 80
    assert 1 <= sum(size > 10_000 for size in pool.sizes) <= 12
    assert pool.most_in_flight <= 8


def test_a_pool_keeps_many_solvers_apart():
    with RecordingPool() as pool:
        for word in ["tea", "sea", "toe", "net", "hat", "tea"]:
            options = {"seed": 1, "solver": boggle.Solver(boggle.Dictionary([word]))}
            assert boggle.simulate(400, executor=pool, **options) == boggle.simulate(400, **options)


def test_a_worker_that_has_no_solver_is_sent_it(run):
    with ProcessPoolExecutor(1, max_tasks_per_child=60) as pool:
        assert run(executor=pool) == run()


@pytest.mark.posix
def test_a_killed_worker_of_a_process_pool_is_an_error(run):
    with RecordingPool() as pool:
        pids = [pool.submit(os.getpid).result()]
        with pytest.raises(BrokenExecutor):
            run(executor=pool, progress=killing(pids))


def test_dask_gives_the_same_summary_and_uses_every_worker(run, client):
    assert run(executor=client) == run()
    assert all(client.run(lambda: len(boggle._simulation.executors._received)).values())


@pytest.mark.parametrize("count", [800, COUNT])  # Closed before a result, or before a new task.
def test_a_client_that_closes_in_mid_run_cancels_it(client, count):
    with Client(client.scheduler.address, set_as_default=False) as closing:
        options = {"executor": closing, "progress": lambda done, total: closing.close()}
        with pytest.raises(CancelledError, match="closed"):
            boggle.simulate(count, solver=boggle.Solver(boggle.Dictionary(["tea"])), **options)


def test_dask_is_sent_the_solver_once(run, client, monkeypatch):
    sizes, submit = [], client.submit

    def record(*task, **options):
        sizes.append(sum(len(part) for part in task if isinstance(part, bytes)))
        return submit(*task, **options)

    monkeypatch.setattr(client, "submit", record)
    run(executor=client)
    assert sizes[0] > 10_000
    assert sizes[1:] == [0] * 80


def test_a_partitioned_parquet_data_set_is_scored_on_a_dask_data_frame(client, tmp_path):
    codes = boggle.roll_many(900, seed=1).codes()
    table = pandas.DataFrame({"id": range(900), "day": [1, 2, 3] * 300, "board": codes})
    table.to_parquet(tmp_path / "in", partition_cols=["day"])

    def scored(part, solver):
        return part.assign(score=solver.score_many(part["board"], workers=1).score)

    frame = dask.dataframe.read_parquet(tmp_path / "in")
    assert frame.npartitions == 3
    solver = dask.delayed(boggle.Solver)("common")
    frame = frame.map_partitions(scored, solver, meta={**frame.dtypes, "score": "int64"})
    frame.to_parquet(tmp_path / "out", compute_kwargs={"scheduler": client})
    result = pandas.read_parquet(tmp_path / "out").sort_values("id")
    assert result["score"].tolist() == boggle.Solver("common").score_many(codes).score.tolist()


@pytest.mark.posix
@pytest.mark.parametrize("victims", [1, 2])
def test_killed_dask_workers_do_not_change_the_summary(run, client, victims):
    client.wait_for_workers(2)
    pids = list(client.run(os.getpid).values())[:victims]
    assert run(executor=client, progress=killing(pids)) == run()
    assert not pids


def test_a_cluster_counts_the_same_words(client):
    options = {"seed": 1, "words": True, "solver": boggle.Solver("common")}
    assert boggle.simulate(COUNT, executor=client, **options) == boggle.simulate(COUNT, **options)

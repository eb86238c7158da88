"""Workers, progress, checkpoints and refusals."""

import json
import multiprocessing
import os
import signal
import subprocess
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import boggle
from boggle._puzzles.best import proof
from support.processes import BOGGLE, run_boggle

WORDS = "eat tea seat east sea set tease rate rest tear stare treat street"
SOLVER = boggle.Solver(boggle.Dictionary(WORDS.split()))
SEARCH = {"shape": (2, 4), "solver": SOLVER}
LEAST = 14
RELEASED = Path(__file__).with_name("checkpoint_1.json")


@pytest.fixture(scope="module")
def expected():
    boards = boggle.boards_reaching(LEAST, workers=1, **SEARCH)
    assert len(boards) > 10
    return boards, boggle.best_board(prove=True, workers=1, **SEARCH)


def both(**options):
    return (
        boggle.boards_reaching(LEAST, **SEARCH, **options),
        boggle.best_board(prove=True, **SEARCH, **options),
    )


def interrupt(done, total):
    if done > total // 4:
        raise KeyboardInterrupt


def test_threads_and_processes_change_no_result(expected):
    assert both(workers=5) == expected
    with ThreadPoolExecutor(3) as threads:
        assert both(executor=threads) == expected
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as processes:
        assert both(executor=processes) == expected


def test_dask_changes_no_result(expected):
    from distributed import Client

    from support.cluster import local_cluster

    with local_cluster(2) as cluster, Client(cluster, set_as_default=False) as client:
        assert both(executor=client) == expected
        options = ["--layout", "ca/**", "--at-least", 5, "--json"]
        done = run_boggle("best", *options, "--scheduler", cluster.scheduler_address)
    assert json.loads(done.stdout) == [
        b.to_dict() for b in boggle.boards_reaching(5, layout="ca/**")
    ]


@pytest.mark.parametrize("prove", [False, True])
def test_a_stopped_proof_goes_on_where_it_was(tmp_path, expected, prove):
    def run(progress):
        options = {
            "checkpoint": tmp_path / "proof.json",
            "progress": progress,
            "workers": 1,
            **SEARCH,
        }
        if prove:
            return boggle.best_board(prove=True, **options)
        return boggle.boards_reaching(LEAST, **options)

    with pytest.raises(KeyboardInterrupt):
        run(interrupt)
    calls = []
    assert run(lambda *call: calls.append(call)) == expected[prove]
    assert calls == sorted(set(calls))
    assert 256 // 4 < calls[0][0] < calls[-1][0] == calls[-1][1] == 256
    calls.clear()
    assert run(lambda *call: calls.append(call)) == expected[prove]
    assert calls == [(256, 256)]


def test_a_half_done_checkpoint_of_version_1_is_finished(tmp_path, expected):
    (path := tmp_path / "proof.json").write_bytes(RELEASED.read_bytes())
    assert 0 < len(json.loads(path.read_text())["state"]["boards"]) < len(expected[0])
    assert boggle.boards_reaching(LEAST, checkpoint=path, **SEARCH) == expected[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": LEAST + 1}, "differs in its score"),
        ({"shape": (4, 2)}, "differs in its shape"),
        ({"layout": "e***/****"}, "differs in its layout"),
        ({"solver": boggle.Solver(SOLVER.dictionary.edited(add=["tree"]))}, "its dictionary"),
        ({"solver": boggle.Solver(SOLVER.dictionary, rules="big")}, "its rules"),
        ({"solver": boggle.Solver(SOLVER.dictionary, rules=boggle.Rules(wrap=True))}, "its rules"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "only version 1"),
        (lambda text: text.replace('"done": ', '"done": 1'), "changed or damaged"),
        (lambda text: text[:-9], "not valid JSON at line 1"),
        (lambda text: '{"my": "notes"}', "not the checkpoint"),
    ],
)
def test_another_checkpoint_is_refused_and_left_alone(tmp_path, change, cause):
    text = change(RELEASED.read_text()) if callable(change) else RELEASED.read_text()
    (path := tmp_path / "proof.json").write_text(text)
    options = {"score": LEAST, **SEARCH, **({} if callable(change) else change)}
    with pytest.raises(boggle.BoggleError, match=f"proof.json: .*{cause}"):
        boggle.boards_reaching(checkpoint=path, **options)
    assert path.read_text() == text


@pytest.mark.posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_the_command_tells_the_time_left_and_keeps_its_work_when_stopped(tmp_path, name, status):
    path = tmp_path / "proof.json"
    command = [*BOGGLE, "best", "--shape", "3x4", "--at-least", "900", "--dictionary", "common"]
    with subprocess.Popen(
        [*command, "--checkpoint", path], stderr=subprocess.PIPE, text=True
    ) as run:
        assert run.stderr.readline().endswith(" to go\n")
        os.kill(run.pid, getattr(signal, name))
        assert run.wait(60) == status
    assert json.loads(path.read_text())["state"]["done"] > 0


def test_a_thread_ends_its_task_once_the_caller_has_left():
    def leave(*_):
        if pool.submitted:
            raise KeyboardInterrupt

    class Pool(ThreadPoolExecutor):
        """Its first task is empty, and its second is all of 4x4."""

        submitted = ()

        def submit(self, job, solver, start, stop):
            future = super().submit(job, solver, 0, 3**16 if self.submitted else 0)
            self.submitted += (future,)
            return future

    with Pool(2) as pool, pytest.raises(KeyboardInterrupt):
        boggle.boards_reaching(3000, shape=(4, 4), executor=pool, progress=leave)
    assert all(future.done() for future in pool.submitted)


def test_the_commands_print_the_boards():
    boards = boggle.boards_reaching(9, layout="ca/**")
    listed = run_boggle("best", "--layout", "ca/**", "--at-least", 9)
    assert listed.stdout.split() == [str(x) for b in boards for x in (b.score, b.board.code)]
    assert listed.stderr == f"proven: {len(boards)} boards with 9 or more\n"
    best = run_boggle("best", "--layout", "ca/**", "--prove", "--json")
    assert json.loads(best.stdout)["score"] == boards[0].score
    for options in (["--checkpoint", "x"], ["--at-least", 9, "--dice", "new"]):
        refused = run_boggle("best", *options)
        assert (refused.returncode, options[-2] in refused.stderr) == (2, True)


def test_the_limit_on_boards_is_exact(monkeypatch, expected):
    monkeypatch.setattr(proof, "MAX_PROVEN_BOARDS", len(expected[0]))
    assert boggle.boards_reaching(LEAST, **SEARCH) == expected[0]
    monkeypatch.setattr(proof, "MAX_PROVEN_BOARDS", len(expected[0]) - 1)
    with pytest.raises(boggle.SearchLimitError, match="ask for a higher score"):
        boggle.boards_reaching(LEAST, **SEARCH)


def test_any_score_has_an_answer_or_a_refusal():
    assert boggle.boards_reaching(10**30) == []
    assert len(boggle.boards_reaching(-(10**30), shape=(1, 2), solver=SOLVER)) == 15
    with pytest.raises(boggle.SearchLimitError, match="limit of 100,000 boards"):
        boggle.boards_reaching(1)


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"solver": boggle.Solver(rules="ruzzle")}, boggle.RulesError, "letter values"),
        ({"layout": "*{2w}*/**"}, boggle.BoardError, "bonuses"),
        ({"layout": "?*/**"}, boggle.BoardError, "wild tiles"),
        ({"shape": (1, 17)}, boggle.BoardError, "more than 16 tiles, and this shape has 17"),
        ({"shape": (2, 2), "executor": 4}, TypeError, "executor"),
        ({"shape": (2, 2), "progress": 4}, TypeError, "progress"),
        ({"shape": (2, 2), "checkpoint": "no/such/folder"}, FileNotFoundError, "folder"),
        ({"solver": boggle.Solver(boggle.Dictionary([]))}, boggle.DictionaryError, "no words"),
    ],
)
def test_what_cannot_be_proven_is_named(options, error, cause):
    with pytest.raises(error, match=cause):
        boggle.boards_reaching(500, **options)
    with pytest.raises(error, match=cause):
        boggle.best_board(prove=True, **options)


def test_a_proof_takes_no_dice_and_a_search_no_checkpoint():
    with pytest.raises(boggle.BoggleError, match="cannot take dice"):
        boggle.best_board(prove=True, dice="new")
    with pytest.raises(boggle.BoggleError, match="prove=True"):
        boggle.best_board(checkpoint="proof.json")

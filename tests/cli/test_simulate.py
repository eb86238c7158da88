import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import boggle
from support.cluster import local_cluster
from support.processes import run_boggle


def test_json_is_the_summary_under_the_rules_that_the_dice_are_sold_with():
    done = run_boggle("simulate", 500, "--dice", "big", "--vowels", "8-9", "--seed", 1, "--json")
    solver = boggle.Solver(rules="big")
    expected = boggle.simulate(500, dice="big", vowels=(8, 9), seed=1, solver=solver)
    assert (json.loads(done.stdout), done.stderr) == (expected.to_dict(), "")


def test_words_are_counted_on_request():
    command = ["simulate", 200, "--words", "--bonus", "2w", "--seed", 1]
    summary = boggle.simulate(200, words=True, bonuses=["2w"], seed=1)
    assert json.loads(run_boggle(*command, "--json").stdout) == summary.to_dict()
    share, word = run_boggle(*command).stdout.splitlines()[-20].split()
    assert summary.word_frequencies[word] == max(summary.word_frequencies.values())
    assert share == f"{summary.word_frequencies[word] / 200:.1%}"


@pytest.mark.parametrize("count", [1, 2000])
def test_the_report_has_the_mean_the_quantiles_a_histogram_and_the_best_boards(count):
    report = run_boggle("simulate", "--count", count, "--seed", 1).stdout
    summary = boggle.simulate(count, seed=1)
    head, quantiles, histogram, best = report.split("\n\n")
    assert f"mean score {summary.mean_score:.2f}" in head
    assert quantiles.splitlines()[2].split()[4] == str(summary.quantile(0.5))
    assert [line.split()[1] for line in best.splitlines()[1:]] == [b.code for _, b in summary.best]
    bars = re.findall(r"(\d+)\S* +([\d.]+)%", histogram)
    starts = [int(start) for start, _ in bars]
    assert starts[0] <= summary.quantile(0)
    for (_, share), low, high in zip(bars, starts, [*starts[1:], 10**6], strict=True):
        boards = sum(n for score, n in summary.score_counts.items() if low <= score < high)
        assert f"{boards / count:.1%}" == share + "%"
    assert max(map(len, report.splitlines())) <= 80


def test_a_scheduler_runs_the_same_simulation():
    with local_cluster(1) as cluster:
        address = cluster.scheduler_address
        done = run_boggle("simulate", "-n", 2000, "--seed", 1, "--scheduler", address, "--json")
        assert any("boggle" in name for name in cluster.scheduler.task_prefixes)
    assert (json.loads(done.stdout), done.stderr) == (boggle.simulate(2000, seed=1).to_dict(), "")


def test_a_cluster_that_closes_in_mid_run_is_one_line_and_exit_2():
    with ThreadPoolExecutor(1) as background, local_cluster(1) as cluster:
        address = cluster.scheduler_address
        running = background.submit(run_boggle, "simulate", 10**12, "--scheduler", address)
        while not (cluster.scheduler.tasks or running.done()):
            time.sleep(0.05)
    done = running.result()
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch("error: the cluster did not finish the run: .*\n", done.stderr)


def test_a_malformed_address_is_one_line_and_exit_2():
    done = run_boggle("simulate", "--scheduler", "pigeon://127.0.0.1:1")
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch("error: --scheduler: .*\n", done.stderr)

"""Time the solver: `python benchmarks/solver.py [--dictionary words.txt] [--dice french]`.

Each figure is the best of several runs. Close other programs first, and compare only figures from
one run.
"""

import argparse
import random
import string
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import boggle

RUNS = 5


def best_seconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


def report(name: str, job: Callable[[], object], count: int, unit: str = "board") -> None:
    print(f"{name:44} {best_seconds(job) / count * 1e6:9.3f} µs a {unit}", flush=True)


def list_words(solver: boggle.Solver, codes: list[str]) -> None:
    for code in codes:
        [(word.text, word.points, word.path) for word in solver.solve(code)]


def time_calls(words: boggle.Dictionary, dice: str, count: int) -> None:
    solver = boggle.Solver(words)
    codes = boggle.roll_many(count, dice=dice, seed=1).codes()
    for kernel in boggle.kernels():
        score_many = boggle.Solver(words, kernel=kernel).score_many
        report(f"score_many, {kernel}, one thread", partial(score_many, codes, workers=1), count)
    report("score_many, every core", partial(solver.score_many, codes), count)
    report(
        "solve_many, one thread, words unread", partial(solver.solve_many, codes, workers=1), count
    )
    report("score, one call a board", lambda: sum(map(solver.score, codes)), count)
    few = codes[: count // 10]
    report("solve, with every word and path read", partial(list_words, solver, few), len(few))
    for vowels in (None, boggle.Dice.named(dice).vowel_range[1]):
        roll = partial(boggle.roll_many, count, dice=dice, vowels=vowels)
        report(f"roll_many, vowels={vowels}", roll, count)


def time_boards(words: boggle.Dictionary, count: int) -> None:
    solver = boggle.Solver(words)
    for dice in ("classic", "french", "big", "super_big"):
        codes = boggle.roll_many(count // 4, dice=dice, seed=1).codes()
        report(
            f"score_many, {dice} dice, one thread",
            partial(solver.score_many, codes, workers=1),
            len(codes),
        )
    for side in (316, 1000):
        board = boggle.Board("".join(random.Random(1).choices(string.ascii_lowercase, k=side**2)))
        report(
            f"score, {side}x{side} random letters", partial(solver.score, board), side**2, "tile"
        )


def time_start_up() -> None:
    def seconds(*arguments: str) -> float:
        command = [sys.executable, *arguments]
        return best_seconds(partial(subprocess.run, command, capture_output=True, check=True))

    for code in ("import boggle", "from boggle import *"):
        print(f"{code:44} {seconds('-c', code) - seconds('-c', ''):9.3f} s")
    print(f"{'boggle solve, from a cold process':44} {seconds('-m', 'boggle', 'solve'):9.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictionary", help="a word file; by default the built-in english")
    parser.add_argument("--dice", default="new")
    parser.add_argument("--count", type=int, default=100_000)
    options = parser.parse_args()

    words = boggle.Dictionary.builtin()
    if options.dictionary:
        load = partial(boggle.Dictionary.from_file, options.dictionary, keep_capitalized=True)
        words = load()
        print(f"{f'load {len(words):,} words':44} {best_seconds(load):9.3f} s")
    time_calls(words, options.dice, options.count)
    time_boards(words, options.count)
    time_start_up()


if __name__ == "__main__":
    main()

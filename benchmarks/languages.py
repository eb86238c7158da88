"""Measure each installed language: `python benchmarks/languages.py [LANGUAGE...]`.

The first table gives the load in a fresh process, and the time to score a roll of the language's
4x4 dice on one thread, with the best kernel and the portable one. Each is the best of several runs.
The second gives the words on the median roll of each set, and at the worst twentieth.
"""

import subprocess
import sys
from functools import partial
from timeit import repeat

import numpy as np

import boggle

RUNS = 5
BOARDS = 10_000
LOAD = """
import sys, time, boggle
make = boggle.Solver
start = time.perf_counter()
make(sys.argv[1]).score("abcd/efgh/ijkl/mnop")
print(time.perf_counter() - start)
"""


def dice_sets(language: str) -> list[boggle.Dice]:
    names = ["new", "big"] if language == "english" else [language, f"{language}_big"]
    return [boggle.Dice.named(name) for name in names]


def speeds(language: str) -> list[str]:
    command = [sys.executable, "-c", LOAD, language]
    cells = [f"{min(float(subprocess.check_output(command)) for _ in range(RUNS)) * 1e3:.0f}"]
    boards = boggle.roll_many(BOARDS, dice=dice_sets(language)[0], seed=1)
    for kernel in (None, "portable"):
        score = partial(boggle.Solver(language, kernel=kernel).score_many, boards, workers=1)
        cells.append(f"{min(repeat(score, number=1, repeat=RUNS)) / BOARDS * 1e6:.1f}")
    return cells


def words_per_roll(language: str) -> list[str]:
    cells = []
    for dice in dice_sets(language):
        boards = boggle.roll_many(BOARDS, dice=dice, seed=1)
        counts = boggle.Solver(language, rules=dice.rules).score_many(boards).word_count
        cells += [f"{count:.0f}" for count in np.percentile(counts, [50, 5])]
    return cells


def main() -> None:
    tables = {
        speeds: ["Load, ms", f"`{boggle.kernels()[0]}`, µs", "`portable`, µs"],
        words_per_roll: ["4×4 median", "4×4 worst twentieth", "5×5 median", "5×5 worst twentieth"],
    }
    for cells_of, headings in tables.items():
        print(f"\n| Language | {' | '.join(headings)} |\n| --- |{' ---: |' * len(headings)}")
        for language in sys.argv[1:] or boggle.languages():
            print(f"| `{language}` | {' | '.join(cells_of(language))} |", flush=True)


if __name__ == "__main__":
    main()

"""Measure how often and how fast `find_board` and `best_board` succeed, and how long proofs take.

Run `python benchmarks/board_search.py enable2k.txt`. The scores to reach are those of ENABLE2K.
"""

import argparse
import statistics
import time

import boggle

ORDERS = [
    {"word_count": (700, None)},
    {"containing": "unfathomed"},
    {"containing": "unfathomed", "word_count": (300, None), "all_tiles_used": True},
    {"containing": ["snow", "sled", "winter"], "avoiding": ["owl", "dew"]},
    {"containing": ["snow", "sled", "frost", "mitten"], "layout": "****/****/****/****"},
    {"score": 500},
    {"word_count": (5000, None)},  # No roll has so many: this times a refusal.
]
# By shape: the seconds allowed, and the best score proven or, for 5x5, known.
SEARCHES = {"3x4": (3, 1651), "4x4": (10, 3625), "5x5": (60, 10406)}
# By shape: the score that the published proofs list all the boards for.
PROOFS = {"3x3": 500, "3x4": 1500, "4x4": 3500}


def measure_order(solver: boggle.Solver, order: dict, runs: int) -> None:
    found, seconds = 0, []
    for seed in range(runs):
        start = time.perf_counter()
        try:
            boggle.find_board(solver=solver, seed=seed, **order)
            found += 1
        except boggle.SearchLimitError:
            pass
        seconds.append(time.perf_counter() - start)
    print(
        f"find_board {order}: found {found} of {runs},"
        f" median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s"
    )


def measure_search(solver: boggle.Solver, name: str, runs: int, scale: float) -> None:
    allowed, target = SEARCHES[name]
    shape, seconds = tuple(map(int, name.split("x"))), allowed * scale
    start = time.perf_counter()
    scores = [
        boggle.best_board(shape=shape, seconds=seconds, seed=seed, solver=solver).score
        for seed in range(runs)
    ]
    print(
        f"best_board {name} in {(time.perf_counter() - start) / runs:.2f} s:"
        f" reached {target:,} in {sum(score >= target for score in scores)} of {runs},"
        f" scores {sorted(scores)}"
    )


def measure_proof(solver: boggle.Solver, name: str, most_seconds: float) -> None:
    """Run a proof on one thread. If time runs out, the classes done are a fair sample."""
    start = time.perf_counter()

    def stop_in_time(done: int, total: int) -> None:
        if (seconds := time.perf_counter() - start) > most_seconds and 0 < done < total:
            hours = seconds * total / done / 3600
            raise TimeoutError(f"{done:,} of {total:,} classes, so about {hours:,.1f} hours")

    shape = tuple(map(int, name.split("x")))
    try:
        boards = boggle.boards_reaching(
            PROOFS[name], shape=shape, solver=solver, workers=1, progress=stop_in_time
        )
        result = f"{len(boards)} boards, adding up to {sum(each.score for each in boards):,}"
    except TimeoutError as sample:
        result = str(sample)
    print(f"boards_reaching {name} in {time.perf_counter() - start:.1f} s: {result}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", help="a word file")
    parser.add_argument("--runs", type=int, default=10, help="seeds for each case")
    parser.add_argument("--shapes", nargs="*", choices=SEARCHES, default=list(SEARCHES))
    parser.add_argument("--scale", type=float, default=1, help="multiplies best_board's seconds")
    parser.add_argument("--proofs", nargs="*", choices=PROOFS, default=["3x3"])
    parser.add_argument("--proof-seconds", type=float, default=600, help="then it estimates")
    options = parser.parse_args()
    solver = boggle.Solver(options.words)
    boggle.find_board(solver=solver)  # The first call imports NumPy.
    for order in ORDERS:
        measure_order(solver, order, options.runs)
    for name in options.shapes:
        measure_search(solver, name, options.runs, options.scale)
    for name in options.proofs:
        measure_proof(solver, name, options.proof_seconds)


if __name__ == "__main__":
    main()

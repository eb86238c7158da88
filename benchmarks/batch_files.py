"""Time `boggle batch` against `score_many` on the same boards, and report its peak memory.

Run `python benchmarks/batch_files.py`, on Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

ROUTES = [
    ("txt", "csv"),
    ("txt", "parquet"),
    ("parquet", "parquet"),
    ("parquet", "csv"),
    ("csv", "csv"),
]


def prepare(folder: Path, count: int, workers: int) -> float:
    """Write the input files, and return the seconds that `score_many` takes on their boards."""
    import pyarrow.parquet

    import boggle

    codes = boggle.roll_many(count, seed=1).codes()
    text = "\n".join(codes) + "\n"
    (folder / "boards.txt").write_text(text)
    (folder / "boards.csv").write_text("board\n" + text)
    table = pyarrow.table({"board": codes})
    pyarrow.parquet.write_table(table, folder / "boards.parquet")
    solver = boggle.Solver()
    start = time.perf_counter()
    solver.score_many(table["board"], workers=workers)
    return time.perf_counter() - start


def run_batch(source: Path, output: Path, workers: int) -> tuple[float, float]:
    """Return the command's seconds, start-up included, and its peak memory in megabytes."""
    command = [sys.executable, "-m", "boggle", "batch", source, "-o", output]
    start = time.perf_counter()
    with subprocess.Popen([*command, f"--workers={workers}"]) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"boggle batch failed on {source.name}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - start, peak_bytes / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000_000)
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A child's peak memory starts at its parent's, so this process must stay small.
        with ProcessPoolExecutor(1) as pool:
            baseline = pool.submit(prepare, folder, options.count, options.workers).result()
        print(f"{'score_many':20}{options.count / baseline:12,.0f} boards/s")
        for source, to in ROUTES:
            output = folder / f"scores.{to}"
            seconds, megabytes = run_batch(folder / f"boards.{source}", output, options.workers)
            print(
                f"{f'{source} to {to}':20}{options.count / seconds:12,.0f} boards/s"
                f"{baseline / seconds:6.0%}{megabytes:6.0f} MB"
            )


if __name__ == "__main__":
    main()

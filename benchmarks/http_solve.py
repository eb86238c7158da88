"""Drive `POST /api/v1/solve` with wrk over varied boards, against a server on the loopback.

Run: python benchmarks/http_solve.py [--seconds 10] [--connections 16] [--dice new]
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import boggle

TARGET_PER_SECOND = 1_000
BOARDS = 10_000

SCRIPT = """
local requests, turn = {}, 0

function init(args)
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function done(summary, latency)
  local e = summary.errors
  print(summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e3,
        latency:percentile(99) / 1e3, e.connect + e.read + e.write + e.status + e.timeout)
end
"""


def drive(url: str, folder: Path, seconds: int, connections: int) -> list[float]:
    """Requests a second, the median and 99th percentile in milliseconds, and the failures."""
    load = ["-t1", f"-c{connections}", f"-d{seconds}s", "-s", "solve.lua"]
    command = ["wrk", *load, f"{url}/api/v1/solve", "--", "bodies.jsonl"]
    report = subprocess.check_output(command, cwd=folder, text=True)
    return [float(figure) for figure in report.splitlines()[-1].split()]


def main() -> int:
    """Print the figures; the status is 1 if a request failed or the target was missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--connections", type=int, default=16)
    parser.add_argument("--dice", default="new")
    options = parser.parse_args()
    if shutil.which("wrk") is None:
        sys.exit("this benchmark needs wrk on PATH")

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        codes = boggle.roll_many(BOARDS, dice=options.dice, seed=1).codes()
        bodies = "".join(json.dumps({"board": code}) + "\n" for code in codes)
        (folder / "bodies.jsonl").write_text(bodies)
        (folder / "solve.lua").write_text(SCRIPT)

        serve = [sys.executable, "-m", "boggle", "serve", "--port", "0", "--data", "rooms.db"]
        with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                url = server.stdout.readline().split()[-1]
                # The first second loads the dictionary, and is not counted.
                drive(url, folder, 1, 1)
                rate, median, p99, failed = drive(url, folder, options.seconds, options.connections)
            finally:
                server.terminate()

    print(f"{rate:,.0f} requests a second (target {TARGET_PER_SECOND:,}), {failed:.0f} failed")
    print(f"median {median:.1f} ms, 99th percentile {p99:.1f} ms")
    return int(failed > 0 or rate < TARGET_PER_SECOND)


if __name__ == "__main__":
    sys.exit(main())

"""Running the command, or some Python, in a process of its own."""

import subprocess
import sys
import textwrap

BOGGLE = [sys.executable, "-m", "boggle"]


def run(command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def run_boggle(*arguments, **options):
    return run([*BOGGLE, *map(str, arguments)], **options)


def run_python(code, **options):
    """Return what the code prints. It must succeed, and print no error."""
    done = run([sys.executable, "-c", textwrap.dedent(code)], **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout

"""Closed pipes and closed standard streams give no false success, and text stays text."""

import json
import os
import subprocess
import sys
import textwrap
from contextlib import contextmanager

import pytest

from support.processes import BOGGLE, run, run_boggle

CLEAR_SCREEN = "\x1b[2J\x9b2J\u202e"


@contextmanager
def pipe_without_a_reader():
    reading, writing = os.pipe()
    os.close(reading)
    try:
        yield writing
    finally:
        os.close(writing)


def run_with(arguments, *, unbuffered="", **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    command = [*BOGGLE, *arguments.split()]
    return subprocess.run(command, env=environment, encoding="utf-8", timeout=120, **streams)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("arguments", "status"),
    [(f"roll --count {10**15} --seed 1", 0), ("check ea/st eat", 0), ("check ea/st zoo --json", 1)],
)
def test_the_results_reader_may_leave_but_no_stays_no(arguments, status, unbuffered):
    with pipe_without_a_reader() as pipe:
        done = run_with(arguments, stdout=pipe, unbuffered=unbuffered)
    assert (done.returncode, done.stderr) == (status, "")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_the_work_goes_on_when_the_notes_reader_leaves(tmp_path, unbuffered):
    (tmp_path / "bad.txt").write_text("ea/st\n" + "ea/s\n" * 3)
    with pipe_without_a_reader() as pipe:
        options = {"stdout": pipe, "stderr": pipe, "unbuffered": unbuffered, "cwd": tmp_path}
        assert run_with("batch bad.txt --skip-bad -o out.csv", **options).returncode == 0
        assert run_with("batch bad.txt -o none.csv", **options).returncode == 2
    assert (tmp_path / "out.csv").read_text().splitlines()[1].startswith("ea/st,")


@pytest.mark.posix
@pytest.mark.parametrize(
    ("arguments", "descriptor", "status", "message"),
    [
        ("solve -", 0, 2, "error: the input is empty\n"),
        ("solve ea/st", 1, 2, "error: cannot write: Bad file descriptor\n"),
        ("roll --json", 1, 2, "error: cannot write: Bad file descriptor\n"),
        ("--version", 1, 2, "error: cannot write: Bad file descriptor\n"),
        ("solve ea/s", 2, 2, ""),
        ("solve ea/st", 0, 0, ""),
    ],
)
def test_a_closed_stream_fails_only_where_it_is_needed(arguments, descriptor, status, message):
    done = run_with(arguments, preexec_fn=lambda: os.close(descriptor))
    assert (done.returncode, done.stderr) == (status, message)
    assert "error" not in done.stdout


@pytest.mark.linux
@pytest.mark.parametrize("arguments", ["roll --json", "check ea/st eat"])
def test_a_full_disk_is_a_failure(arguments):
    with open("/dev/full", "wb") as full:
        done = run_with(arguments, stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "cannot write: No space" in done.stderr


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(platform, status):
    code = f"""
        import errno, io, sys, types
        from boggle._cli import streams
        from boggle._cli.main import main

        class Pipe(io.RawIOBase):
            def writable(self): return True
            def write(self, data): raise OSError(errno.EINVAL, "Invalid argument")

        class System(types.ModuleType):
            platform = {platform!r}
            def __getattr__(self, name): return getattr(sys, name)
            def __setattr__(self, name, value): setattr(sys, name, value)

        sys.stdout = original = io.TextIOWrapper(Pipe())
        streams.sys = System("sys")
        sys.argv[1:] = ["roll", "--json"]
        main()
    """
    assert run([sys.executable, "-c", textwrap.dedent(code)]).returncode == status


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "ea/st", "{}"],
        ["score-round", "ea/st", "-p", "A{}: eat z{}", "-p", "B:"],
        ["solve", "ea/st", "-d", "{}"],
        ["roll", "--json", "--seed", "{}"],
        ["simulate", "9", "--seed", "{}"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_escape_codes_are_spelt_out(arguments):
    done = run_boggle(*(argument.replace("{}", CLEAR_SCREEN) for argument in arguments))
    shown = done.stdout + done.stderr
    assert "1b[2J" in shown
    assert shown.replace("\n", "").isprintable()


def test_json_keeps_the_text_that_it_escapes():
    done = run_boggle("roll", "--json", "--seed", CLEAR_SCREEN)
    assert json.loads(done.stdout)["seed"] == CLEAR_SCREEN

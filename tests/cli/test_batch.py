import gzip
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pyarrow
import pyarrow.parquet
import pytest

COMMAND = [sys.executable, "-m", "boggle", "batch", "--dictionary", "words.txt"]
HEADER = "board,score,word_count,longest\n"


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("eat\nsea\neast\nquiet\n")
    (tmp_path / "boards.txt").write_text("ea/st\nqite\n")


def batch(arguments, piped=b"", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": piped} | options
    done = subprocess.run([*COMMAND, *arguments.split()], **options)
    return done.returncode, (done.stdout or b"").decode(), (done.stderr or b"").decode()


def test_a_file_is_scored_in_silence(tmp_path):
    assert batch("boards.txt -o scores.csv") == (0, "", "")
    assert (tmp_path / "scores.csv").read_text() == HEADER + "ea/st,3,3,4\nqite,2,1,5\n"


def test_a_gzipped_pipe_goes_to_standard_output_with_the_options_applied():
    piped = gzip.compress(b"id;Grid\n007;east\n008;qiet\n")
    result = batch("- --format csv --column grid --shape 1x4 --q q --min-length 4", piped)
    assert result == (0, "id,grid,score,word_count,longest\n007,east,1,1,4\n008,qiet,0,0,0\n", "")


def test_parquet_is_read_from_a_pipe(tmp_path):
    pyarrow.parquet.write_table(pyarrow.table({"board": ["east"]}), "boards.parquet")
    piped = (tmp_path / "boards.parquet").read_bytes()
    assert batch("- --format parquet", piped) == (0, HEADER + "east,3,3,4\n", "")


def test_json_gives_an_object_a_line():
    _, out, _ = batch("- --json --words", b"qite")
    path = [[0, 0], [0, 1], [1, 1], [1, 0]]
    assert json.loads(out) == {"board": "qite", "score": 2, "word_count": 1, "longest": 5} | {
        "words": [{"text": "quiet", "points": 2, "path": path}]
    }


def test_skipped_rows_are_reported_and_counted():
    status, out, err = batch("- --skip-bad", b"abc\neast\n12\n")
    assert (status, out) == (0, HEADER + "east,3,3,4\n")
    assert "line 1" in err
    assert "line 3" in err
    assert "2 bad rows" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("words.txt", "words.txt, line 1"),
        ("absent.txt", "absent.txt"),
        ("-", "empty"),
        (".", "directory"),
        ("boards.txt -o .", "directory"),
        ("boards.txt -o newdir/", "directory"),
        ("boards.txt --no-paths", "--words"),
        ("boards.txt -o absent/scores.csv", "absent/scores.csv"),
        ("boards.txt -o ./boards.txt", "overwrite"),
        ("boards.txt -o scores.csv --json", ".jsonl"),
    ],
)
def test_bad_input_gets_one_line_and_no_output(arguments, cause):
    status, out, err = batch(arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert sorted(os.listdir()) == ["boards.txt", "words.txt"]


def test_appending_to_the_input_is_refused():
    with open("boards.txt", "ab") as same:
        status, _, err = batch("boards.txt", stdout=same)
    assert status == 2
    assert "overwrite" in err


@pytest.mark.parametrize("name", ["scores.csv", "scores.parquet"])
@pytest.mark.posix
def test_a_full_disk_leaves_the_earlier_file(tmp_path, name):
    import resource

    (tmp_path / name).write_text("earlier")
    status, _, err = batch(
        f"- -o {name}",
        b"east\n" * 50_000,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert (status, err.count("\n")) == (2, 1)
    assert name in err
    assert (tmp_path / name).read_text() == "earlier"
    assert len(os.listdir()) == 3


def signalled_midway(name, handling):
    with subprocess.Popen(
        [*COMMAND, "-", "-o", "scores.csv"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.Signals[name], handling),
    ) as process:
        process.stdin.write(b"ea/st\n" * 500_000)
        assert len(os.listdir()) == 4
        process.send_signal(signal.Signals[name])
        assert process.communicate()[1] == b""
    assert len(os.listdir()) == 3
    return process.returncode


@pytest.mark.posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", -15), ("SIGHUP", -1)])
def test_a_signal_leaves_the_earlier_file(tmp_path, name, status):
    (tmp_path / "scores.csv").write_text("earlier")
    assert signalled_midway(name, signal.SIG_DFL) == status
    assert (tmp_path / "scores.csv").read_text() == "earlier"


@pytest.mark.posix
def test_a_hangup_that_is_ignored_stays_ignored(tmp_path):
    (tmp_path / "scores.csv").write_text("earlier")
    assert signalled_midway("SIGHUP", signal.SIG_IGN) == 0
    assert (tmp_path / "scores.csv").read_text().count("\n") == 500_001


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("output", ["-", pytest.param("/dev/stdout", marks=pytest.mark.posix)])
def test_a_reader_that_leaves_ends_the_run_quietly(closed_pipe, output):
    assert batch(f"boards.txt -o {output}", stdout=closed_pipe) == (0, "", "")


def test_the_file_is_written_though_nobody_reads_the_notes(tmp_path, closed_pipe):
    streams = {"stdout": closed_pipe, "stderr": closed_pipe}
    unbuffered = os.environ | {"PYTHONUNBUFFERED": "1"}
    assert batch("- --skip-bad -o out.csv", b"abc\neast\n", env=unbuffered, **streams)[0] == 0
    assert (tmp_path / "out.csv").read_text() == HEADER + "east,3,3,4\n"


def test_the_options_settle_how_a_file_is_read_and_what_is_written():
    result = batch("- --grids --flat --no-paths", b"qi\nte\n")
    assert result == (0, "board_index,board,text,points\n0,qi/te,quiet,2\n", "")
    _, out, _ = batch("- --format csv --no-quotes --json", b'n,board\n"x",east\n')
    assert json.loads(out)["n"] == '"x"'


def on_a_terminal(stream, arguments, piped=b""):
    """Return what a terminal that is the named stream is sent."""
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    status, _, _ = batch(arguments, piped, env=environment, **{stream: terminal})
    os.set_blocking(screen, False)
    shown = b""
    with suppress(BlockingIOError):
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(terminal)
    os.close(screen)
    assert status == 0
    return shown


@pytest.mark.linux
def test_a_terminal_gets_a_progress_bar():
    assert b"2 boards" in on_a_terminal("stderr", "boards.txt")


@pytest.mark.linux
def test_a_terminal_does_not_obey_a_cell():
    shown = on_a_terminal("stdout", "- --format csv", "note,board\n\x1b[2J\x9b,east\n".encode())
    assert shown.endswith(b"\r\n\\x1b[2J\\x9b,east,3,3,4\r\n")

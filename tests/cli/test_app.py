"""How every command starts and ends."""

import json
import signal
import subprocess
from importlib.metadata import version

import pytest

from support.processes import BOGGLE, run_boggle, run_python


def test_version():
    assert run_boggle("--version").stdout.startswith(f"boggle {version('boggle-engine')} ")


@pytest.mark.parametrize(
    "command", ["roll", "solve", "check", "batch", "simulate", "best", "score-round", "serve"]
)
def test_help_has_an_example(command):
    assert run_boggle(command, "--help").stdout.count(f"boggle {command}") >= 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve pers latg sine ter", "row 4"),
        ("solve missing.txt", "missing.txt: No such file"),
        ("solve --file .", "directory"),
        ("solve east --dictionary englsh", "english, common"),
        ("solve east --dictionary=", "'': No such word file"),
        ("solve east --rules small", "standard, big"),
        ("solve east --points 3", "3=100,4=400"),
        ("solve east --points 3=1,3=2", "two values for '3'"),
        ("solve east --points 03=1,3=2", "not '03=1'"),
        ("simulate 5 --count 7", "not both"),
        ("roll --language klingon", "german"),
        ("roll --language turkish", "--dice FILE"),
        ("roll --dice missing.txt", "neither a file nor one of new"),
        ("roll --shape 3x3", "--dice"),
        ("solve east --shape 2by2", "3x4"),
        ("solve east --seed 1", "for a roll"),
        ("solve east --path zoo", "not on the board"),
        ("check east", "a board and then a word"),
        ("roll --vowels 16", "from 0 to 15"),
        ("roll --vowels 16 --count 2 --json", "from 0 to 15"),
        ("roll --vowels many", "4-6"),
        ("score-round east", "--player"),
        ("score-round east -p sea", "A: eat sea"),
        ("score-round east -p A:sea -p A:tea", "two players are called 'A'"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, cause):
    done = run_boggle(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_the_commands_start_without_the_slow_imports():
    loaded = run_python("import boggle._cli.app, sys; print(*sys.modules)")
    assert {"numpy", "pyarrow", "pydantic", "chardet"}.isdisjoint(loaded.split())


def endless_rolls():
    command = [*BOGGLE, "roll", "--count", str(10**15), "--seed", "1"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_patterns_in_arguments_are_not_expanded_on_windows(tmp_path):
    (tmp_path / "ab").touch()
    code = """
        import os, sys, types, typer.core
        from boggle._cli.main import main
        typer.core.os = types.SimpleNamespace(**{**vars(os), "name": "nt"})
        sys.argv[1:] = ["roll", "--json", "--seed", "a*"]
        main()
    """
    assert json.loads(run_python(code, cwd=tmp_path))["seed"] == "a*"


@pytest.mark.posix
def test_ctrl_c_is_status_130():
    with endless_rolls() as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)

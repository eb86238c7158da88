"""Results go to standard output; notes and progress go to standard error."""

import io
import json
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WIDTH_IN_A_PIPE = 80


def prepare_streams() -> None:
    """Write UTF-8 whatever the locale, and never fail on a character."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def note(message: str) -> None:
    print(message, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def line_width() -> int:
    return min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else _WIDTH_IN_A_PIPE


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@contextmanager
def progress_bar() -> Iterator[Callable[[int, float | None], None]]:
    """Give a function of the boards done and the total, or `None` if that is unknown.

    It draws a bar with the rate and the time left on a terminal, and nothing in a pipe.
    """
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,.0f} boards, {task.fields[rate]:,.0f} a second"),
        progress.TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None, rate=0)

        def show(done: int, total: float | None) -> None:
            bar.update(task, completed=done, total=total, rate=done / (bar.tasks[0].elapsed or 1))

        yield show

"""Results go to standard output; notes and progress go to standard error."""

import json
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from boggle._cli.streams import discard

_PIPE_WIDTH = 80
# Control characters, other line ends, and the marks that reverse the text after them.
_CONTROLS = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def printable(text: str) -> str:
    r"""Spell out the control characters in a user's text, as in `\x1b`."""
    return re.sub(_CONTROLS, lambda found: found[0].encode("unicode_escape").decode(), text)


def note(message: str) -> None:
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:  # The work goes on though nobody reads the notes.
        discard(sys.stderr)


def print_json(value: object) -> None:
    text = json.dumps(value, ensure_ascii=False)
    print(re.sub(_CONTROLS, lambda found: f"\\u{ord(found[0]):04x}", text))


def line_width() -> int:
    return min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else _PIPE_WIDTH


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@contextmanager
def progress_bar(items: str = "boards") -> Iterator[Callable[[int, float | None], None]]:
    """Give a function of the items done and the total, or `None` if that is unknown.

    It draws a bar with the rate and the time left on a terminal, and nothing in a pipe.
    """
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.TextColumn(f"{{task.completed:,.0f}} {items}, {{task.fields[rate]}} a second"),
        progress.TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    with progress.Progress(
        *columns, console=console, transient=True, redirect_stdout=False, speed_estimate_period=3600
    ) as bar:
        task = bar.add_task("", total=None, rate=0)

        def show(done: int, total: float | None) -> None:
            rate = done / (bar.tasks[0].elapsed or 1)
            bar.update(
                task, completed=done, total=total, rate=f"{rate:,.{0 if rate >= 10 else 2}f}"
            )

        yield show

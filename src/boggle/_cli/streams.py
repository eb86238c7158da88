"""The standard streams, and what it means for one of them to be closed."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO


def prepare_streams() -> None:
    """Write UTF-8 whatever the locale, and never fail on a character."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Reopen a closed stream read-only: no file then takes its descriptor, and writes fail.
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDONLY), mode))
        if mode == "w" and isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def is_closed_pipe(error: BaseException | None) -> bool:
    """Say whether a write failed because nobody reads the pipe any more."""
    number = getattr(error, "errno", None)
    is_windows = sys.platform == "win32" and getattr(error, "filename", None) is None
    return number == errno.EPIPE or (is_windows and number == errno.EINVAL)


def discard(stream: TextIO) -> None:
    """Send a failed stream's further output to the null device, so that Python exits quietly."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def reader_may_leave() -> Iterator[None]:
    """Ignore a closed pipe, where what the block prints is not the command's only result."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        discard(sys.stdout)

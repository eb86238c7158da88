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
        if getattr(sys, name) is None:  # It takes the free descriptor, and cannot be written.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDONLY), mode))
        if mode == "w" and isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def is_closed_pipe(error: BaseException | None) -> bool:
    """Say whether a write failed because nobody reads the pipe any more."""
    number = getattr(error, "errno", None)
    is_windows = sys.platform == "win32" and getattr(error, "filename", None) is None
    return number == errno.EPIPE or (is_windows and number == errno.EINVAL)


def discard(stream: TextIO) -> None:
    """Drop what a stream that has failed is given from now on, so that Python exits quietly."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def reader_may_leave() -> Iterator[None]:
    """Go on after the block though its output was not read, since that is not the result."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        discard(sys.stdout)

"""Output that appears whole or not at all."""

import errno
import os
import shutil
import signal
import stat
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

_STOP_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def write_whole(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """Give a file that takes the place of `path` only if the block ends without an exception.

    An earlier file's permissions stay, and its other hard links keep the old contents. A device, a
    named pipe or a descriptor such as `/dev/stdout` cannot be replaced, so it is written directly.
    """
    name = os.fspath(path)
    if os.path.basename(name) in ("", os.curdir, os.pardir):
        raise IsADirectoryError(errno.EISDIR, "that is a directory: name a file in it", name)
    try:
        earlier = os.stat(name)
    except FileNotFoundError:
        earlier = None
    target = os.path.realpath(name)  # A link keeps pointing at the file.
    partial = os.path.join(os.path.dirname(target), f".boggle-{os.urandom(4).hex()}.partial")
    try:
        if earlier and (descriptor := _descriptor_named(name)) is not None:
            with open(descriptor, "wb", closefd=False) as file:
                yield file
        elif earlier and not stat.S_ISREG(earlier.st_mode):
            with open(name, "wb") as file:
                yield file
        elif earlier and not os.access(name, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), name)
        else:
            with _removed_afterwards(partial):
                with open(partial, "xb") as file:
                    if earlier:
                        _make_alike(partial, target, earlier)
                    yield file
                os.replace(partial, target)
    except OSError as error:
        if error.errno and error.filename in (None, partial):
            raise OSError(error.errno, error.strerror, name) from None
        raise


def _descriptor_named(name: str) -> int | None:
    """Return the descriptor that an existing path leads to. Opening it anew would erase a log."""
    folders = {os.path.realpath(folder) for folder in ("/dev/fd", "/proc/self/fd")}
    while True:
        folder, last = os.path.split(name)
        if os.path.realpath(folder) in folders:
            return int(last)
        if not os.path.islink(name):
            return None
        name = os.path.join(folder, os.readlink(name))


def _make_alike(partial: str, target: str, earlier: os.stat_result) -> None:
    """Give a new file the earlier one's access, as far as the system allows."""
    with suppress(OSError):  # Some file systems have no permissions.
        shutil.copymode(target, partial)
    if sys.platform != "win32":
        with suppress(OSError):  # Only root may give a file away.
            os.chown(partial, -1, earlier.st_gid)
            os.chown(partial, earlier.st_uid, -1)


@contextmanager
def _removed_afterwards(partial: str) -> Iterator[None]:
    """Remove a file when the block ends, or when a signal ends the process before that."""

    def remove() -> None:
        with suppress(FileNotFoundError):
            os.remove(partial)

    def stop(number: int, frame: object) -> None:
        with suppress(OSError):
            remove()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    # A program's own handlers stay, and so does what `nohup` ignores.
    is_main = threading.current_thread() is threading.main_thread()
    fatal = [each for each in _STOP_SIGNALS if is_main and signal.getsignal(each) is signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, stop)
    try:
        yield
    finally:
        try:
            remove()
        finally:
            for number in fatal:
                signal.signal(number, signal.SIG_DFL)

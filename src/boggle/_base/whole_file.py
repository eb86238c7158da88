"""Output that appears whole or not at all."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory
from typing import IO


@contextmanager
def write_whole(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """Give a file that takes the place of `path` only if the block ends without an exception.

    An earlier file's permissions stay. A device, a pipe or `/dev/stdout` cannot be replaced, so it
    is appended to.
    """
    name = os.fspath(path)
    if os.path.basename(name) in ("", os.curdir, os.pardir):
        raise IsADirectoryError(errno.EISDIR, "that is a directory: name a file in it", name)
    target = os.path.realpath(name)  # A link keeps pointing at the file.
    is_stream = re.match(r"/dev/(std(out|err)$|fd/)|/proc/", name) or os.path.islink(target)
    try:
        if is_stream or (os.path.exists(name) and not os.path.isfile(name)):
            with open(name, "ab") as file:
                yield file
            return
        if os.path.exists(name) and not os.access(name, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), name)
        with TemporaryDirectory(".partial", ".boggle-", os.path.dirname(target)) as folder:
            with open(partial := os.path.join(folder, "new"), "wb") as file:
                yield file
            with suppress(OSError):  # There may be no earlier file. Only root may give one away.
                shutil.copymode(target, partial)
                if sys.platform != "win32":
                    os.chown(partial, -1, os.stat(target).st_gid)
                    os.chown(partial, os.stat(target).st_uid, -1)
            os.replace(partial, target)
    except OSError as error:
        if error.errno and ".boggle-" in str(error.filename or ".boggle-"):
            raise OSError(error.errno, error.strerror, name) from None
        raise

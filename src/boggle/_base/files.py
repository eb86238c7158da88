"""Users' files, opened: unpacked if they are gzipped, and decoded."""

import codecs
import gzip
import io
import os
import stat
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import IO, Any, BinaryIO, NamedTuple

from boggle._base.errors import BoggleError, quoted
from boggle._base.importing import importing

Source = str | os.PathLike[str] | BinaryIO

# Room for the largest board, or a list of five million words, on one line.
MAX_LINE_LENGTH = 64_000_000
_BLOCK_SIZE = 1 << 20
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

# No text holds a NUL, so one marks the place of bytes that cannot be decoded.
codecs.register_error("boggle.nul", lambda fault: ("\0", fault.end))


class Encoding(NamedTuple):
    """The one that the user named, or else those that a file may have beside Unicode's.

    Only words show which old encoding they are in. A board's letters need `code_pages`.
    """

    name: str | None = None
    code_pages: Sequence[str] | None = None

    def of(self, sample: bytes) -> str | None:
        if self.name:
            return self.name
        # chardet is slow to load, and a few stray bytes make it misread all the rest of UTF-8.
        valid = sample.decode(errors="ignore")
        strays = len(sample) - len(valid.encode())
        if len(valid) - len(valid.encode("ascii", "ignore")) >= strays and 0 not in sample:
            return "utf-8"
        with importing:
            import chardet

        found = chardet.detect(
            sample,
            max_bytes=len(sample) + 1,
            include_encodings=None if self.code_pages is None else [*_UNICODE, *self.code_pages],
            no_match_encoding=[*(self.code_pages or ()), "utf-8"][0],
        )["encoding"]
        return "utf-8" if found == "ascii" else found


class InputFile(NamedTuple):
    name: str  # What messages call it.
    error: type[BoggleError]
    stored: BinaryIO
    unpacked: "io.BufferedReader[Any]"
    closing: ExitStack

    def fraction_read(self) -> float | None:
        size = regular_size(self.stored)
        return min(self.stored.tell() / size, 1.0) if size else None

    def read_text(self, encoding: Encoding, max_bytes: int, may_be_empty: bool = False) -> str:
        r"""Return the whole text, with "\n" for each line end."""
        if len(data := self.unpacked.read(max_bytes + 1)) > max_bytes:
            raise self.error(f"{self.name} holds more than the limit of {max_bytes:,} bytes")
        reader = TextReader(self, io.BytesIO(data), data, encoding)
        text = "".join(iter(reader.read_block, ""))
        if not may_be_empty and (not text or text.isspace()):
            raise self.error(f"{self.name} is empty")
        return text

    def stream_text(self, encoding: Encoding, newline: str | None = None) -> "TextReader":
        """Read text of any size, whose start shows its encoding. `newline` is as for `open`."""
        return TextReader(self, self.unpacked, self.unpacked.peek(), encoding, newline)


class TextReader:
    """Gives whole lines, and then an empty text. `line` is the number of the next one."""

    def __init__(
        self,
        file: InputFile,
        data: IO[bytes],
        sample: bytes,
        encoding: Encoding,
        newline: str | None = None,
    ) -> None:
        self.name, self._error, self.line = file.name, file.error, 1
        if (found := encoding.of(sample)) is None:
            raise self._error(f"{self.name} is a binary file: save it as plain text")
        self._encoding = found
        try:
            self._text = io.TextIOWrapper(data, self._encoding, "boggle.nul", newline)
        except LookupError:
            raise self._error(f"{quoted(found)} is not an encoding, such as cp1252") from None
        file.closing.callback(self._text.detach)

    def read_first_lines(self, count: int) -> list[str]:
        lines = list(islice(iter(self.read_line, ""), count))
        if not "".join(lines).strip():
            raise self._error(f"{self.name} is empty")
        return lines

    def read_block(self) -> str:
        return self.read_line(self._text.read(_BLOCK_SIZE))

    def read_line(self, before: str = "") -> str:
        """Return what is given, and the rest of its last line."""
        last = self._text.readline(MAX_LINE_LENGTH + 1)
        text = (before + last).removeprefix("\ufeff").replace("\n\ufeff", "\n")  # Of joined files.
        if "\0" in text:
            raise self._error(
                f"{self.name}, line {self.line + _count_lines(text[: text.index(chr(0))])}: this is"
                f" not text in {self._encoding}; name the file's encoding (encoding=, --encoding)"
            )
        if len(last) > MAX_LINE_LENGTH:
            raise self._error(
                f"{self.name}, line {self.line + _count_lines(before)}: "
                f"the line is longer than the limit of {MAX_LINE_LENGTH:,} characters"
            )
        text += "\n" if text and text[-1] not in "\r\n" else ""
        self.line += _count_lines(text)
        return text


@contextmanager
def open_input(source: Source, error: type[BoggleError]) -> Iterator[InputFile]:
    """Open a path, or take a binary file, which messages call "the input"."""
    with ExitStack() as stack:
        if isinstance(source, str | os.PathLike):
            if os.path.isdir(name := os.fsdecode(source)):
                raise error(f"{name} is a directory: name a file in it")
            stored: Any = stack.enter_context(open(name, "rb"))
        elif hasattr(source, "readinto"):
            name, stored = "the input", source
        else:
            raise TypeError(f"expected the path of a file, not {type(source).__name__}")
        try:
            unpacked = io.BufferedReader(stored, _BLOCK_SIZE)
            stack.callback(unpacked.detach)  # A caller's own file stays open.
            if unpacked.peek().startswith(b"\x1f\x8b"):
                unpacked = io.BufferedReader(gzip.open(unpacked), _BLOCK_SIZE)  # noqa: SIM115
            yield InputFile(name, error, stored, unpacked, stack)
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise error(f"{name} is a damaged gzip file, or was cut short: get it again") from None


def read_text(
    source: Source,
    error: type[BoggleError],
    encoding: Encoding,
    max_bytes: int,
    may_be_empty: bool = False,
) -> str:
    with open_input(source, error) as file:
        return file.read_text(encoding, max_bytes, may_be_empty)


def regular_size(file: IO[bytes]) -> int | None:
    """Return the size of a file on a disk, or `None` for a pipe, a device or one in memory."""
    try:
        status = os.fstat(file.fileno())
    except OSError:  # A file in memory has no descriptor.
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def _count_lines(text: str) -> int:
    count = text.count("\n")
    return count + text.count("\r") - text.count("\r\n") if "\r" in text else count

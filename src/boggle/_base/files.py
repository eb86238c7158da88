"""The one text decoder: every reader gets the same text from a file, however it was saved."""

import codecs
import os
import re
import stat
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from typing import IO, BinaryIO

from boggle._base.errors import BoggleError, BoggleWarning
from boggle._base.importing import importing

Source = str | os.PathLike[str] | BinaryIO

# Room for the largest board, or a list of five million words, on one line.
MAX_LINE_LENGTH = 64_000_000
_CHUNK_BYTES = 1 << 20
_GZIP_MAGIC = b"\x1f\x8b"
_SAVE_AS_TEXT = "save it as plain text in UTF-8"

# The mark of little-endian UTF-32 begins with that of UTF-16, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"{\\rtf": "a rich text document",
    b"%PDF-": "a PDF document",
    b"PAR1\x15": "a Parquet file",
    b"\xfd7zXZ": "compressed with xz",
    b"\x28\xb5\x2f\xfd": "compressed with Zstandard",
}
_CONTROL_CHARACTER = "[\0-\x08\x0e-\x19\x1c-\x1f]"
# An accented Latin letter in UTF-8. In Windows-1252 it is "Ã" and a sign, which nobody writes.
_UTF8_LETTER = b"\xc3[\x80-\xbf]"


class TextBlocks:
    """A file's text in large blocks of whole lines, each block ending with a line end.

    It can be iterated once. `name` is what messages call the file.
    """

    def __init__(
        self,
        file: BinaryIO,
        name: str,
        error: type[BoggleError],
        max_bytes: int | None,
        keep_line_ends: bool,
        may_be_empty: bool,
    ) -> None:
        self.name = name
        self._bytes = _CountedBytes(file)
        self._error = error
        self._max_bytes = max_bytes
        self._keep_line_ends = keep_line_ends
        self._may_be_empty = may_be_empty
        self._size = regular_size(file)
        self._line = 1  # The line on which the text decoded so far ends.

    @property
    def fraction_read(self) -> float | None:
        """How much of the file has been read, from 0 to 1, or `None` for a pipe."""
        return min(self._bytes.count / self._size, 1.0) if self._size else None

    def __iter__(self) -> Iterator[str]:
        is_blank = True
        for block in self._whole_lines():
            is_blank = is_blank and block.isspace()
            if "\r" in block and not self._keep_line_ends:
                block = block.replace("\r\n", "\n").replace("\r", "\n")
            yield block
        if is_blank and not self._may_be_empty:
            raise self._error(f"{self.name} is empty")

    def _whole_lines(self) -> Iterator[str]:
        unfinished: list[str] = []
        length = 0
        for text in self._decoded():
            end = max(text.rfind("\n"), text.rfind("\r")) + 1
            first_end = re.search("[\r\n]", text) if end else None
            length += first_end.start() if first_end else len(text)
            if length > MAX_LINE_LENGTH:
                raise self._error(
                    f"{self.name}, line {self._line - _count_line_ends(text)}: "
                    f"the line is longer than the limit of {MAX_LINE_LENGTH:,} characters"
                )
            if end:
                block = "".join([*unfinished, text[:end]])
                unfinished, length = [text[end:]], len(text) - end
                yield block
            else:
                unfinished.append(text)
        # DOS programs end a file with Ctrl-Z.
        if last := "".join(unfinished).removesuffix("\x1a"):
            yield last + "\n"

    def _decoded(self) -> Iterator[str]:
        """Yield pieces of text, never parting a CR from the LF that follows it."""
        held = ""
        for number, piece in enumerate(self._in_its_encoding()):
            text = held + piece.replace("\ufeff", "")
            held = "\r" if text.endswith("\r") else ""
            text = text.removesuffix(held)
            if "\0" in text or (number == 0 and re.search(_CONTROL_CHARACTER, text[:4096])):
                raise self._error(f"{self.name} is a binary file, not text: {_SAVE_AS_TEXT}")
            self._line += _count_line_ends(text)
            yield text
        yield held

    def _in_its_encoding(self) -> Iterator[str]:
        chunks = self._contents()
        head = next(chunks, b"")
        for magic, kind in _OTHER_FORMATS.items():
            if head.startswith(magic):
                raise self._error(f"{self.name} is {kind}, not text: {_SAVE_AS_TEXT}")
        declared = _evident_encoding(head)
        encoding = declared or "UTF-8"
        decoder = codecs.getincrementaldecoder(encoding)()
        is_ascii = declared is None  # While it is, the file may yet prove to be Windows-1252.
        chunks = chain([head], chunks, [b""])
        for chunk in chunks:
            try:
                text = decoder.decode(chunk, final=not chunk)
            except UnicodeDecodeError as fault:
                before = fault.object[: fault.start]
                if is_ascii and before.isascii():
                    yield from self._as_windows_1252(chain([fault.object], chunks))
                    return
                raise self._undecodable(before.decode(encoding), f"not valid {encoding}") from None
            is_ascii = is_ascii and text.isascii()
            yield text

    def _as_windows_1252(self, chunks: Iterator[bytes]) -> Iterator[str]:
        for number, chunk in enumerate(chunks):
            try:
                text = chunk.decode("cp1252")
            except UnicodeDecodeError as fault:
                before = chunk[: fault.start].decode("cp1252")
                raise self._undecodable(before, "binary, or in an unknown encoding") from None
            if found := re.search(_UTF8_LETTER, chunk):
                raise self._undecodable(text[: found.start()], "in two different encodings")
            yield text
            if number == 0:  # Only now is it known not to be binary.
                warnings.warn(
                    f"{self.name} is not UTF-8, so it was read as Windows-1252; "
                    "if its letters look wrong, save it as UTF-8",
                    BoggleWarning,
                    stacklevel=1,
                )

    def _undecodable(self, before: str, cause: str) -> BoggleError:
        line = self._line + _count_line_ends(before)
        return self._error(f"{self.name}, line {line}: the file is {cause}; {_SAVE_AS_TEXT}")

    def _contents(self) -> Iterator[bytes]:
        """Yield the file's bytes, unpacked, in chunks that are never empty."""
        total = 0
        for chunk in self._gunzipped() if self._bytes.is_gzip() else _chunks(self._bytes.read):
            total += len(chunk)
            if self._max_bytes is not None and total > self._max_bytes:
                raise self._error(
                    f"{self.name} holds more than the limit of {self._max_bytes:,} bytes"
                )
            yield chunk

    def _gunzipped(self) -> Iterator[bytes]:
        with importing:
            import gzip
            import zlib

        try:
            with gzip.open(self._bytes) as unpacked:  # type: ignore[call-overload]
                yield from _chunks(unpacked.read)
        except EOFError:
            raise self._error(
                f"{self.name} is a gzip file that was cut short: get it again"
            ) from None
        except (gzip.BadGzipFile, zlib.error):
            raise self._error(f"{self.name} is a damaged gzip file: get it again") from None


class _CountedBytes:
    """Reads a file, counts its bytes, and can look at its start, which a pipe cannot take back."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._ahead = b""
        self.count = 0

    def is_gzip(self) -> bool:
        self._ahead = self._file.read(len(_GZIP_MAGIC))
        return self._ahead == _GZIP_MAGIC

    def read(self, size: int) -> bytes:
        ahead, self._ahead = self._ahead[:size], self._ahead[size:]
        data = ahead + self._file.read(size - len(ahead))
        self.count += len(data)
        return data


def _chunks(read: Callable[[int], bytes]) -> Iterator[bytes]:
    return iter(lambda: read(_CHUNK_BYTES), b"")


@contextmanager
def open_binary(source: Source, error: type[BoggleError]) -> Iterator[tuple[BinaryIO, str]]:
    """Give the file and its name for messages. One that is already open is left open."""
    with ExitStack() as stack:
        if isinstance(source, str | os.PathLike):
            name = os.fsdecode(source)
            if os.path.isdir(name):
                raise error(f"{name} is a directory: name a file in it")
            yield stack.enter_context(open(name, "rb")), name
        elif hasattr(source, "read"):
            name = getattr(source, "name", "")
            yield source, name if isinstance(name, str) and name != "<stdin>" else "the input"
        else:
            raise TypeError(f"expected the path of a file, not {type(source).__name__}")


@contextmanager
def open_text(
    source: Source,
    error: type[BoggleError],
    *,
    max_bytes: int | None = None,
    keep_line_ends: bool = False,
    may_be_empty: bool = False,
) -> Iterator[TextBlocks]:
    r"""Stream the text of a path or an open binary file, raising `error` if it is not text.

    Lines end with "\n" unless `keep_line_ends`. `max_bytes` limits the size once unpacked.
    """
    with open_binary(source, error) as (file, name):
        yield TextBlocks(file, name, error, max_bytes, keep_line_ends, may_be_empty)


def read_text(
    source: Source, error: type[BoggleError], *, max_bytes: int, may_be_empty: bool = False
) -> str:
    """Return all that `open_text` would stream."""
    with open_text(source, error, max_bytes=max_bytes, may_be_empty=may_be_empty) as blocks:
        return "".join(blocks)


def _evident_encoding(head: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    # In UTF-16 the high byte of a line end, a space or an ASCII letter is zero, and a low byte
    # seldom is. A stray zero in other text would make nonsense that has no lines.
    sample = head[:4096]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= 4 * min(even, odd):
        return None
    encoding = "UTF-16-LE" if odd > even else "UTF-16-BE"
    text = sample.decode(encoding, errors="replace")
    has_lines = _count_line_ends(text) >= max(sample.count(b"\n") / 4, 2)
    return encoding if has_lines or max(even, odd) > len(text) / 2 else None


def _count_line_ends(text: str) -> int:
    count = text.count("\n")
    return count + text.count("\r") - text.count("\r\n") if "\r" in text else count


def regular_size(file: IO[bytes]) -> int | None:
    """Return the size of a file on a disk, or `None` for a pipe, a device or one in memory."""
    try:
        status = os.fstat(file.fileno())
    except OSError:  # A file in memory has no descriptor.
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None

"""The file that a batch's rows go to."""

import gzip
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol, TypeAlias, cast

import pyarrow as arrow

from boggle._base.files import regular_size
from boggle._base.importing import importing
from boggle._base.whole_file import write_whole
from boggle._batch_files.formats import DELIMITERS, Format
from boggle._batch_files.rows import Rows, taken
from boggle._batch_files.writers.text import DelimitedWriter, JsonLinesWriter

_BYTES_PER_WRITE = 1 << 23
_QUEUE_BYTES = 1 << 24


class ScoredRows(NamedTuple):
    """The input's cells under `names`, and Arrow columns of results.

    If `row_of_word` is not `None`, the results have a row per word, and it gives each one's index
    in `rows`.
    """

    rows: Rows
    names: list[str]
    results: dict[str, Any]
    row_of_word: Any
    is_first: bool


class Writer(Protocol):
    def start(self, schema: Any, source: tuple[Any, list[str]]) -> None:
        """`source` is the input's schema, and the names that its columns now have."""

    def encoded(self, name: str, column: Any, is_json: bool = False) -> Any:
        """Return a column as `write` takes it."""

    def write(self, columns: list[Any]) -> None: ...

    def close(self) -> None: ...


Output: TypeAlias = str | Path | IO[bytes]
Write: TypeAlias = Callable[[ScoredRows], None]


@contextmanager
def open_writer(output: Output, file_format: Format, unique_column: str | None) -> Iterator[Write]:
    """Give a function that writes rows. A path's file appears only if the block ends well."""
    with ExitStack() as stack:
        file = (
            stack.enter_context(write_whole(output)) if isinstance(output, str | Path) else output
        )
        # A write to a pipe may wait for ever, so it stays on the main thread, which gets Ctrl-C.
        never_waits = regular_size(file) is not None
        if isinstance(output, str | Path) and os.fspath(output).lower().endswith(".gz"):
            # The fastest level: the default would take far longer than the scoring.
            packed = gzip.GzipFile("", "wb", compresslevel=1, fileobj=file, mtime=0)
            file = cast(IO[bytes], stack.enter_context(packed))
        writer = stack.enter_context(closing(_writer(file, file_format, unique_column)))
        write = partial(_write, writer)
        yield stack.enter_context(_in_the_background(write)) if never_waits else write


def _writer(file: IO[bytes], file_format: Format, unique_column: str | None) -> Writer:
    if file_format is Format.PARQUET:
        with importing:
            from boggle._batch_files.writers.parquet import ParquetWriter

        return ParquetWriter(file, unique_column)
    if file_format is Format.JSONL:
        return JsonLinesWriter(file)
    return DelimitedWriter(file, DELIMITERS.get(file_format, ","))


def _write(writer: Writer, scored: ScoredRows) -> None:
    rows, names, results, row_of_word, is_first = scored
    if is_first:
        fields = [arrow.field(name, column.type) for name, column in results.items()]
        at = 0 if row_of_word is None else 1  # A word's row starts with its board's index.
        fields[at:at] = map(arrow.Field.with_name, rows.cells.schema, names)
        writer.start(arrow.schema(fields), (rows.cells.schema, names))
    cells = rows.cells.columns
    cells = cells if rows.is_json else list(map(writer.encoded, names, cells))
    made = [writer.encoded(name, each, name in ("words", "path")) for name, each in results.items()]
    if row_of_word is None:
        writer.write(cells + made)
        return
    # A long row may be repeated for many words, so only so many are written at once.
    step = _BYTES_PER_WRITE * len(rows) // (sum(each.nbytes for each in cells) + 1) + 1
    for start in range(0, len(row_of_word), step):
        first, *rest = (column[start : start + step] for column in made)
        writer.write(
            [first, *(taken(each, row_of_word[start : start + step]) for each in cells), *rest]
        )


@contextmanager
def _in_the_background(write: Write) -> Iterator[Write]:
    """Write rows while the next are read and scored, for as long as few enough are waiting."""
    waiting = deque[tuple[Future[None], int]]()
    with ThreadPoolExecutor(1) as background:

        def start(scored: ScoredRows) -> None:
            size = sum(each.nbytes for each in (scored.rows.cells, *scored.results.values()))
            waiting.append((background.submit(write, scored), size))
            while waiting and (waiting[0][0].done() or sum(n for _, n in waiting) > _QUEUE_BYTES):
                waiting.popleft()[0].result()
            if size > _QUEUE_BYTES:
                arrow.default_memory_pool().release_unused()

        yield start
        for writing, _ in waiting:
            writing.result()

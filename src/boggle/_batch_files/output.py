"""The file that a batch's rows go to."""

import gzip
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import IO, TypeAlias, cast

from boggle._base.files import regular_size
from boggle._base.importing import importing
from boggle._base.whole_file import write_whole
from boggle._batch_files.formats import DELIMITERS, Format
from boggle._batch_files.scored_rows import ScoredRows, Writer
from boggle._batch_files.writers.delimited import DelimitedWriter
from boggle._batch_files.writers.json_lines import JsonLinesWriter

Output: TypeAlias = str | Path | IO[bytes]
Write: TypeAlias = Callable[[ScoredRows], None]


@contextmanager
def open_writer(output: Output, form: Format) -> Iterator[Write]:
    """Give a function that writes rows. A path's file appears only if the block ends well."""
    with ExitStack() as stack:
        file = (
            stack.enter_context(write_whole(output)) if isinstance(output, str | Path) else output
        )
        # A write to a pipe may wait for ever, and only the main thread hears Ctrl-C.
        never_waits = regular_size(file) is not None
        if isinstance(output, str | Path) and os.fspath(output).lower().endswith(".gz"):
            # The fastest level: the default would take far longer than the scoring.
            packed = gzip.GzipFile("", "wb", compresslevel=1, fileobj=file, mtime=0)
            file = cast(IO[bytes], stack.enter_context(packed))
        write = stack.enter_context(closing(_writer(file, form))).write
        yield stack.enter_context(_in_the_background(write)) if never_waits else write


def _writer(file: IO[bytes], form: Format) -> Writer:
    if form is Format.PARQUET:
        with importing:
            from boggle._batch_files.writers.parquet import ParquetWriter

        return ParquetWriter(file)
    if form is Format.JSONL:
        return JsonLinesWriter(file)
    return DelimitedWriter(file, DELIMITERS.get(form, ","))


@contextmanager
def _in_the_background(write: Write) -> Iterator[Write]:
    """Write each stretch while the next is read and scored."""
    with ThreadPoolExecutor(1) as background:
        writing = background.submit(lambda: None)

        def start(scored: ScoredRows) -> None:
            nonlocal writing
            writing.result()
            writing = background.submit(write, scored)

        yield start
        writing.result()

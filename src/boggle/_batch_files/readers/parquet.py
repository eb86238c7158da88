"""Parquet."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO, Any

import numpy as np
import pyarrow as arrow
from pyarrow import parquet

from boggle._base.arrow_arrays import integer_array
from boggle._base.errors import BoardError, quoted
from boggle._base.files import InputFile, regular_size
from boggle._batch_files.parquet_metadata import with_index_column
from boggle._batch_files.rows import Rows, find_column, is_text, no_such_column

_ROWS_PER_CHUNK = 1 << 16
_BYTES_PER_CHUNK = 1 << 23


def read_parquet_rows(
    file: InputFile, column: str, *, adds_index: bool
) -> Iterator[tuple[Rows, float]]:
    """Yield rows, and the fraction of the file read. `adds_index` calls `with_index_column`."""
    with ExitStack() as stack:
        source: IO[bytes] = file.stored
        # Parquet is read from its end, which a pipe or a gzip does not allow.
        if regular_size(source) is None or file.unpacked.raw is not source:
            source = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(file.unpacked, source)
        try:
            yield from _rows(_opened(source, file.name), file.name, column, adds_index)
        except (arrow.ArrowException, OSError, UnicodeError) as error:
            raise BoardError(
                f"{file.name} is not a whole Parquet file ({' '.join(str(error).split())}); "
                "if it is in another format, name that with --format"
            ) from None


def _opened(file: IO[bytes], name: str) -> Any:
    """Open a file with a unit that holds its INT96 times, as Spark, Hive and Impala write them.

    Arrow takes them as nanoseconds, which wrap round before 1677 and after 2262.
    """
    in_nanos, in_micros = (
        parquet.ParquetFile(
            file, buffer_size=1 << 20, pre_buffer=False, coerce_int96_timestamp_unit=unit
        )
        for unit in ("ns", "us")
    )
    times = [leaf.path for leaf in in_nanos.schema if leaf.physical_type == "INT96"]
    if not times:
        return in_nanos
    has_nanoseconds = wraps = False
    readings = (
        each.iter_batches(columns=times, use_threads=False) for each in (in_nanos, in_micros)
    )
    for batches in zip(*readings, strict=True):
        for nanos, micros in zip(*(_times_in(batch.columns) for batch in batches), strict=True):
            has_nanoseconds |= bool((nanos != micros * 1000).any())
            wraps |= bool((nanos // 1000 != micros).any())
    if has_nanoseconds and wraps:
        raise BoardError(f"{name}: no unit of time holds both its years and its nanoseconds")
    return in_nanos if has_nanoseconds else in_micros


def _times_in(arrays: list[Any]) -> Iterator[Any]:
    for cells in arrays:
        if arrow.types.is_timestamp(cells.type):
            yield cells.drop_null().cast(arrow.int64()).to_numpy()
        elif arrow.types.is_struct(cells.type):
            yield from _times_in(cells.flatten())
        elif arrow.types.is_nested(cells.type):
            yield from _times_in([cells.values])


def _rows(source: Any, name: str, column: str, adds_index: bool) -> Iterator[tuple[Rows, float]]:
    schema, metadata = source.schema_arrow, source.metadata
    total = metadata.num_rows
    no_rows = [] if total else [arrow.RecordBatch.from_pylist([], schema=schema)]
    schema, labels = (adds_index and with_index_column(schema, total)) or (schema, None)
    if (board_column := find_column(schema.names, column)) is None:
        raise BoardError(f"{name}: {no_such_column(schema.names, column)}")
    if not is_text(kind := schema.field(board_column).type):
        raise BoardError(f"{name}: the column {quoted(column)} holds {kind}, but boards are text")

    size = sum(metadata.row_group(at).total_byte_size for at in range(metadata.num_row_groups))
    chunk_rows = min(_ROWS_PER_CHUNK, _BYTES_PER_CHUNK * total // (size or 1) + 1)
    done = 0
    for batch in no_rows or source.iter_batches(chunk_rows, use_threads=False):
        batch.validate(full=True)
        numbers, columns = np.arange(done, done + len(batch), dtype=np.int64), batch.columns
        if labels is not None:
            columns.append(integer_array(labels.start + labels.step * numbers))
        done += len(batch)
        cells = arrow.RecordBatch.from_arrays(columns, schema=schema)
        yield Rows(cells, columns[board_column], numbers + 1), done / (total or 1)

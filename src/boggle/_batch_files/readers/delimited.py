"""CSV and TSV, as spreadsheets and people save them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as arrow
from pyarrow import compute
from pyarrow import csv as arrow_csv

from boggle._base.arrow_arrays import array_of, text_and_offsets
from boggle._base.errors import BoardError
from boggle._base.files import MAX_LINE_LENGTH, TextReader
from boggle._batch_files.readers.grids import holds_grids
from boggle._batch_files.readers.table_layout import Quoting, TableLayout, filled_cells, find_layout
from boggle._batch_files.rows import Fault, Rows

_HEADER_WITHIN_LINES = 50
_BAD_QUOTES = 'a cell that opens with a quote must close with one, and have "" for each inside'


def read_delimited_rows(
    text: TextReader, column: str, delimiter: str, quotes: bool | None, grids: bool | None
) -> Iterator[Rows]:
    """Read a table from text whose line ends were kept. `delimiter` is the one to try first."""
    csv.field_size_limit(MAX_LINE_LENGTH)
    quoting: Quoting = csv.QUOTE_NONE if quotes is False else csv.QUOTE_MINIMAL
    sample = text.read_first_lines(_HEADER_WITHIN_LINES)
    layout = find_layout(text.name, sample, column, delimiter, quoting)
    if not layout.lines_above_data and grids is None and holds_grids(text.name, sample, None):
        raise BoardError(f"{text.name} looks like grids; give --grids, or --no-grids")
    first, block = layout.lines_above_data + 1, "".join(sample[layout.lines_above_data :])
    while True:
        columns = _split_by_arrow(block, layout, quoting)
        places, faults = np.arange(first, text.line), list[Fault]()
        if columns is None:
            columns, places = _split_by_row(text, block, first, layout, quotes, faults)
        columns[layout.board_column] = compute.utf8_trim_whitespace(columns[layout.board_column])
        yield Rows.of_text(layout.names, columns, layout.board_column, places, faults)
        first = text.line
        if not (block := text.read_block()):
            return


def _split_by_arrow(block: str, layout: TableLayout, quoting: Quoting) -> list[Any] | None:
    """Split a block whose every line is a whole row, or return `None` for any other.

    Arrow neither pads a short row, nor refuses a stray quote, nor says on which line a row is.
    """
    has_quotes = quoting != csv.QUOTE_NONE and '"' in block
    cell = rf'"(?:[^"\r\n]++|"")*+"|[^"\r\n{layout.delimiter}]*+'
    is_tidy = not has_quotes or re.fullmatch(rf"(?:(?:{cell})[\r\n{layout.delimiter}])*+", block)
    if layout.is_spaced or not is_tidy:
        return None
    data, numbers = block.encode(), list(map(str, range(layout.width)))
    try:
        table = arrow_csv.read_csv(
            arrow.BufferReader(data),
            arrow_csv.ReadOptions(
                column_names=numbers, block_size=len(data) + 1, use_threads=False
            ),
            arrow_csv.ParseOptions(
                delimiter=layout.delimiter, quote_char=has_quotes and '"', ignore_empty_lines=False
            ),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(numbers, arrow.string())),
        )
    except arrow.ArrowInvalid:
        return None
    columns = [column.combine_chunks() for column in table.columns]
    boards = compute.utf8_trim_whitespace(columns[layout.board_column])
    has_more = any(len(text_and_offsets(each)[0]) for each in columns[len(layout.names) :])
    has_every_board = np.diff(text_and_offsets(boards)[1]).all()
    return columns[: len(layout.names)] if has_every_board and not has_more else None


def _split_by_row(
    text: TextReader,
    block: str,
    first: int,
    layout: TableLayout,
    quotes: bool | None,
    faults: list[Fault],
) -> tuple[list[Any], Any]:
    """Return a block's columns and lines, reading on to the end of a cell that it leaves open."""
    lines = io.StringIO(block, newline="").readlines()
    reader = csv.reader(
        chain(lines, iter(text.read_line, "")),
        delimiter=layout.delimiter,
        skipinitialspace=layout.is_spaced,
        quoting=csv.QUOTE_NONE if quotes is False else csv.QUOTE_MINIMAL,
        strict=True,
    )
    may_be_unquoted = quotes is None and layout.delimiter == "\t"  # Many writers never quote TSV.
    rows, places, width = [], [], len(layout.names)
    while (at := reader.line_num) < len(lines):
        try:
            row = next(reader)
        except csv.Error:
            if reader.line_num > at + 1:  # Nothing tells where the next row starts.
                raise BoardError(
                    f"{text.name}, line {first + at}: {_BAD_QUOTES}; --no-quotes reads them as text"
                ) from None
            if not may_be_unquoted:
                faults.append(Fault(first + at, _BAD_QUOTES))
                continue
            row = lines[at].rstrip("\r\n").split("\t")
        if may_be_unquoted and reader.line_num > at + 1 and (width == 1 or "\t" in "".join(row)):
            raise BoardError(
                f"{text.name}, line {first + at}: a quote may open a cell of several lines, or be"
                " text; give --quotes or --no-quotes"
            )
        if width == 1 and len(filled_cells(row)) == 1:
            row = filled_cells(row)
        if filled_cells(row[width:]):
            advice = f"put quotes round a cell that holds {layout.delimiter!r}"
            cause = f"the row has {len(row)} cells, but the table has {width}; {advice}"
            faults.append(Fault(first + at, cause))
        elif "".join(row).strip():
            rows.append(row)
            places.append(first + at)
    return [array_of(row[n] if n < len(row) else "" for row in rows) for n in range(width)], places

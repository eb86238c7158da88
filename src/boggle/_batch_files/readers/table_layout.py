"""Where a CSV or TSV file has its header, and what separates its cells."""

import csv
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from boggle._base.errors import BoardError, quoted
from boggle._batch_files.formats import DEFAULT_COLUMN
from boggle._batch_files.readers.grids import shape_if_board
from boggle._batch_files.rows import find_column, no_such_column

Quoting: TypeAlias = Literal[0, 3]  # `csv.QUOTE_MINIMAL` or `csv.QUOTE_NONE`.

# These likely headings are also 2x2 boards, and must not be scored as a lone column's first row.
_OTHER_HEADINGS = frozenset({"code", "data", "dice", "game", "grid", "name", "roll", "text"})


class TableLayout(NamedTuple):
    delimiter: str
    names: list[str]
    board_column: int = 0
    lines_above_data: int = 0
    width: int = 1  # This counts any empty columns that a spreadsheet left at the end.
    is_spaced: bool = False  # A space follows each delimiter, and belongs to no cell.


def find_layout(
    name: str, sample: list[str], column: str, delimiter: str, quoting: Quoting
) -> TableLayout:
    """The header is the first row that names the column. `delimiter` is the one to try first."""
    tables = {each: _split(sample, each, quoting) for each in delimiter + ",;\t|"}
    headers = [
        (len(filled_cells(row)) < 2, line, -len(filled_cells(row)), -len(row), order, each)
        for order, (each, rows) in enumerate(tables.items())
        for (line, row), (_, below) in pairwise([*rows, (0, [])])
        if find_column(row, column) is not None
        # A title may be the column's name too.
        and not (len(filled_cells(row)) == 1 and find_column(below, column) is not None)
    ]
    if not headers:
        delimiter = max(delimiter + ",;\t", key=lambda each: sum(each in row for row in sample))
        widest = max((filled_cells(row) for _, row in tables[delimiter]), key=len, default=[])
        if column != DEFAULT_COLUMN or len(widest) != 1 or widest[0].lower() in _OTHER_HEADINGS:
            advice = ", or give --grids if each cell is a tile"
            raise BoardError(f"{name}: {no_such_column(widest, column)}{advice}")
        return TableLayout(delimiter, [column])

    # The best header has several cells. After that it is the earliest, and then the widest.
    _, line, *_, delimiter = min(headers)
    rows = dict(tables[delimiter])
    names = [cell.strip() for cell in rows[line]]
    board_column = find_column(names, column) or 0
    for above, row in rows.items():
        shape = above < line and shape_if_board("".join(row[board_column : board_column + 1]))
        is_full = len(filled_cells(row)) >= len(filled_cells(names))
        if shape and (is_full or shape[0] == shape[1] > 3):  # A small board may be a title's word.
            raise BoardError(
                f"{name}, line {above}: {quoted(sample[above - 1].strip())} is a row above the"
                f" header on line {line}; put the header first, or name its column with --column"
            )
    table = [row for number, row in rows.items() if number >= line]
    used = 1 + max(at for row in table for at, cell in enumerate(row) if cell.strip())
    is_spaced = sample[line - 1].count(delimiter + " ") == sample[line - 1].count(delimiter) > 0
    return TableLayout(delimiter, names[:used], board_column, line, len(names), is_spaced)


def filled_cells(row: list[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def _split(lines: list[str], delimiter: str, quoting: Quoting) -> list[tuple[int, list[str]]]:
    """Return each row that is not empty, with the number of its last line."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, quoting=quoting)
    return [(reader.line_num, row) for row in reader if "".join(row).strip()]

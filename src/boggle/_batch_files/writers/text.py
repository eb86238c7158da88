"""CSV, TSV and JSON Lines, joined by Arrow's kernels.

Arrow's own writer of CSV quotes every text or none, and it has no writer of JSON.
"""

from typing import IO, Any

import pyarrow as arrow
from pyarrow import compute

from boggle._base.arrow_arrays import array_of, text_and_offsets
from boggle._batch_files.json_text import cell_text, json_key, json_text, json_values
from boggle._batch_files.rows import is_text

# A spreadsheet passes over white space before it looks for a formula.
_FORMULA = r"^[ \t\r\n]*[=+\-@]"
_NUMBER = r"^[ \t\r\n]*[-+]([0-9]+(,[0-9]+)*\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$"


class DelimitedWriter:
    def __init__(self, file: IO[bytes], delimiter: str) -> None:
        self._file, self._delimiter = file, delimiter
        self._signs = '"\t\r\n' + delimiter  # Spreadsheets often split at tabs as well.

    def start(self, schema: Any, source: object) -> None:
        names = self.encoded("", array_of(schema.names)).to_pylist()
        self._file.write((self._delimiter.join(names) + "\n").encode())

    def encoded(self, name: str, column: Any, is_json: bool = False) -> Any:
        """Put `'` before a cell that looks like a formula, and quotes round one that needs them."""
        if (cells := _as_text(column)) is None:
            cells = array_of(map(cell_text, json_values(name, column)))
        if is_json:
            return self._quoted(cells)
        data = text_and_offsets(cells)[0].tobytes()
        if any(sign in data for sign in b"=+-@"):
            is_formula = compute.and_not(_matches(cells, _FORMULA), _matches(cells, _NUMBER))
            cells = compute.if_else(is_formula, _joined("'", cells), cells)
        return self._quoted(cells) if any(sign in data for sign in self._signs.encode()) else cells

    def _quoted(self, cells: Any) -> Any:
        needs_quotes = _matches(cells, f"[{self._signs}]")
        quote = compute.if_else(needs_quotes, _scalar('"'), _scalar(""))
        return _joined(quote, compute.replace_substring(cells, '"', '""'), quote)

    def write(self, columns: list[Any]) -> None:
        if len(columns[0]):
            pieces = [piece for column in columns for piece in (self._delimiter, column)]
            self._file.write(text_and_offsets(_joined(*pieces[1:], "\n"))[0].data)

    def close(self) -> None:
        self._file.flush()


class JsonLinesWriter:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._last_key = ""

    def start(self, schema: Any, source: object) -> None:
        """Each line has its own keys."""

    def encoded(self, name: str, column: Any, is_json: bool = False) -> Any:
        """Make each cell a member of an object."""
        cells = None if column.null_count else _as_text(column)
        if is_json:  # This is the last column, and large, so `write` adds its key and saves a copy.
            self._last_key = json_key(name)
            return cells
        if cells is not None and not is_text(column.type):
            return _joined(json_key(name), cells)
        if cells is not None and not compute.any(_matches(cells, r'["\\\x00-\x1f]')).as_py():
            return _joined(json_key(name) + '"', cells, '"')
        return _joined(json_key(name), array_of(map(json_text, json_values(name, column))))

    def write(self, columns: list[Any]) -> None:
        if len(columns[0]):
            pieces = [piece for column in columns for piece in (", ", column)]
            pieces[-2] += self._last_key
            self._file.write(text_and_offsets(_joined("{", *pieces[1:], "}\n"))[0].data)

    def close(self) -> None:
        self._file.flush()


def _as_text(column: Any) -> Any:
    is_plain = is_text(column.type) or arrow.types.is_integer(column.type)
    if not is_plain or column.null_count or arrow.types.is_dictionary(column.type):
        return None
    return column.cast(arrow.string())


def _matches(cells: Any, pattern: str) -> Any:
    return compute.match_substring_regex(cells, pattern)


def _joined(*pieces: Any) -> Any:
    """Join columns and constant texts, row by row."""
    parts = (_scalar(part) if isinstance(part, str) else part for part in (*pieces, ""))
    return compute.binary_join_element_wise(*parts)


def _scalar(text: str) -> Any:
    return array_of([text])[0]

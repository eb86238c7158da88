"""Cells as JSON and as text, with each number's digits as they were written."""

import json
import math
from typing import Any, Self

import pyarrow as arrow

from boggle._base.errors import BoardError, quoted

# Python writes these, but they are not JSON.
_NON_NUMBERS = {"NaN": "null", "Infinity": "1e999", "-Infinity": "-1e999"}

_encode = json.JSONEncoder(ensure_ascii=False).encode


class WrittenNumber(float):
    """A number that keeps its digits, since a `float` can hold neither `1e999` nor `1.10`."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number


def json_text(value: object) -> str:
    if isinstance(value, WrittenNumber):
        return _NON_NUMBERS.get(value.text, value.text)
    if isinstance(value, list):
        return "[" + ", ".join(map(json_text, value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(json_key(key) + json_text(item) for key, item in value.items()) + "}"
    return _encode(value)


def cell_text(value: object) -> str:
    """Return a JSON value as a table shows it: text as it is, nothing for null, or its JSON."""
    if isinstance(value, WrittenNumber):
        return value.text
    return value if isinstance(value, str) else "" if value is None else json_text(value)


def json_key(name: str) -> str:
    return _encode(name) + ": "


def json_values(name: str, column: Any) -> list[object]:
    """Return an Arrow column's cells as values that JSON can hold."""
    try:
        if arrow.types.is_temporal(column.type) and not arrow.types.is_duration(column.type):
            column = column.cast(arrow.string())  # Python's own times would lose nanoseconds.
        elif column.type == arrow.float32():  # By way of its text, so that 0.1 stays 0.1.
            column = column.cast(arrow.string()).cast(arrow.float64())
        return [_json_value(cell) for cell in column.to_pylist()]
    except (arrow.ArrowException, LookupError, OverflowError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise BoardError(
            f"the column {quoted(name)} cannot be written as text ({cause}); "
            "write to a .parquet file"
        ) from None


def _json_value(cell: object) -> object:
    if cell is None or isinstance(cell, str | int):
        return cell
    if isinstance(cell, float):
        return cell if math.isfinite(cell) else None if math.isnan(cell) else str(cell)
    if isinstance(cell, list | tuple):
        return [_json_value(item) for item in cell]
    if isinstance(cell, dict):
        return {key: _json_value(item) for key, item in cell.items()}
    return cell.hex() if isinstance(cell, bytes) else str(cell)

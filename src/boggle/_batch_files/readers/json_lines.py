"""JSON Lines: an object, or a bare board, on each line."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

import numpy as np
import pyarrow as arrow

from boggle._base.arrow_arrays import array_of
from boggle._base.errors import BoardError, quoted
from boggle._base.files import TextReader
from boggle._base.json_input import parse_json
from boggle._batch_files.formats import Format
from boggle._batch_files.json_text import WrittenNumber, cell_text, json_text
from boggle._batch_files.rows import Fault, Rows, find_column, kept_names, no_such_column

_DECODER = json.JSONDecoder(parse_float=WrittenNumber, parse_constant=WrittenNumber)
_AS_JSON_LINES = "or write to a .jsonl file"


def read_json_rows(
    text: TextReader, column: str, output: Format, results: Collection[str]
) -> Iterator[Rows]:
    """Read an object a line, into the cells that the output's format takes."""
    kinds: dict[str, Any] = {}  # Each column's Arrow type. The first chunk settles the columns.
    first, is_empty = 1, True
    while block := text.read_block():
        lines = enumerate(map(str.strip, block.split("\n")), first)
        records, members, faults = {}, [], []
        for place, line in filter(lambda numbered: numbered[1], lines):
            try:
                records[place], written = _record(line, column, results)
                members.append(written[1:-1].strip())
            except ValueError as error:
                faults.append(Fault(place, str(error).replace("line 1, ", "")))
        if output is Format.JSONL or not records:
            cells = {column: array_of(members)}
        else:
            cells = _columns(text.name, records, kinds, output)
        boards = array_of(cell_text(record[column]) for record in records.values())
        places = np.array([*records], np.int64)
        batch = arrow.RecordBatch.from_arrays([*cells.values()], [*cells])
        yield Rows(batch, boards, places, faults, is_json=output is Format.JSONL)
        first, is_empty = text.line, is_empty and not records and not faults
    if is_empty:
        raise BoardError(f"{text.name} is empty")


def _record(line: str, column: str, results: Collection[str]) -> tuple[dict[str, Any], str]:
    """Return a line as an object with the output's names, and that object's JSON."""
    value = parse_json(line, _DECODER)
    record = value if isinstance(value, dict) else {column: value}
    if column not in record or not record.keys().isdisjoint(results):
        if (at := find_column(names := list(record), column)) is None:
            raise ValueError(no_such_column(names, column))
        others = kept_names(names[:at] + names[at + 1 :], [*results, column])
        record = dict(zip([*others[:at], column, *others[at:]], record.values(), strict=True))
    if not isinstance(record[column], str | list):
        found = quoted(json_text(record[column]))
        raise ValueError(f'the board is {found}; write it as text, such as "pers/latg/sine/ters"')
    is_as_written = record is value and "NaN" not in line and "Infinity" not in line
    return record, line if is_as_written else json_text(record)


def _columns(
    name: str, records: dict[int, dict[str, Any]], kinds: dict[str, Any], output: Format
) -> dict[str, Any]:
    is_settled = bool(kinds)
    for place, record in records.items():
        for key in () if record.keys() <= kinds.keys() else record:
            if is_settled and key not in kinds:
                raise BoardError(
                    f"{name}, line {place}: the key {quoted(key)} is new since the header was"
                    f" written; put it on the first line, {_AS_JSON_LINES}"
                )
            if key != key.encode(errors="replace").decode():
                raise BoardError(
                    f"{name}, line {place}: a key is not Unicode; mend it, {_AS_JSON_LINES}"
                )
            kinds.setdefault(key)
    columns = {}
    for key, kind in kinds.items():
        values = [record.get(key) for record in records.values()]
        cells = (
            _typed(values, kind) if output is Format.PARQUET else array_of(map(cell_text, values))
        )
        if cells is None:
            raise BoardError(
                f"{name}, lines {min(records)} to {max(records)}: the values of {quoted(key)}"
                f" do not fit one Parquet type; give them all the same type, {_AS_JSON_LINES}"
            )
        columns[key], kinds[key] = cells, cells.type
    return columns


def _typed(values: list[Any], kind: Any) -> Any:
    """Return a column in the type that it had in earlier rows, if no value changes by that."""
    with suppress(arrow.ArrowException, OverflowError, UnicodeError, TypeError):
        if {bool, WrittenNumber} <= set(map(type, values)):  # Arrow would make 1.0 of true.
            return None
        cells = arrow.array(values)
        if kind is None and "struct<>" not in str(cells.type):  # Parquet has no empty objects.
            return cells.cast(arrow.string()) if arrow.types.is_null(cells.type) else cells
        if kind and (
            cells.type == kind or (cells := arrow.array(values, kind)).to_pylist() == values
        ):
            return cells
    return None

"""Parquet."""

from typing import IO, Any

import pyarrow as arrow
from pyarrow import parquet

from boggle._batch_files.parquet_metadata import carried_over

# A record of each row group stays in memory until the file ends, so they must not be small.
_BYTES_PER_ROW_GROUP = 24 << 20


class ParquetWriter:
    def __init__(self, file: IO[bytes], unique_column: str | None) -> None:
        """`unique_column` seldom repeats, so a dictionary of its values would only cost time."""
        self._file, self._unique_column = file, unique_column
        self._writer: Any = None
        self._group: list[Any] = []
        self._group_size = 0

    def start(self, schema: Any, source: tuple[Any, list[str]]) -> None:
        repeating = [
            field.name
            for field in schema
            if field.name != self._unique_column or arrow.types.is_dictionary(field.type)
        ]
        schema = schema.with_metadata(carried_over(*source, schema))
        options = _options_for_words(schema) if schema.names[-1] == "words" else {}
        self._writer = parquet.ParquetWriter(
            self._file, schema, use_dictionary=repeating, **options
        )

    def encoded(self, name: str, column: Any, is_json: bool = False) -> Any:
        return column

    def write(self, columns: list[Any]) -> None:
        self._group.append(arrow.Table.from_arrays(columns, schema=self._writer.schema))
        self._group_size += self._group[-1].nbytes
        if self._group_size >= _BYTES_PER_ROW_GROUP:
            self._write_group()

    def close(self) -> None:
        if self._writer is not None:
            with self._writer:
                self._write_group()
        self._file.flush()

    def _write_group(self) -> None:
        group, self._group, self._group_size = self._group, [], 0
        if group:
            self._writer.write_table(arrow.concat_tables(group))


def _options_for_words(schema: Any) -> dict[str, Any]:
    """Lists of words are nearly all of the work, and these halve both that and the file."""
    numbers = "words.list.element.points", "words.list.element.path.list.element.list.element"
    return {
        "column_encoding": dict.fromkeys(numbers, "DELTA_BINARY_PACKED"),
        "write_statistics": schema.names[:-1],
        "write_batch_size": 1 << 16,
    }

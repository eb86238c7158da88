"""What other programs record about a Parquet file's columns, kept true as the columns change."""

import json
from contextlib import suppress
from typing import Any

import pyarrow as arrow

Metadata = dict[bytes, bytes]

_PANDAS = b"pandas"
_SPARK = b"org.apache.spark.sql.parquet.row.metadata"
_SPARK_TYPES = {"int32": "integer", "int64": "long", "string": "string"}
# These copies of the schema are dropped. Their programs would trust them over the file's own.
_OTHER_SCHEMAS = (b"parquet.avro.schema", b"avro.schema", b"iceberg.schema")


def is_from_spark(schema: Any) -> bool:
    return _SPARK in (schema.metadata or {})


def with_index_column(schema: Any, row_count: int) -> tuple[Any, range] | None:
    """Add a column for a pandas `RangeIndex`, which is otherwise stored as its ends alone.

    Return the new schema and the index, or `None` if there is no such index.
    """
    with suppress(LookupError, TypeError, ValueError):
        pandas = json.loads(schema.metadata[_PANDAS])
        [index] = pandas["index_columns"]
        labels, name = range(index["start"], index["stop"], index["step"]), index["name"]
        if len(labels) == row_count:
            is_free = isinstance(name, str) and name not in schema.names
            field = name if is_free else "__index_level_0__"
            types = {"pandas_type": "int64", "numpy_type": "int64", "metadata": None}
            pandas["columns"].append({"name": name, "field_name": field, **types})
            pandas["index_columns"] = [field]
            metadata = {**schema.metadata, _PANDAS: json.dumps(pandas).encode()}
            return schema.append(arrow.field(field, arrow.int64())).with_metadata(metadata), labels
    return None


def carried_over(source: Any, names: list[str], output: Any) -> Metadata:
    """Return the metadata of the schema `source`, updated for `output`, where it has `names`."""
    given = source.metadata or {}
    metadata = {key: value for key, value in given.items() if key not in _OTHER_SCHEMAS}
    renamed = dict(zip(reversed(source.names), reversed(names), strict=True))
    for key, update in ((_PANDAS, _update_for_pandas), (_SPARK, _update_for_spark)):
        # An entry that makes no sense is dropped.
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            entry = json.loads(metadata.pop(key))
            update(entry, renamed, output)
            metadata[key] = json.dumps(entry).encode()
    return metadata


def _update_for_pandas(pandas: dict[str, Any], renamed: dict[str, str], output: Any) -> None:
    levels = pandas["index_columns"]  # The names of fields, or the ends of a range.
    for column in pandas["columns"]:
        field = column.get("field_name", column["name"])
        if renamed.get(field, field) != field:
            column["field_name"] = renamed[field]
            if field not in levels:
                column["name"] = renamed[field]
    levels[:] = [renamed.get(each, each) if isinstance(each, str) else each for each in levels]


def _update_for_spark(spark: dict[str, Any], renamed: dict[str, str], output: Any) -> None:
    """Spark sees only the columns that are listed here."""
    known = {renamed[field["name"]]: field for field in spark["fields"]}
    spark["fields"] = [
        {**(known.get(field.name) or _spark_field(field)), "name": field.name} for field in output
    ]


def _spark_field(field: Any) -> dict[str, Any]:
    return {"name": field.name, "type": _spark_type(field.type), "nullable": True, "metadata": {}}


def _spark_type(kind: Any) -> Any:
    if arrow.types.is_struct(kind):
        return {"type": "struct", "fields": list(map(_spark_field, kind))}
    if arrow.types.is_list(kind) or arrow.types.is_fixed_size_list(kind):
        return {"type": "array", "elementType": _spark_type(kind.value_type), "containsNull": True}
    return _SPARK_TYPES[str(kind)]

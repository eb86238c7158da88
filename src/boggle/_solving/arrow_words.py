"""The core's columns of words as those of Arrow."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as arrow

from boggle import _core
from boggle._base.arrow_arrays import array_of, integer_array, text_array

_CELL = arrow.list_(arrow.int32(), 2)


def words_table(
    pieces: Iterable[_core.WordColumns], codes: list[str] | None, *, paths: bool
) -> Any:
    """With the boards' `codes`, the table is flat."""
    kinds = {"board_index": arrow.int64()}
    if codes is not None:
        kinds["board"] = arrow.large_string()
        boards = array_of(codes).cast(arrow.large_string())
    kinds |= {"text": arrow.string(), "points": arrow.int64()}
    if paths:
        kinds["path"] = arrow.list_(_CELL) if codes is None else arrow.large_string()
    schema, batches = arrow.schema(kinds), []
    for piece in pieces:
        indexes = integer_array(piece.boards)
        columns = [indexes] if codes is None else [indexes, boards.take(indexes)]
        columns += word_fields(piece, paths=paths, flat=codes is not None).values()
        batches.append(arrow.RecordBatch.from_arrays(columns, schema=schema))
    return arrow.Table.from_batches(batches, schema)


def word_fields(piece: _core.WordColumns, *, paths: bool, flat: bool) -> dict[str, Any]:
    """Return columns of each word's text, points and path. A `flat` path is JSON."""
    fields = {"text": text_array(piece.texts, piece.text_offsets)}
    fields["points"] = integer_array(piece.points)
    if paths:
        fields["path"] = _texts(*piece.paths_as_json()) if flat else _paths(piece)
    return fields


def word_lists(piece: _core.WordColumns, counts: Any, *, paths: bool) -> Any:
    """Return each board's words: as JSON, or given how many each has, as a list of structs."""
    if counts is None:
        return _texts(*piece.lists_as_json(paths))
    fields = word_fields(piece, paths=paths, flat=False)
    offsets = integer_array(np.concatenate([[0], np.cumsum(counts)]), "int32")
    return arrow.ListArray.from_arrays(
        offsets, arrow.StructArray.from_arrays(fields.values(), list(fields))
    )


def _texts(text: Any, offsets: Any) -> Any:
    return text_array(text, offsets.astype(np.int32) if len(text) < 1 << 31 else offsets)


def _paths(piece: _core.WordColumns) -> Any:
    cells = arrow.FixedSizeListArray.from_arrays(integer_array(piece.paths, "int32"), type=_CELL)
    return arrow.ListArray.from_arrays(integer_array(piece.path_offsets, "int32"), cells)

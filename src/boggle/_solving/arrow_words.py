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
        columns += text_array(piece.texts, piece.text_offsets), integer_array(piece.points)
        if paths:
            columns.append(_paths(piece) if codes is None else text_array(*piece.paths_as_json()))
        batches.append(arrow.RecordBatch.from_arrays(columns, schema=schema))
    return arrow.Table.from_batches(batches, schema)


def flat_words(pieces: Iterable[_core.WordColumns], *, paths: bool) -> tuple[Any, dict[str, Any]]:
    """Return each word's board, and columns of its text, its points and its path as JSON."""
    listed = list(pieces)
    boards = np.concatenate([np.empty(0, np.int64), *(piece.boards for piece in listed)])
    columns = {
        "text": _texts((piece.texts, piece.text_offsets) for piece in listed),
        "points": integer_array(np.concatenate([boards[:0], *(piece.points for piece in listed)])),
    }
    if paths:
        columns["path"] = _texts(piece.paths_as_json() for piece in listed)
    return boards, columns


def word_lists(pieces: Iterable[_core.WordColumns], counts: Any, *, paths: bool) -> Any:
    """Return each board's words: as JSON, or given how many each has, as a list of structs."""
    if counts is None:
        return _texts(piece.lists_as_json(paths) for piece in pieces)
    words = words_table(pieces, None, paths=paths).drop_columns("board_index")
    fields = [cells.combine_chunks() for cells in words.columns]
    offsets = integer_array(np.concatenate([[0], np.cumsum(counts)]), "int32")
    return arrow.ListArray.from_arrays(
        offsets, arrow.StructArray.from_arrays(fields, words.column_names)
    )


def _texts(parts: Iterable[tuple[Any, Any]]) -> Any:
    arrays = (text_array(text, offsets.astype(np.int32)) for text, offsets in parts)
    return arrow.concat_arrays([array_of([]), *arrays])


def _paths(piece: _core.WordColumns) -> Any:
    cells = arrow.FixedSizeListArray.from_arrays(integer_array(piece.paths, "int32"), type=_CELL)
    return arrow.ListArray.from_arrays(integer_array(piece.path_offsets, "int32"), cells)

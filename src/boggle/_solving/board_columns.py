"""Collections of boards, cut into short columns of three kinds."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
from numpy.char import str_len
from numpy.typing import NDArray

from boggle._base.arguments import as_collection
from boggle._base.importing import importing
from boggle._board.boards import Boards

# Large enough to hide the cost of starting threads, small enough to hold no real memory.
_BOARDS_PER_BLOCK = 1 << 16
_CHARACTERS_PER_BLOCK = 1 << 22


@dataclass(frozen=True)
class Spans:
    """Texts that are stretches of one UTF-8 text, as the core reads them in place."""

    text: NDArray[np.uint8]
    starts: NDArray[np.int64]
    ends: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, index: int) -> str:
        return self.text[self.starts[index] : self.ends[index]].tobytes().decode(errors="replace")


Column: TypeAlias = tuple[Any, ...] | Spans | Boards


def columns_of(boards: Iterable[Any]) -> Iterator[Column]:
    column: Any = boards
    if isinstance(column, Mapping) or hasattr(column, "columns"):
        raise TypeError(f"boards must be one column, not a whole {type(column).__name__}")
    as_collection(boards, "boards")
    if isinstance(column, np.ndarray) and column.dtype.kind in "iu":
        raise TypeError("boards are integers: pass Boards.from_array(codes), with your alphabet")
    if isinstance(column, Boards):
        return _slices(column)
    if isinstance(column, list | tuple):
        return map(tuple, _slices(column) if len(column) > _BOARDS_PER_BLOCK else [column])
    if isinstance(column, np.ndarray) and column.ndim == 1:
        step = max(min(_BOARDS_PER_BLOCK, _CHARACTERS_PER_BLOCK // (column.itemsize or 1)), 1)
        return map(_numpy_block, _slices(column, step))
    if _is_from(column, "pyarrow", "Array", "ChunkedArray"):
        return map(_arrow_block, _slices(column))
    if _is_from(column, "pandas", "Series", "Index"):
        return map(_pandas_block, _slices(column.array))
    if _is_from(column, "polars", "Series"):
        return map(_polars_block, _slices(column))
    items = iter(boards)
    return iter(lambda: tuple(islice(items, _BOARDS_PER_BLOCK)), ())


def _is_from(value: object, package: str, *classes: str) -> bool:
    """Test a value's class without importing a package that the caller may not have."""
    module = sys.modules.get(package)
    return module is not None and isinstance(value, tuple(getattr(module, c) for c in classes))


def _slices(column: Sequence[Any] | NDArray[Any], step: int = _BOARDS_PER_BLOCK) -> Iterator[Any]:
    return (column[start : start + step] for start in range(0, len(column), step))


def _numpy_block(array: NDArray[Any]) -> Column:
    if type(array) is not np.ndarray or array.dtype.kind not in "US" or not array.dtype.isnative:
        return tuple(array.tolist())
    units = np.ascontiguousarray(array).view(np.uint32 if array.dtype.kind == "U" else np.uint8)
    if array.dtype.kind == "U" and units.max(initial=0) > 127:
        return tuple(array.tolist())
    starts = np.arange(len(array), dtype=np.int64) * (len(units) // len(array))
    return Spans(units.astype(np.uint8), starts, starts + str_len(array))


def _arrow_block(array: Any) -> Column:
    with importing:
        import pyarrow as arrow

        from boggle._base.arrow_arrays import text_and_offsets

    if isinstance(array, arrow.ChunkedArray):
        if arrow.types.is_dictionary(array.type) and array.num_chunks > 1:
            return tuple(array.to_pylist())
        array = array.combine_chunks()
    if arrow.types.is_dictionary(array.type):
        values = array.dictionary
        if str(values.type) == "string_view":  # Arrow cannot pick from these.
            values = values.cast(arrow.large_string())
        array = values.take(array.indices)
    if array.null_count or str(array.type) not in ("string", "large_string", "string_view"):
        return tuple(array.to_pylist())
    text, offsets = text_and_offsets(array.cast(arrow.large_string()))
    if text.max(initial=0) > 127:  # Such boards are tidied as Python's text.
        return tuple(array.to_pylist())
    return Spans(text, offsets[:-1], offsets[1:])


def _pandas_block(array: Any) -> Column:
    if getattr(array.dtype, "storage", "").startswith("pyarrow"):
        return _arrow_block(array.__arrow_array__())
    return tuple(array.to_numpy(object).tolist())


def _polars_block(series: Any) -> Column:
    if str(series.dtype) == "String":
        return _arrow_block(series.to_arrow())
    return tuple(series.to_list())

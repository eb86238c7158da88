"""Arrow's arrays to and from NumPy's, by their buffers, since `arrow.array` would load pandas."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as arrow
from numpy.typing import NDArray


def integer_array(numbers: NDArray[Any], kind: str = "int64") -> Any:
    """Numbers that are already of that kind, and contiguous, are not copied."""
    data = arrow.py_buffer(np.ascontiguousarray(numbers, kind))
    return arrow.Array.from_buffers(arrow.type_for_alias(kind), len(numbers), [None, data])


def text_array(text: NDArray[np.uint8] | bytes, offsets: NDArray[Any]) -> Any:
    """Return texts that lie end to end. The offsets' width makes them plain or large strings."""
    kind = arrow.string() if offsets.dtype == np.int32 else arrow.large_string()
    buffers = [None, arrow.py_buffer(offsets), arrow.py_buffer(text)]
    return arrow.Array.from_buffers(kind, len(offsets) - 1, buffers)


def array_of(texts: Iterable[str]) -> Any:
    # Half of a surrogate pair, which JSON input can spell, goes out as the escape that it was.
    encoded = [text.encode(errors="backslashreplace") for text in texts]
    return text_array(b"".join(encoded), np.cumsum([0, *map(len, encoded)], dtype=np.int32))


def text_and_offsets(cells: Any) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """Undo `text_array`."""
    _, offsets, text = cells.buffers()
    kind = np.int32 if cells.type == arrow.string() else np.int64
    edges = np.frombuffer(offsets, kind)[cells.offset :][: len(cells) + 1].astype(np.int64)
    return np.frombuffer(text or b"", np.uint8)[edges[0] : edges[-1]], edges - edges[0]

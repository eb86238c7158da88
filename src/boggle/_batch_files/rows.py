"""A chunk of a batch file, on its way from a reader to a writer."""

import warnings
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np
import pyarrow as arrow
from numpy.typing import NDArray

from boggle._base.arrow_arrays import integer_array
from boggle._base.errors import BoardError, BoggleError, BoggleWarning, quoted


class Fault(NamedTuple):
    """Why the row at a place cannot be used."""

    place: int
    reason: str
    kind: type[BoggleError] = BoardError


@dataclass(frozen=True)
class Rows:
    cells: Any  # An Arrow record batch.
    boards: Any  # An Arrow array of text.
    places: NDArray[np.int64]  # The numbers of the lines, or for Parquet of the rows.
    faults: Sequence[Fault] = ()  # Why the reader left some rows out.
    is_json: bool = False  # If so, `cells` is one column, of each JSON object less its braces.

    @classmethod
    def of_text(
        cls, names: list[str], columns: list[Any], board: int, places: Any, faults: Any = ()
    ) -> Self:
        cells = arrow.RecordBatch.from_arrays(columns, names)
        return cls(cells, columns[board], np.asarray(places, np.int64), faults)

    def __len__(self) -> int:
        return len(self.places)

    def sliced(self, start: int, stop: int) -> Self:
        cells, boards, places = (
            each[start:stop] for each in (self.cells, self.boards, self.places)
        )
        return replace(self, cells=cells, boards=boards, places=places, faults=())

    def without(self, indexes: list[int]) -> Self:
        kept = np.delete(np.arange(len(self)), indexes)
        columns = [taken(column, kept) for column in self.cells.columns]
        cells = arrow.RecordBatch.from_arrays(columns, schema=self.cells.schema)
        return replace(self, cells=cells, boards=taken(self.boards, kept), places=self.places[kept])


def taken(column: Any, indexes: NDArray[np.int64]) -> Any:
    try:
        return column.take(integer_array(indexes))
    except arrow.ArrowNotImplementedError:  # Arrow cannot take from views of text.
        return arrow.concat_arrays([column[:0], *(column[at : at + 1] for at in indexes.tolist())])


def is_text(kind: Any) -> bool:
    if arrow.types.is_dictionary(kind):
        return is_text(kind.value_type)
    return str(kind) in ("string", "large_string", "string_view", "null")


def find_column(names: list[str], column: str) -> int | None:
    """Return a column's position, allowing for case and spaces."""
    plain = [name.strip().casefold() for name in names]
    if (wanted := column.strip().casefold()) not in plain:
        return None
    return names.index(column) if column in names else plain.index(wanted)


def no_such_column(names: list[str], column: str) -> str:
    found = ", ".join(map(quoted, names[:12])) + (", ..." if len(names) > 12 else "")
    return (
        f"there is no column {quoted(column)}, only {found or 'an empty row'}; "
        "name the column of boards with --column"
    )


def kept_names(names: list[str], results: Collection[str], ignores_case: bool = False) -> list[str]:
    """Rename the columns that clash with each other or with a result, and warn of the first few."""
    kept: dict[str, str] = {}
    given, uses = set(names), Counter[str]()
    for name in names:
        is_result = (name.lower() if ignores_case else name) in results
        new = stem = f"input_{name}" if is_result else name
        while new in kept or (new != name and new in given):
            uses[stem] += 1
            new = f"{stem}_{uses[stem] + 1}"
        kept[new] = name
    for new, name in [pair for pair in kept.items() if pair[0] != pair[1]][:3]:
        message = f"{quoted(name)} is taken, so the input's column is kept as {quoted(new)}"
        warnings.warn(message, BoggleWarning, stacklevel=1)
    return list(kept)

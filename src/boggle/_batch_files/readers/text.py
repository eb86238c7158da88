"""Plain text: a board on each line, or grids with blank lines between them."""

import re
from collections.abc import Iterator
from itertools import chain

import numpy as np
from pyarrow import compute

from boggle._base.arrow_arrays import array_of, integer_array, text_and_offsets
from boggle._base.files import TextReader
from boggle._batch_files.readers.grids import holds_grids, paragraphs_of, read_grids, shape_if_board
from boggle._batch_files.rows import Fault, Rows
from boggle._board.notation import Shape

_SAMPLE_LINES = 400
_COUNT = re.compile(r"[0-9]{1,18}")
# No board starts or ends with a bare number. One after it is its score; one before may be a rank.
_NUMBER = r"[0-9]++(?:,[0-9]{3}(?![0-9]))*+"
_GAP = r"[\s:=,;]++(?:[-–—]\s++)?"
_BEFORE = rf"(?:(?P<input_number>{_NUMBER})[.)]?{_GAP})?+"
_AFTER = rf"(?:{_GAP}\(?(?P<input_score>{_NUMBER})(?i:\s*+(?:points|pts))?\)?)?"
_NUMBERED = re.compile(rf"{_BEFORE}(?P<board>.*?[^\s:=,;0-9]){_AFTER}")


def read_text_rows(
    text: TextReader, column: str, *, grids: bool | None, shape: Shape | None
) -> Iterator[Rows]:
    """Read boards. A first line that names the column or counts the boards is not a row."""
    sample = text.read_first_lines(_SAMPLE_LINES)
    if re.fullmatch(rf"(?i)\s*{re.escape(column)}(\W+score)?\s*", sample[0]):
        sample[0] = "\n"
    (place, top), (_, second), *_ = [*paragraphs_of(sample), (0, [""]), (0, [""])]
    # If the first two grids each have a number above them, it is their size and not a count.
    has_count = _COUNT.fullmatch(top[0]) and not (len(top) > 1 and _COUNT.fullmatch(second[0]))
    if has_count:
        sample[place - 1] = "\n"
    if grids is None:
        grids = holds_grids(text.name, sample, shape, bool(has_count))
    blocks = chain(["".join(sample)], iter(text.read_block, ""))
    if grids:
        chunks = read_grids((line for b in blocks for line in b.split("\n")[:-1]), column)
    else:
        chunks = _read_lines(text, blocks, column, _number_columns(sample, shape))

    total = 0
    for rows in chunks:
        total += len(rows)
        yield rows
    side = len(top[1:] or second) if grids else None
    if has_count and (count := int(top[0])) not in (total, side):
        fault = Fault(place, f"this counts {count:,} boards, but {total:,} follow")
        yield Rows.of_text([column], [array_of([])], 0, [], [fault])


def _number_columns(sample: list[str], shape: Shape | None) -> list[str]:
    lines = filter(None, (_NUMBERED.fullmatch(s.strip()) for s in sample if re.search("[0-9]", s)))
    boards = [line for line in lines if shape_if_board(line["board"], shape)]
    return [name for name in ("input_number", "input_score") if any(b[name] for b in boards)]


def _read_lines(
    text: TextReader, blocks: Iterator[str], column: str, numbers: list[str]
) -> Iterator[Rows]:
    for block in blocks:
        lines = compute.utf8_trim_whitespace(compute.split_pattern(array_of([block]), "\n").values)
        filled = np.flatnonzero(np.diff(text_and_offsets(lines)[1]))
        columns = [lines.take(integer_array(filled))]
        if numbers:
            parts = [_with_numbers_apart(line, numbers) for line in columns[0].to_pylist()]
            columns = [array_of(p.get(name, "") for p in parts) for name in ("board", *numbers)]
        yield Rows.of_text([column, *numbers], columns, 0, filled + text.line - len(lines) + 1)


def _with_numbers_apart(line: str, numbers: list[str]) -> dict[str, str]:
    """A number that has no column stays in the board, which is then refused."""
    found = _NUMBERED.fullmatch(line)
    parts = {name: text for name, text in found.groupdict().items() if text} if found else {}
    return parts if parts and parts.keys() <= {"board", *numbers} else {"board": line}

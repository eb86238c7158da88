"""Grids with blank lines between them, and how to tell them from a board on each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from boggle._base.arrow_arrays import array_of
from boggle._base.errors import BoardError
from boggle._batch_files.rows import Rows
from boggle._board.board import Board
from boggle._board.notation import Shape, is_bonus_grid

_CHARACTERS_PER_CHUNK = 500_000
# Only such rows can be joined by slashes. A size, a ruled line or a gap needs a line of its own.
_ROW_OF_TILES = re.compile(r"(?![\"0-9]+\b|`).*?(?:[^\W\d]|[.#?])")


def paragraphs_of(lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield each run of lines that are not blank, with the number of its first."""
    numbered = enumerate(map(str.strip, lines), 1)
    # A spreadsheet saves a blank line as its separators.
    for is_filled, run in groupby(numbered, lambda line: bool(line[1].strip(",;"))):
        if is_filled:
            places, texts = zip(*run, strict=True)
            yield places[0], list(texts)


def holds_grids(name: str, sample: list[str], shape: Shape | None, has_count: bool = False) -> bool:
    """Say whether a file's first lines are grids. It is an error if they are boards as well."""
    paragraphs = [lines for _, lines in paragraphs_of(sample)]
    if any("/" in lines[0] for lines in paragraphs):
        return False
    texts = ("\n".join(lines) for lines in paragraphs if len(lines) > 1)
    grids = {
        text: fit
        for text in texts
        if not is_bonus_grid(text) and (fit := shape_if_board(text, shape))
    }
    shapes, are_several = set(grids.values()), len(paragraphs) > 1
    has_square = any(rows == columns for rows, columns in shapes)
    if not all(shape_if_board(line, shape) for text in grids for line in text.split("\n")):
        return are_several or has_square or has_count or shape is not None
    # Each line of each grid is a board too. docs/batches.md has a table of these cases.
    if shapes == {(4, 4)} and (are_several or has_count):
        return True
    has_rows_of_four = len(shapes) == 1 and all(rows > 2 and cols == 4 for rows, cols in shapes)
    if has_square or (are_several and has_rows_of_four):
        raise BoardError(
            f"{name}: each line is a board, and the lines also make a grid;"
            " say which with --grids, --no-grids or --shape"
        )
    return False


def shape_if_board(text: str, shape: Shape | None = None) -> Shape | None:
    """Return the shape of the board that a text is, or `None` if it is no board."""
    try:
        return Board(text, shape=shape).shape
    except BoardError:
        return None


def read_grids(lines: Iterable[str], column: str) -> Iterator[Rows]:
    """Read each paragraph as a board. A grid of bonuses belongs to the grid above it."""
    boards: dict[int, list[str]] = {}
    above: list[str] = [""]
    size = 0

    def rows() -> Rows:
        return Rows.of_text([column], [array_of(map(_as_one_cell, boards.values()))], 0, [*boards])

    for place, paragraph in paragraphs_of(lines):
        if "" not in above and is_bonus_grid("\n".join(paragraph)):
            above += ["", *paragraph]
            continue
        if size > _CHARACTERS_PER_CHUNK:
            yield rows()
            boards, size = {}, 0
        boards[place] = above = paragraph
        size += sum(map(len, paragraph)) + 8
    yield rows()


def _as_one_cell(lines: list[str]) -> str:
    is_plain = all(_ROW_OF_TILES.match(line) and "/" not in line for line in lines)
    return ("/" if is_plain else "\n").join(lines)

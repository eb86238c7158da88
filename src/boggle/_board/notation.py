"""People's notations, tidied for the core, which has the one grammar of boards."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import length_hint
from typing import Any

from boggle import _core
from boggle._base.arguments import as_int_pair, wrong_type
from boggle._base.errors import BoardError, BoggleError
from boggle._base.importing import importing
from boggle._base.limits import MAX_BOARD_TILES
from boggle._base.text import composed, utf8
from boggle._board.tidying import beyond_ascii, lowered, non_letters
from boggle._language.spelling import PLAIN_SPELLING, Q, Spelling

HOLE = "."
WILD = "?"

Shape = tuple[int, int]
Notation = tuple[int, int, bool, list[int], bool]

_STRUCTURE_START = r"""[\s\ufeff]*+(?:\[\s*+["'\[]|\{\s*+["'])"""
_PYTHON_TEXT = r"""'([^'"\\]*)'"""


def checked_shape(shape: Shape | None) -> Shape | None:
    if shape is None:
        return None
    rows, columns = as_int_pair(shape, "shape", "a pair (rows, columns)")
    if rows < 1 or columns < 1:
        raise BoardError(f"a shape needs at least one row and one column, not {rows}x{columns}")
    _check_size(rows * columns)
    return rows, columns


def is_bare_q(q: Q, error: type[BoggleError] = BoardError) -> bool:
    if not isinstance(q, str):
        raise wrong_type("q", '"qu" or "q"', q)
    if q not in ("qu", "q"):
        raise error(f'q must be "qu" or "q", not {q!r}')
    return q == "q"


def notation_for(
    shape: Shape | None, q: Q, characters: list[str], is_layout: bool = False
) -> Notation:
    """Tell the core how to take a text whose `beyond_ascii` is `characters`."""
    return *(checked_shape(shape) or (0, 0)), is_bare_q(q), non_letters(characters), is_layout


def parse(
    source: object, shape: Shape | None, q: Q, spelling: Spelling, is_layout: bool = False
) -> tuple[Shape, str]:
    """Return a board's shape and its code."""
    if not isinstance(source, str):
        found, code = _parse_sequence(source, shape, q, spelling, is_layout)
    elif not source[:1].isalpha() and re.match(_STRUCTURE_START, source):
        return _parse_structure(source, shape, q, spelling, is_layout)
    else:
        text = lowered(source, spelling)
        found, code = _core.read_text(
            utf8(text), notation_for(shape, q, beyond_ascii(text), is_layout)
        )
    return found, kept_apart(code)


@lru_cache(maxsize=4096)
def token_of(tile: str) -> str:
    """Return a tile as a code writes it, such as `e`, `q` for Qu, or `[th]`."""
    return parse([[tile]], None, "q", PLAIN_SPELLING)[1].removesuffix("/")


def kept_apart(code: str) -> str:
    """Keep a mark that is a tile of its own from merging with its neighbour when read again."""
    return code if composed(code) == code else _core.bracketed(code)


def code_for(code: str, q: Q) -> str:
    """Write codes for a game: where a `q` is read as bare, Qu must be spelt out."""
    if q == "qu" or "q" not in code:
        return code
    return re.sub(r"(\[.*?\])|q", lambda found: found[1] or "[qu]", code)


def is_bonus_grid(text: str) -> bool:
    """Say whether some lines are meant as the bonuses of the board above them."""
    return _core.is_bonus_grid(utf8(text))


def _parse_structure(
    text: str, shape: Shape | None, q: Q, spelling: Spelling, is_layout: bool
) -> tuple[Shape, str]:
    """Read JSON or what Python prints: a list, or an object that has the board under a key."""
    with importing:
        from boggle._base.json_input import parse_json

    text = text.removeprefix("\ufeff").strip()
    is_bare_q(q)
    try:
        value = parse_json(text if '"' in text else re.sub(_PYTHON_TEXT, r'"\1"', text))
        if isinstance(value, dict):
            value = _board_among(value, lambda each: parse(each, shape, q, spelling, is_layout))
        return parse(value, shape, q, spelling, is_layout)
    except (TypeError, ValueError) as error:
        raise BoardError(str(error)) from None


def _board_among(fields: dict[str, object], read: Callable[[object], object]) -> object:
    for key in ("board", *fields):
        if key in fields and key.lower() == "board":
            return fields[key]
    boards = []
    for value in fields.values():
        with suppress(TypeError, ValueError):
            read(value)
            boards.append(value)
    if len(boards) != 1:
        raise BoardError(
            f'the object has no key "board", and {len(boards)} of its values are boards'
        )
    return boards[0]


def _parse_sequence(
    source: object, shape: Shape | None, q: Q, spelling: Spelling, is_layout: bool
) -> tuple[Shape, str]:
    items = _as_list(source, "a board", "a str, a Board or a sequence of rows or tiles")
    is_flat = all(isinstance(item, str) for item in items)
    rows = [items] if is_flat else _as_rows(items)
    tidied = {text: lowered(text, spelling) for row in rows for text in set(row)}
    notation = notation_for(shape, q, beyond_ascii("".join(tidied.values())), is_layout)
    encoded = {text: utf8(tidy) for text, tidy in tidied.items()}
    fields = [list(map(encoded.__getitem__, row)) for row in rows]
    return _core.read_items(fields[0], notation) if is_flat else _core.read_rows(fields, notation)


def _as_rows(items: list[Any]) -> list[list[str]]:
    _check_size(sum(map(length_hint, items)))
    rows = [
        _as_list(row, f"row {number} of a board", "a sequence of tiles")
        for number, row in enumerate(items, 1)
    ]
    for number, row in enumerate(rows, 1):
        for tile in row:
            if not isinstance(tile, str):
                raise wrong_type(f"each tile of row {number}", "a str", tile)
    return rows


def _as_list(value: Any, name: str, wanted: str) -> list[Any]:
    if hasattr(value, "dtype") and hasattr(value, "tolist") and not isinstance(value, str):
        value = (value.astype(str) if value.dtype.kind == "S" else value).tolist()
    if isinstance(value, str | bytes | bytearray) or not isinstance(value, Sequence):
        raise wrong_type(name, wanted, value)
    _check_size(len(value))
    return list(value)


def _check_size(tiles: int) -> None:
    if tiles > MAX_BOARD_TILES:
        raise BoardError(f"the board has {tiles:,} tiles, past the limit of {MAX_BOARD_TILES:,}")

"""What users give as points, put into the form that the core checks."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from boggle import _core
from boggle._base.arguments import as_int, as_str, wrong_type
from boggle._base.errors import quoted
from boggle._base.limits import MAX_POINTS, MAX_WORD_LETTERS
from boggle._base.text import normalize, utf8
from boggle._board.tidying import beyond_ascii, non_letters

Points: TypeAlias = Mapping[int, int] | Callable[[int], int]

LENGTHS = range(1, MAX_WORD_LETTERS + 1)


def read_rules(
    min_length: int,
    points: Points,
    letter_points: Mapping[str, int] | None = None,
    points_per_further_letter: int = 0,
    max_length: int | None = None,
) -> tuple[tuple[int, ...], tuple[tuple[str, int], ...] | None]:
    """Return the points for each length from 0, and those of the letters in order."""
    asked: dict[int, int] = {}
    if not isinstance(points, Mapping):
        if not callable(points):
            raise wrong_type("points", "a mapping or a function of the length", points)
        # A function need not keep the limit at a length that no word has.
        asked = {length: _asked(points, length, min_length) for length in LENGTHS}
        points = {length: min(value, MAX_POINTS) for length, value in asked.items()}
    if letter_points is not None and not isinstance(letter_points, Mapping):
        raise wrong_type("letter_points", 'a mapping such as {"a": 1, "qu": 10}', letter_points)
    steps = [
        (str(as_int(length, "a length in points")), _written(value, f"length {length}"))
        for length, value in points.items()
    ]
    tiles = [
        (normalize(as_str(key, "each key of letter_points").strip()), _written(value, quoted(key)))
        for key, value in (letter_points or {}).items()
    ]
    by_length, by_tile = _core.read_rules(
        str(min_length),
        steps,
        points_per_further_letter,
        None if letter_points is None else [(utf8(tile), value) for tile, value in tiles],
        non_letters(beyond_ascii("".join(tile for tile, _ in tiles))),
        "" if max_length is None else str(max_length),
    )
    return (0, *(asked.values() or by_length[1:])), None if by_tile is None else tuple(by_tile)


def _asked(points: Callable[[int], int], length: int, min_length: int) -> int:
    """A function need make no sense below `min_length`."""
    try:
        value = as_int(points(length), f"the points for length {length}")
    except Exception:
        if length < min_length:
            return 0
        raise
    return value if length >= min_length else max(value, 0)


def _written(value: int, owner: str) -> str:
    return str(as_int(value, f"the points for {owner}"))

"""Checking what users give as points."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from boggle._base.arguments import as_int, as_str, wrong_type
from boggle._base.errors import RulesError, quoted
from boggle._base.limits import MAX_POINTS, MAX_TILE_LETTERS, MAX_WORD_LETTERS
from boggle._base.text import normalize
from boggle._language.spelling import is_tile_letter

Points: TypeAlias = Mapping[int, int] | Callable[[int], int]

LENGTHS = range(1, MAX_WORD_LETTERS + 1)


def checked_length(value: int, name: str) -> int:
    if (length := as_int(value, name)) not in LENGTHS:
        raise RulesError(f"{name} must be from 1 to {MAX_WORD_LETTERS}, not {length}")
    return length


def points_by_length(points: Points, min_length: int) -> tuple[int, ...]:
    """Return the points for each length from 0."""
    if isinstance(points, Mapping):
        steps = {
            checked_length(length, "a length in points"): _checked(value, f"length {length}")
            for length, value in points.items()
        }
        if not steps:
            raise RulesError("points is empty; give at least one length, as in {3: 1}")
    elif callable(points):
        steps = {length: _asked(points, length, min_length) for length in LENGTHS}
    else:
        raise wrong_type("points", "a mapping or a function of the length", points)
    by_length = [0]
    for length in LENGTHS:
        by_length.append(steps.get(length, by_length[-1]))
    return tuple(by_length)


def checked_letter_points(letter_points: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    """Return the entries in lower case and in order."""
    if not isinstance(letter_points, Mapping):
        raise wrong_type("letter_points", 'a mapping such as {"a": 1, "qu": 10}', letter_points)
    entries: dict[str, int] = {}
    for key, value in letter_points.items():
        letters = normalize(as_str(key, "each key of letter_points").strip())
        if not 0 < len(letters) <= MAX_TILE_LETTERS or not all(map(is_tile_letter, letters)):
            raise RulesError(
                f"{quoted(key)} in letter_points is not what a tile spells:"
                f" write 1 to {MAX_TILE_LETTERS} letters"
            )
        points = _checked(value, quoted(key))
        if entries.setdefault(letters, points) != points:
            raise RulesError(f"letter_points has two values for {quoted(letters)}")
    return tuple(sorted(entries.items()))


def _asked(points: Callable[[int], int], length: int, min_length: int) -> int:
    """A function need make no sense below `min_length`, nor keep the limit where no word is."""
    try:
        value = as_int(points(length), f"the points for length {length}")
        return value if value > MAX_POINTS else _checked(value, f"length {length}")
    except Exception:
        if length < min_length:
            return 0
        raise


def _checked(value: int, owner: str) -> int:
    name = f"the points for {owner}"
    if not 0 <= (points := as_int(value, name)) <= MAX_POINTS:
        raise RulesError(f"{name} must be from 0 to {MAX_POINTS:,}, not {points}")
    return points

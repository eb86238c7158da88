"""A picture of a board."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from boggle._board.adjacency import heading
from boggle._board.notation import HOLE

_PITCH = 64
_DIE = 54
_MARGIN = 8
_TRAY, _FACE, _LIT_FACE, _INK, _ACCENT = "#24485a", "#fbf6e9", "#ffe3a1", "#1d2428", "#d1471f"
_BONUS_COLOURS = {"l": "#1f6fb2", "w": "#9c2f7a"}


def draw_board(
    faces: Sequence[Sequence[str]],
    bonuses: Mapping[tuple[int, int], str],
    path: Sequence[tuple[int, int]],
) -> str:
    """Draw dice in a tray. A face has only letters and `?|-`, so none needs escaping."""
    width, height = len(faces[0]) * _PITCH + 2 * _MARGIN, len(faces) * _PITCH + 2 * _MARGIN
    lit = set(path)
    dice = (
        _die(face, *_centre((row, column)), _LIT_FACE if (row, column) in lit else _FACE)
        for row, row_of_faces in enumerate(faces)
        for column, face in enumerate(row_of_faces)
        if face != HOLE
    )
    marks = _path_marks(path, (len(faces), len(faces[0])))
    badges = (_badge(bonus, *_centre(cell)) for cell, bonus in bonuses.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-weight="700"'
        f' text-anchor="middle"><title>A {len(faces)} by {len(faces[0])} board</title>'
        f'<rect width="{width}" height="{height}" rx="14" fill="{_TRAY}"/>'
        f"{''.join(dice)}{''.join(marks)}{''.join(badges)}</svg>"
    )


def _centre(cell: tuple[int, int]) -> tuple[int, int]:
    return _MARGIN + cell[1] * _PITCH + _PITCH // 2, _MARGIN + cell[0] * _PITCH + _PITCH // 2


def _die(face: str, x: int, y: int, colour: str) -> str:
    size = max(min(28, 72 // (len(face) + 1)), 1)
    return (
        f'<rect x="{x - _DIE // 2}" y="{y - _DIE // 2}" width="{_DIE}" height="{_DIE}" rx="10"'
        f' fill="{colour}"/><text x="{x}" y="{y}" dy="0.35em" font-size="{size}"'
        f' fill="{_INK}">{face}</text>'
    )


def _badge(bonus: str, x: int, y: int) -> str:
    left, top = x - _DIE // 2 - 3, y - _DIE // 2 - 3
    return (
        f'<rect x="{left}" y="{top}" width="26" height="16" rx="8"'
        f' fill="{_BONUS_COLOURS[bonus[1]]}"/><text x="{left + 13}" y="{top + 8}" dy="0.35em"'
        f' font-size="11" fill="#fff">{bonus.upper()}</text>'
    )


def _path_marks(path: Sequence[tuple[int, int]], shape: tuple[int, int]) -> Iterator[str]:
    """Yield a ring on the first die, and an arrow from each die to the next."""
    for x, y in map(_centre, path[:1]):
        yield f'<circle cx="{x}" cy="{y}" r="22" fill="none" stroke="{_ACCENT}" stroke-width="4"/>'
    for start, end in pairwise(path):
        down, right = heading(shape, start, end)
        reach = round(math.hypot(down, right) * _PITCH)
        angle = math.degrees(math.atan2(down, right))
        if (start[0] + down, start[1] + right) == end:
            yield _arrow(start, angle, 18, reach - 16)
        else:  # It leaves by one edge of the tray, and comes back in by the other.
            yield _arrow(start, angle, 18, reach // 2 + _MARGIN - 1)
            yield _arrow(end, angle, 1 - reach // 2 - _MARGIN, -16)


def _arrow(cell: tuple[int, int], angle: float, tail: int, tip: int) -> str:
    x, y = _centre(cell)
    return (
        f'<path transform="translate({x} {y}) rotate({angle:.0f})" fill="{_ACCENT}"'
        f' d="M{tail} -3H{tip - 13}v-6L{tip} 0l-13 9v-6H{tail}z"/>'
    )

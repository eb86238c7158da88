"""Which cells touch, as the core's searches have it."""

from typing import NamedTuple, Protocol

from boggle import _core
from boggle._base.arguments import look_up, wrong_type
from boggle._base.data import json_data
from boggle._base.errors import RulesError
from boggle._board.notation import Shape


class Adjacency(NamedTuple):
    diagonals: bool = True
    wrap: bool = False


class HasAdjacency(Protocol):
    """A `Rules`."""

    @property
    def diagonals(self) -> bool: ...
    @property
    def wrap(self) -> bool: ...


def adjacency_of(rules: HasAdjacency | str | None) -> Adjacency:
    if isinstance(rules, str):  # All the named rules have the usual one.
        look_up(json_data("rules.json"), rules, "built-in rules", RulesError)
    if rules is None or isinstance(rules, str):
        return Adjacency()
    if not hasattr(rules, "diagonals"):
        raise wrong_type("rules", "a Rules or the name of built-in rules", rules)
    return Adjacency(rules.diagonals, rules.wrap)


def neighbours(shape: Shape, adjacency: Adjacency) -> list[list[int]]:
    """List for each cell those that touch it. Cells are numbered row by row."""
    return _core.neighbours(*shape, *adjacency)


def heading(shape: Shape, start: tuple[int, int], end: tuple[int, int]) -> tuple[int, int]:
    """Return how far down and right a step goes, which is round the edges if that is one move."""
    down, right = end[0] - start[0], end[1] - start[1]
    short = [
        -move // abs(move) if 1 < abs(move) == side - 1 else move
        for move, side in zip((down, right), shape, strict=True)
    ]
    return (short[0], short[1]) if max(map(abs, short)) == 1 else (down, right)

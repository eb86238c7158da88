"""A set of dice."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import compress, islice
from math import prod
from typing import Any, Self

from boggle import _core
from boggle._base.arguments import as_collection, as_int_pair, as_str, look_up, wrong_type
from boggle._base.data import json_data
from boggle._base.errors import BoardError, DiceError
from boggle._base.importing import importing
from boggle._base.limits import MAX_DICE
from boggle._base.text import normalize, utf8
from boggle._board.board import Board
from boggle._board.notation import Shape, is_bare_q
from boggle._board.tidying import beyond_ascii, non_letters
from boggle._language.languages import vowels_of
from boggle._language.spelling import Q, spelling_for
from boggle._rules.rules import Rules, as_rules

FACES_PER_DIE = 6
# By name: the set's `language`, `rules` and `vowels`, and its `dice` as faces split by spaces.
# Seeds depend on all of a set, so none ever changes.
DICE_SETS: Mapping[str, Mapping[str, Any]] = json_data("dice.json")


class Dice:
    """The dice of one game, and the shape of their tray.

    A die is a run as in a board, or a sequence of faces taken as written. `vowels` are the letters
    that a roll counts as vowels, and `rules` is what the set is sold with.

    >>> Dice(["HIMNQuU", "bmaj[q]o"], shape=(1, 2)).faces
    (('h', 'i', 'm', 'n', 'qu', 'u'), ('b', 'm', 'a', 'j', 'q', 'o'))
    """

    __slots__ = ("_core", "_faces", "_rules", "_vowels")

    def __init__(
        self,
        faces: Iterable[str | Sequence[str]],
        *,
        shape: Shape | None = None,
        vowels: str = "aeiou",
        rules: Rules | str = "standard",
    ) -> None:
        listed = islice(as_collection(faces, "faces"), MAX_DICE + 1)
        dice = [_faces_of(die, f"die {number}") for number, die in enumerate(listed, 1)]
        self._vowels = "".join(sorted(set(normalize(as_str(vowels, "vowels")))))
        sides = None if shape is None else as_int_pair(shape, "shape", "a pair (rows, columns)")
        self._core = _core.DiceSet(
            [list(map(utf8, die)) for die in dice],
            sides and (str(sides[0]), str(sides[1])),
            list(map(ord, self._vowels)),
            non_letters(beyond_ascii("".join(map("".join, dice)))),
        )
        tiles = distinct_faces(self)
        self._faces = tuple(tuple(tiles[face] for face in die) for die in self._core.dice)
        self._rules = as_rules(rules)

    @staticmethod
    def named(name: str) -> "Dice":
        """Return the set called `new`, `classic`, `big`, `super_big`, or after a language.

        A language's 4x4 set has its name, as `german`, and its 5x5 set is `german_big`.
        """
        look_up(DICE_SETS, name, "built-in dice", DiceError)
        return _built_in(name)

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        shape: Shape | None = None,
        vowels: str | None = None,
        rules: Rules | str = "standard",
        language: str | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Read a die a line: a run, or faces split by commas, semicolons or spaces; or JSON.

        `q` is Qu and `[q]` a bare Q, as in a board. A `language` gives the default `vowels`, and
        says what a capital stands for. Of several sets, `shape` chooses one.
        """
        with importing:
            from boggle._dice.dice_files import read_dice_file

        spelling = spelling_for(language, error=DiceError)
        count = prod(as_int_pair(shape, "shape", "a pair (rows, columns)")) if shape else 0
        found = read_dice_file(path, encoding, language, count)[: MAX_DICE + 1]
        lines, dice = [line for line, _ in found], [die for _, die in found]
        if not spelling.lowers_ascii_plainly:
            lower = spelling.lower
            dice = [lower(die) if isinstance(die, str) else [*map(lower, die)] for die in dice]
        vowels = vowels_of(language) if vowels is None else vowels
        try:
            return cls(dice, shape=shape, vowels=vowels, rules=rules)
        except DiceError as error:
            if place := re.match(r"die (\d+)(.*)", str(error)):
                cause = f", {lines[int(place[1]) - 1]}{place[2]}"
            else:
                cause = f": {error}{_odd_die(lines, dice)}"
            raise DiceError(os.fsdecode(path) + cause) from None

    @property
    def faces(self) -> tuple[tuple[str, ...], ...]:
        """The faces of each die."""
        return self._faces

    @property
    def shape(self) -> Shape:
        """The rows and columns of the tray."""
        return self._core.shape

    @property
    def vowels(self) -> str:
        """The letters that count as vowels, each only where it is a whole face."""
        return self._vowels

    @property
    def rules(self) -> Rules:
        """The rules that the set is sold with, which a call that is given no solver plays by."""
        return self._rules

    @property
    def vowel_range(self) -> tuple[int, int]:
        """The fewest and the most vowels that a roll can show."""
        return self._core.vowel_range()

    def __getstate__(self) -> tuple[Any, ...]:
        return self._faces, self.shape, self._vowels, self._rules

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        faces, shape, vowels, rules = state
        Dice.__init__(self, faces, shape=shape, vowels=vowels, rules=rules)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Dice):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(self.__getstate__())

    def __repr__(self) -> str:
        return (
            f"Dice({self._faces!r}, shape={self.shape!r}, vowels={self._vowels!r},"
            f" rules={self._rules!r})"
        )


def core_of(dice: Dice) -> _core.DiceSet:
    return dice._core


def distinct_faces(dice: Dice) -> tuple[str, ...]:
    """List the faces by the core's numbers."""
    return _core.rows_of(dice._core.faces_code)[0]


def vowel_faces(dice: Dice) -> set[str]:
    return set(compress(distinct_faces(dice), dice._core.is_vowel))


def dice_with_q(dice: Dice, q: Q) -> Dice:
    """Return the dice as a game has them: with a bare Q, each Qu face gives way to a Q."""
    return _without_qu(dice) if is_bare_q(q, DiceError) else dice


@lru_cache(maxsize=64)
def _without_qu(dice: Dice) -> Dice:
    faces = [["q" if face == "qu" else face for face in die] for die in dice.faces]
    return Dice(faces, shape=dice.shape, vowels=dice.vowels, rules=dice.rules)


def dice_of(language: str) -> str | None:
    """Return the name of a language's 4x4 dice, if it has any."""
    return next((name for name, facts in DICE_SETS.items() if facts["language"] == language), None)


def as_dice(dice: Dice | str) -> Dice:
    if not isinstance(dice, Dice | str):
        raise wrong_type("dice", "a Dice or the name of built-in dice", dice)
    return dice if isinstance(dice, Dice) else Dice.named(dice)


@cache
def _built_in(name: str) -> Dice:
    facts = DICE_SETS[name]
    return Dice(map(str.split, facts["dice"]), vowels=facts["vowels"], rules=facts["rules"])


def _faces_of(die: str | Sequence[str], place: str) -> Sequence[str]:
    if not isinstance(die, str):
        faces = (as_str(face, f"each face of {place}") for face in as_collection(die, place))
        return [normalize(face.strip()) for face in faces]
    try:
        row = _as_a_row(die) if die.strip() else None
    except BoardError as error:
        raise DiceError(f"{place}, {re.sub('^tile ', 'face ', str(error))}") from None
    if row and (row.shape[0] > 1 or row.bonuses):
        raise DiceError(f"{place} must be one row of faces, with no bonus, as in 'aaeegn'")
    return row.rows[0] if row else ()


def _as_a_row(die: str) -> Board:
    with suppress(BoardError):  # A cube is the shape that a `qu` may have to fit.
        return Board(f"{die}/", shape=(1, FACES_PER_DIE))
    return Board(f"{die}/")


def _odd_die(lines: list[str], dice: list[str | list[str]]) -> str:
    """Point out a line of a file that may be no die at all."""
    sizes = [len(_faces_of(die, "")) for die in dice]
    usual = max(sizes, key=sizes.count, default=0)
    for line, size in zip(lines, sizes, strict=True):
        if size != usual:
            return f" ({line} was read as a die of {size} faces, where most have {usual})"
    return ""

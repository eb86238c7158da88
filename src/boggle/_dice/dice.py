"""A set of dice."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from math import isqrt
from typing import Any, Self

from boggle._base.arguments import as_collection, as_int_pair, as_str, look_up, wrong_type
from boggle._base.errors import BoardError, DiceError
from boggle._base.importing import importing
from boggle._base.limits import MAX_DICE, MAX_DISTINCT_FACES
from boggle._base.text import normalize
from boggle._board.board import Board
from boggle._board.notation import Shape, is_bare_q
from boggle._dice.dice_sets import DICE_SETS
from boggle._language.languages import vowels_of
from boggle._language.spelling import Q, spelling_for
from boggle._rules.rules import Rules, as_rules

FACES_OF_A_CUBE = 6


class Dice:
    """The dice of one game, and the shape of their tray.

    A die is a run as in a board, or a sequence of faces taken as written. `vowels` are the letters
    that a roll counts as vowels, and `rules` is what the set is sold with.

    >>> Dice(["HIMNQuU", "bmaj[q]o"], shape=(1, 2)).faces
    (('h', 'i', 'm', 'n', 'qu', 'u'), ('b', 'm', 'a', 'j', 'q', 'o'))
    """

    __slots__ = ("_faces", "_rules", "_shape", "_vowel_range", "_vowels")

    def __init__(
        self,
        faces: Iterable[str | Sequence[str]],
        *,
        shape: Shape | None = None,
        vowels: str = "aeiou",
        rules: Rules | str = "standard",
    ) -> None:
        dice = list(islice(as_collection(faces, "faces"), MAX_DICE + 1))
        if not 1 <= len(dice) <= MAX_DICE:
            raise DiceError(f"a set needs at least one die, and the limit is {MAX_DICE} dice")
        self._faces = tuple(_read_die(die, f"die {number}") for number, die in enumerate(dice, 1))
        if len({face for die in self._faces for face in die}) > MAX_DISTINCT_FACES:
            raise DiceError(f"the dice pass the limit of {MAX_DISTINCT_FACES} distinct faces")
        self._shape = _tray(len(dice), shape)
        self._vowels = "".join(sorted(set(normalize(as_str(vowels, "vowels")))))
        self._rules = as_rules(rules)
        kinds = [[is_vowel(self, face) for face in die] for die in self._faces]
        self._vowel_range = sum(map(all, kinds)), sum(map(any, kinds))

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
    ) -> Self:
        """Read a die a line: a run, or faces split by commas, semicolons or spaces.

        `q` is Qu and `[q]` a bare Q, as in a board. A `language` gives the default `vowels`, and
        says what a capital stands for.
        """
        with importing:
            from boggle._dice.dice_files import read_dice_file

        spelling = spelling_for(language, error=DiceError)
        name, lines, faces = os.fsdecode(path), [], []
        for line, die in islice(read_dice_file(path), MAX_DICE + 1):
            if not spelling.lowers_ascii_plainly:
                die = spelling.lower(die) if isinstance(die, str) else [*map(spelling.lower, die)]
            lines.append(line)
            faces.append(_read_die(die, f"{name}, line {line}"))
        vowels = vowels_of(language) if vowels is None else vowels
        try:
            return cls(faces, shape=shape, vowels=vowels, rules=rules)
        except DiceError as error:
            raise DiceError(f"{name}: {error}{_odd_die(lines, faces)}") from None

    @property
    def faces(self) -> tuple[tuple[str, ...], ...]:
        """The faces of each die."""
        return self._faces

    @property
    def shape(self) -> Shape:
        """The rows and columns of the tray."""
        return self._shape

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
        return self._vowel_range

    def __getstate__(self) -> tuple[Any, ...]:
        return self._faces, self._shape, self._vowels, self._rules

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
            f"Dice({self._faces!r}, shape={self._shape!r}, vowels={self._vowels!r},"
            f" rules={self._rules!r})"
        )


def is_vowel(dice: Dice, face: str) -> bool:
    return len(face) == 1 and face in dice.vowels


def showing(dice: Dice, q: Q) -> Dice:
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


def _read_die(die: str | Sequence[str], place: str) -> tuple[str, ...]:
    if not isinstance(die, str):
        die = [as_str(face, f"each face of {place}") for face in as_collection(die, place)]
    if not (die.strip() if isinstance(die, str) else die):
        raise DiceError(f"{place} has no faces; write them as in 'aaeegn'")
    try:
        row = _as_a_row(die)
    except BoardError as error:
        raise DiceError(f"{place}, {re.sub('^tile ', 'face ', str(error))}") from None
    if row.shape[0] > 1 or row.bonuses:
        raise DiceError(f"{place} must be one row of faces, with no bonus, as in 'aaeegn'")
    return row.rows[0]


def _as_a_row(die: str | list[str]) -> Board:
    if isinstance(die, list):
        # A board would drop an empty tile at either end of a row.
        return Board([[face.strip() or "[]" for face in die]], q="q")
    with suppress(BoardError):  # A cube is the shape that a `qu` may have to fit.
        return Board(f"{die}/", shape=(1, FACES_OF_A_CUBE))
    return Board(f"{die}/")


def _odd_die(lines: list[int], faces: list[tuple[str, ...]]) -> str:
    """Point out a line of a file that may be no die at all."""
    sizes = [len(die) for die in faces]
    usual = max(sizes, key=sizes.count, default=0)
    for line, size in zip(lines, sizes, strict=True):
        if size != usual:
            return f" (line {line} was read as a die of {size} faces, where most have {usual})"
    return ""


def _tray(count: int, shape: Shape | None) -> Shape:
    if shape is None:
        if isqrt(count) ** 2 != count:
            raise DiceError(f"{count} dice do not make a square; give a shape")
        return isqrt(count), isqrt(count)
    rows, columns = as_int_pair(shape, "shape", "a pair (rows, columns)")
    if rows < 1 or rows * columns != count:
        raise DiceError(f"{count} dice do not fill the shape {rows}x{columns}")
    return rows, columns

"""The options that say which game is played: its language, words, dice and rules."""

import os
import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Self

import typer

from boggle import BoggleError, Dice, DiceError, Dictionary, RulesError, Solver
from boggle._base.errors import quoted
from boggle._board.notation import Shape
from boggle._cli.options import parse_shape
from boggle._cli.output import note
from boggle._dice.dice import dice_of
from boggle._dice.dice_sets import DICE_SETS
from boggle._language.languages import code_pages_of, facts_of
from boggle._language.spelling import Q, Spelling, spelling_for
from boggle._play.settings import Settings, choose_rules
from boggle._rules.following import Following, following
from boggle._rules.named_rules import NAMED_RULES
from boggle._words.builtins import builtin_spelling, is_builtin, name_in
from boggle._words.dictionary import as_dictionary, spelling_of

_WORDS, _DICE = "Words", "Dice and rules"


class QChoice(StrEnum):
    WITH_U = "qu"
    BARE = "q"


def _option(panel: str, *flags: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(*flags, help=help, metavar=metavar, rich_help_panel=panel)


@dataclass(frozen=True)
class WordOptions:
    language: Annotated[
        str | None,
        _option(
            _WORDS,
            "--language",
            metavar="NAME",
            help="A language's words, dice and spelling together, as in german.",
        ),
    ] = None
    dictionary: Annotated[
        str | None,
        _option(
            _WORDS,
            "--dictionary",
            "-d",
            metavar="NAME|FILE",
            help="The language's common or kids, a language's name or a word file.",
        ),
    ] = None
    fold_accents: Annotated[
        bool, _option(_WORDS, "--fold-accents", help="Drop a word file's accents.")
    ] = False
    keep_capitalized: Annotated[
        bool | None,
        _option(
            _WORDS,
            "--keep-capitalized/--no-keep-capitalized",
            help="Keep a word file's capitalised words, or skip them as names.",
        ),
    ] = None
    definitions: Annotated[
        bool | None,
        _option(
            _WORDS,
            "--definitions/--no-definitions",
            help="Whether what follows the first word on a word file's line is its definition.",
        ),
    ] = None
    encoding: Annotated[
        str | None,
        _option(
            _WORDS,
            "--encoding",
            metavar="NAME",
            help="The encoding of every text file given, as in cp1251. By default it is detected.",
        ),
    ] = None

    def __post_init__(self) -> None:
        if self.language is not None:
            facts_of(self.language)  # Refuse an unknown one even where no word is needed.

    @property
    def spelling(self) -> Spelling:
        """That of the words. A built-in list is not loaded for it."""
        if self.dictionary is None:
            return spelling_for(self.language or Settings().language)
        if is_builtin(self.dictionary):
            return builtin_spelling(name_in(self.language, self.dictionary))
        return spelling_of(self.load_dictionary())

    def read_letters(
        self, path: str, error: type[BoggleError], max_bytes: int, may_be_empty: bool = False
    ) -> str:
        """Read a file of tiles, or of a few words, in the game's language."""
        from boggle._base.files import Encoding, read_text

        encoding = Encoding(self.encoding, code_pages_of(self.spelling.language))
        return read_text(path, error, encoding, max_bytes, may_be_empty)

    def load_dictionary(self) -> Dictionary:
        return self._dictionary

    @cached_property
    def _dictionary(self) -> Dictionary:
        name = self.dictionary
        if name is None:
            return Dictionary.builtin(self.language or Settings().dictionary)
        if is_builtin(name):
            return Dictionary.builtin(name_in(self.language, name))
        if not os.path.exists(name):
            return as_dictionary(name)
        words = Dictionary.from_file(
            name,
            fold_accents=self.fold_accents,
            keep_capitalized=self.keep_capitalized,
            definitions=self.definitions,
            language=self.language,
            encoding=self.encoding,
        )
        if skipped := ", ".join(f"{n:,} {why}" for why, n in words.skipped.items() if n):
            note(f"note: {name} has {len(words):,} words; skipped {skipped}")
        return words


@dataclass(frozen=True)
class GameOptions(WordOptions):
    dice: Annotated[
        str | None,
        _option(
            _DICE,
            "--dice",
            metavar="NAME|FILE",
            help="A set such as new, classic, big or german_big, or a file with a die a line.",
        ),
    ] = None
    shape: Annotated[
        str | None,
        _option(
            _DICE,
            "--shape",
            metavar="ROWSxCOLS",
            help="The shape of the board, as in 5x5. For a roll it chooses the dice.",
        ),
    ] = None
    rules: Annotated[
        str | None,
        _option(
            _DICE,
            "--rules",
            metavar="NAME",
            help=f"One of {', '.join(NAMED_RULES)}. By default, those that the dice are sold with.",
        ),
    ] = None
    min_length: Annotated[
        int | None, _option(_DICE, "--min-length", help="The shortest word that counts.")
    ] = None

    @property
    def board_shape(self) -> Shape | None:
        return parse_shape(self.shape)

    def load_dice(self) -> Dice:
        """The dice in play. For a language that has none, the default set gives the rules."""
        return self._dice

    @cached_property
    def _dice(self) -> Dice:
        name = self.dice
        if name is None:
            return Dice.named((self.language and dice_of(self.language)) or Settings().dice)
        if name in DICE_SETS:
            return Dice.named(name)
        if not os.path.exists(name):
            raise DiceError(
                f"--dice: {quoted(name)} is neither a file nor one of {', '.join(DICE_SETS)}"
            )
        return Dice.from_file(
            name, shape=self.board_shape, language=self.language, encoding=self.encoding
        )

    def for_rolling(self) -> Self:
        """These options with the dice that a --shape stands for, and so with their rules."""
        if self.dice is not None or self.board_shape is None:
            return self
        language = self.language or Settings().language
        names = [name for name, facts in DICE_SETS.items() if facts["language"] == language]
        fitting = (name for name in names if Dice.named(name).shape == self.board_shape)
        return replace(self, dice=next(fitting, None))

    def dice_to_roll(self) -> Dice:
        """The dice in play, once it is sure that they give the boards that were asked for."""
        if self.dice is None and self.language is not None and dice_of(self.language) is None:
            raise DiceError(f"{self.language} has no built-in dice: give --dice FILE")
        dice = self.load_dice()
        if self.board_shape not in (None, dice.shape):
            shapes = ("{}x{}".format(*shape) for shape in (dice.shape, self.board_shape))
            raise DiceError("the dice fill {}, not {}: give --dice that fit".format(*shapes))
        return dice


@dataclass(frozen=True)
class SolverOptions(GameOptions):
    max_length: Annotated[
        int | None, _option(_DICE, "--max-length", help="The longest word that counts.")
    ] = None
    no_diagonals: Annotated[
        bool, _option(_DICE, "--no-diagonals", help="Only tiles that share a side touch.")
    ] = False
    wrap: Annotated[bool, _option(_DICE, "--wrap", help="Opposite edges of the board touch.")] = (
        False
    )
    points: Annotated[
        str | None,
        _option(
            _DICE,
            "--points",
            metavar="LENGTH=N,...",
            help="What words earn from each length on, as in 3=100,4=400.",
        ),
    ] = None
    letter_points: Annotated[
        str | None,
        _option(
            _DICE,
            "--letter-points",
            metavar="TILE=N,...",
            help="What tiles are worth, as in a=1,qu=10. Length then earns only by --points or"
            " --rules.",
        ),
    ] = None

    q: Annotated[
        QChoice | None,
        _option(
            _DICE,
            "--q",
            help="Whether the game's Q tile is Qu or bare. By default it follows from the rules,"
            " the language and the dice.",
        ),
    ] = None

    @cached_property
    def follows(self) -> Following:
        lengths = _parse_pairs(self.points, "--points", "0|[1-9][0-9]{0,8}", "3=100,4=400")
        q: Q | None = None if self.q is None else "q" if self.q is QChoice.BARE else "qu"
        rules = choose_rules(
            self.load_dice(),
            self.rules,
            self.spelling,
            q=q,
            min_length=self.min_length,
            max_length=self.max_length,
            diagonals=False if self.no_diagonals else None,
            wrap=self.wrap or None,
            points=lengths and {int(length): points for length, points in lengths.items()},
            letter_points=_parse_pairs(self.letter_points, "--letter-points", "[^=]+", "a=1,qu=10"),
        )
        return following(rules, self.spelling, self.load_dice().faces, q)

    def make_solver(self) -> Solver:
        rules, q = self.follows
        return Solver(self.load_dictionary(), rules=rules, q=q)


def _parse_pairs(text: str | None, option: str, key: str, example: str) -> dict[str, int] | None:
    """Read `a=1,b=3`, or the same with colons, semicolons or spaces. `key` is a pattern."""
    if text is None:
        return None
    pairs: dict[str, int] = {}
    for pair in re.split(r"[,;\s]+", re.sub(r"\s*[=:]\s*", "=", text.strip(" ,;"))):
        if not (found := re.fullmatch(f"({key})=(-?[0-9]{{1,18}})", pair)):
            raise RulesError(f"{option} takes pairs, as in {example}, not {quoted(pair)}")
        if pairs.setdefault(found[1], int(found[2])) != int(found[2]):
            raise RulesError(f"{option} gives two values for {quoted(found[1])}")
    return pairs

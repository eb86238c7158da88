"""The options that say which game is played: its language, words, dice and rules."""

import os
import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, partial
from typing import Annotated, Self

import typer

from boggle import BoggleError, Dice, DiceError, Dictionary, RulesError, Solver
from boggle._base.errors import quoted
from boggle._board.notation import Shape
from boggle._cli.options import parse_shape
from boggle._cli.output import note
from boggle._dice.dice import DICE_SETS, dice_of
from boggle._language.languages import code_pages_of, facts_of
from boggle._language.spelling import Q, Spelling, spelling_for
from boggle._play.settings import Settings, choose_rules
from boggle._rules.following import Following, following
from boggle._rules.named_rules import NAMED_RULES
from boggle._words.builtins import builtin_spelling, is_builtin, name_in
from boggle._words.dictionary import as_dictionary, spelling_of

_words = partial(typer.Option, rich_help_panel="Words")
_rules = partial(typer.Option, rich_help_panel="Dice and rules")


class QChoice(StrEnum):
    WITH_U = "qu"
    BARE = "q"


@dataclass(frozen=True)
class GameOptions:
    language: Annotated[
        str | None,
        _words(metavar="NAME", help="Use this language's words, dice and spelling, as in german."),
    ] = None
    dictionary: Annotated[
        str | None,
        _words(
            "--dictionary",
            "-d",
            metavar="NAME|FILE",
            help="A word file, or a built-in list: common, kids or a language's name.",
        ),
    ] = None
    fold_accents: Annotated[
        bool, _words("--fold-accents", help="Drop the accents from a word file's words.")
    ] = False
    keep_capitalized: Annotated[
        bool | None, _words(help="Keep a word file's capitalised words, or skip them as names.")
    ] = None
    definitions: Annotated[
        bool | None, _words(help="Whether each line of a word file is a word and its definition.")
    ] = None
    encoding: Annotated[
        str | None,
        _words(
            metavar="NAME", help="The text files' encoding, as in cp1251; by default, detected."
        ),
    ] = None
    dice: Annotated[
        str | None,
        _rules(
            metavar="NAME|FILE",
            help="A set such as new, classic, big or german_big, or a file with one die per line.",
        ),
    ] = None
    shape: Annotated[
        str | None,
        _rules(
            metavar="ROWSxCOLS", help="The board's shape, as in 5x5. A roll uses dice that fit."
        ),
    ] = None
    rules: Annotated[
        str | None,
        _rules(
            metavar="NAME",
            help=f"One of {', '.join(NAMED_RULES)}. By default, those that the dice are sold with.",
        ),
    ] = None
    min_length: Annotated[
        int | None, _rules(metavar="N", help="The fewest letters that a word may have.")
    ] = None

    def __post_init__(self) -> None:
        if self.language is not None:
            facts_of(self.language)  # Refuse an unknown one even where no word is needed.

    @property
    def spelling(self) -> Spelling:
        """The dictionary's spelling, found without loading a built-in list."""
        if self.dictionary is None:
            return spelling_for(self.language or Settings().language)
        if is_builtin(self.dictionary):
            return builtin_spelling(name_in(self.language, self.dictionary))
        return spelling_of(self.words)

    def read_letters(
        self, path: str, error: type[BoggleError], max_bytes: int, may_be_empty: bool = False
    ) -> str:
        """Read a file of tiles, or of a few words, in the game's language."""
        from boggle._base.files import Encoding, read_text

        encoding = Encoding(self.encoding, code_pages_of(self.spelling.language))
        return read_text(path, error, encoding, max_bytes, may_be_empty)

    @cached_property
    def words(self) -> Dictionary:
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

    @property
    def board_shape(self) -> Shape | None:
        return parse_shape(self.shape)

    @cached_property
    def dice_set(self) -> Dice:
        """The dice in play. For a language that has none, the default set gives the rules."""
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
        """These options with the language's dice that fill --shape, unless dice are named."""
        if self.dice is not None or self.board_shape is None:
            return self
        language = self.language or Settings().language
        names = [name for name, facts in DICE_SETS.items() if facts["language"] == language]
        fitting = (name for name in names if Dice.named(name).shape == self.board_shape)
        return replace(self, dice=next(fitting, None))

    def dice_to_roll(self) -> Dice:
        """The dice in play, or an error if the language has none or they do not fill --shape."""
        if self.dice is None and self.language is not None and dice_of(self.language) is None:
            raise DiceError(f"{self.language} has no built-in dice: give --dice FILE")
        dice = self.dice_set
        if self.board_shape not in (None, dice.shape):
            shapes = ("{}x{}".format(*shape) for shape in (dice.shape, self.board_shape))
            raise DiceError("the dice fill {}, not {}: give --dice that fit".format(*shapes))
        return dice


@dataclass(frozen=True)
class SolverOptions(GameOptions):
    """The game's options, and the further rules that `serve` and `site` do not offer."""

    max_length: Annotated[
        int | None, _rules(metavar="N", help="The most letters that a word may have.")
    ] = None
    no_diagonals: Annotated[
        bool, _rules("--no-diagonals", help="Only tiles that share a side touch.")
    ] = False
    wrap: Annotated[bool, _rules("--wrap", help="Opposite edges of the board touch.")] = False
    points: Annotated[
        str | None,
        _rules(metavar="LENGTH=N,...", help="What words earn from each length on: 3=100,4=400."),
    ] = None
    letter_points: Annotated[
        str | None,
        _rules(
            metavar="TILE=N,...",
            help="What tiles are worth: a=1,qu=10. A word's length then earns nothing, unless you"
            " give --points or --rules.",
        ),
    ] = None
    q: Annotated[
        QChoice | None,
        _rules(
            help="Whether the game's Q tile is Qu or a bare Q. By default it follows from the"
            " rules, the language and the dice."
        ),
    ] = None

    @cached_property
    def follows(self) -> Following:
        """The rules, and the reading of `q`, that follow from all the options."""
        lengths = _parse_pairs(self.points, "--points", "0|[1-9][0-9]{0,8}", "3=100,4=400")
        q: Q | None = None if self.q is None else "q" if self.q is QChoice.BARE else "qu"
        rules = choose_rules(
            self.dice_set,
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
        return following(rules, self.spelling, self.dice_set.faces, q)

    def make_solver(self) -> Solver:
        rules, q = self.follows
        return Solver(self.words, rules=rules, q=q)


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

"""What a server or a site was set up with: its dice and words, and its default settings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from boggle._base.errors import DiceError, DictionaryError, quoted
from boggle._board.board import Board
from boggle._dice.dice import DICE_SETS, Dice, dice_of
from boggle._dice.rolling import Seed, roll
from boggle._language.languages import facts_of
from boggle._language.spelling import Spelling
from boggle._play.settings import RULES_VERSION, Settings, choose_rules
from boggle._rules.following import following
from boggle._rules.named_rules import bonuses_of, letter_points_of
from boggle._rules.rules import Rules
from boggle._words.builtins import (
    builtin_names,
    builtin_path,
    builtin_spelling,
    choices,
    language_of,
    name_in,
)
from boggle._words.dictionary import Dictionary, spelling_of


class HostConfig:
    """The built-ins, the host's own words and dice, and the options given to `serve` or `site`.

    An option left as `None` follows from the others. No name is ever taken for a path.
    """

    def __init__(
        self,
        *,
        language: str | None = None,
        dice: str | None = None,
        dictionary: str | None = None,
        rules: str | None = None,
        min_length: int | None = None,
        own_dictionaries: Mapping[str, Dictionary] | None = None,
        own_dice: Mapping[str, Dice] | None = None,
    ) -> None:
        self.is_open_to_any_language = (language, dice, dictionary) == (None, None, None)
        self._language = language or Settings().language
        self._dice = dice
        self._dictionary = dictionary
        self._rules = rules
        self._min_length = min_length
        self.own_dictionaries = dict(own_dictionaries or {})
        self.own_dice = dict(own_dice or {})
        self.dictionary_names = tuple(dict.fromkeys([*self.own_dictionaries, *builtin_names()]))
        self.dice_names = (*self.own_dice, *DICE_SETS)
        self.defaults = self.settings()
        self.default_rules = choose_rules(
            self.dice(self.defaults.dice), rules, min_length=min_length
        )
        self.check_dictionary(self.defaults.dictionary)

    def settings(self, **chosen: Any) -> Settings:
        """Fill in what was not chosen.

        The language gives the dice and the words, the dice give the rules, and the rules give the
        shortest word and the time.
        """
        language = chosen.get("language", self._language)
        facts_of(language)  # An unknown language is refused as such, and not for its dice.
        is_hosts = language == self._language
        dice = chosen.get("dice", is_hosts and self._dice) or dice_of(language) or Settings().dice
        name = chosen.get("rules") or self._rules
        rules = choose_rules(self.dice(dice), name, min_length=self._min_length)
        filled = Settings(
            language=language,
            dice=dice,
            dictionary=(is_hosts and self._dictionary) or language,
            rules=name,
            min_length=rules.min_length,
            seconds=rules.seconds,
        )
        filled = replace(filled, **chosen)
        dictionary = self.dictionary_name(language, filled.dictionary)
        return replace(filled, dictionary=dictionary, rules_version=RULES_VERSION)

    def dictionary_name(self, language: str, name: str) -> str:
        """What settings call a list that was chosen: `common` and `kids` are the language's."""
        return name if name in self.own_dictionaries else name_in(language, name)

    def dice(self, name: str) -> Dice:
        """The dice of that name."""
        if name not in self.dice_names:
            raise DiceError(
                f"there are no dice named {quoted(name)}; use one of: {', '.join(self.dice_names)}"
            )
        return self.own_dice.get(name) or Dice.named(name)

    def rules(self, settings: Settings) -> Rules:
        """The rules that score a game. Its clock goes by `settings.seconds`."""
        name = settings.rules or self._rules
        rules = choose_rules(self.dice(settings.dice), name).replace(
            min_length=settings.min_length, diagonals=settings.diagonals
        )
        rules = following(rules, self.spelling(settings)).rules
        if settings.rules_version != 1 or not name:
            return rules
        own = rules.letter_points
        english = own and dict.fromkeys(own, 0) | letter_points_of(name)["english"]
        return rules.replace(letter_points=english, q="qu")

    def spelling(self, settings: Settings) -> Spelling:
        """That of a game's words, which need not be loaded."""
        self.check_dictionary(settings.dictionary)
        own = self._own_dictionary(settings)
        return builtin_spelling(settings.dictionary) if own is None else spelling_of(own)

    def dictionary(self, settings: Settings) -> Dictionary:
        """The words of a game. The first use of a built-in loads it."""
        self.check_dictionary(settings.dictionary)
        own = self._own_dictionary(settings)
        return Dictionary.builtin(settings.dictionary) if own is None else own

    def _own_dictionary(self, settings: Settings) -> Dictionary | None:
        """A word file may have a language's name. Choosing that language means its own words."""
        own = self.own_dictionaries.get(name := settings.dictionary)
        return None if own is None or name == settings.language != own.language else own

    def check_dictionary(self, name: str) -> None:
        """Refuse a name that the host lacks, without loading any words."""
        if name in self.dictionary_names:
            return
        if language_of(name):
            builtin_path(name)  # It says what to install.
        raise DictionaryError(
            f"this server has no dictionary named {quoted(name)}; "
            f"use one of: {', '.join([*self.own_dictionaries, choices()])}"
        )

    def roll(self, settings: Settings, seed: Seed | None = None) -> Board:
        """A board for a game, with the bonuses of its rules."""
        dice, bonuses = self.dice(settings.dice), bonuses_of(settings.rules or self._rules)
        q = self.rules(settings).q
        return roll(dice=dice, vowels=settings.vowels, seed=seed, bonuses=bonuses, q=q)

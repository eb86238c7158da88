"""The dictionaries and rules that a request may name, and their solvers."""

from collections.abc import Mapping
from functools import lru_cache

from boggle import Dice, Dictionary, DictionaryError, Rules, Solver

_BUILT_IN = ("english", "common")


class Solvers:
    """Solvers by name. No name is ever taken for a path.

    `dictionary` is the default's name. `own` holds dictionaries beside the built-in ones. `rules`
    is the default for the API, and replaces the dice's own rules in the web game.
    """

    def __init__(
        self,
        dictionary: str = "english",
        *,
        own: Mapping[str, Dictionary] | None = None,
        rules: Rules | None = None,
    ) -> None:
        self._own = dict(own or {})
        self._rules = rules
        self._solver = lru_cache(maxsize=64)(self._build)
        self.default_dictionary = dictionary
        self.dictionaries = (*self._own, *_BUILT_IN)

    def get(self, dictionary: str | None = None, rules: str | None = None) -> Solver:
        """The solver for a request. Its first use loads a dictionary, so call it off the loop."""
        chosen = (self._rules or Rules()) if rules is None else Rules.named(rules)
        return self._solver(self.check_name(dictionary), chosen)

    def for_game(self, dictionary: str, dice: str, min_length: int) -> Solver:
        """The solver for a game with those settings. Call it off the loop, as `get`."""
        rules = self.rules_for(dice).replace(min_length=min_length)
        return self._solver(self.check_name(dictionary), rules)

    def rules_for(self, dice: str) -> Rules:
        """The rules that a game with those dice starts from."""
        return self._rules or Rules.named(Dice.named(dice).rules)

    def check_name(self, dictionary: str | None) -> str:
        """The name, or the default for `None`; a `DictionaryError` if there is no such one."""
        if dictionary is None:
            return self.default_dictionary
        if dictionary not in self.dictionaries:
            raise DictionaryError(
                f"this server has no dictionary named {dictionary[:64]!r}; "
                f"use one of: {', '.join(self.dictionaries)}"
            )
        return dictionary

    def _build(self, name: str, rules: Rules) -> Solver:
        dictionary = self._own[name] if name in self._own else Dictionary.builtin(name)
        return Solver(dictionary, rules=rules)

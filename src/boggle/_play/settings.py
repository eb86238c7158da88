"""A game's settings, and what follows from the few that somebody chooses."""

from dataclasses import dataclass
from typing import Any

from boggle._dice.dice import Dice, as_dice, dice_of, dice_with_q
from boggle._language.spelling import PLAIN_SPELLING, Spelling
from boggle._rules.rules import Rules
from boggle._solving.solver import Solver, as_solver, builtin_solver

# A stored game keeps the named rules that it was begun with. In version 1 they had the English
# letter values in every language, and a Qu tile.
RULES_VERSION = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """What players agree on before a game, as JSON's types. A `HostConfig` looks the names up.

    `None` is any number of `vowels`, the `rules` that come with the dice, no limit of `seconds`,
    and one round in place of a `target`. Each front end sets its own limits on the numbers.
    """

    language: str = "english"
    dice: str = "new"
    vowels: int | None = None
    dictionary: str = "english"
    rules: str | None = None
    min_length: int = 3
    seconds: float | None = 180
    diagonals: bool = True
    target: int | None = None
    rules_version: int = 1  # What a stored game that names none had.


def dice_and_solver(dice: Dice | str | None, solver: Solver | None) -> tuple[Dice, Solver]:
    """Fill in either from the other, and give the dice as the solver's rules have them."""
    if dice is None:
        dice = dice_of(as_solver(solver).dictionary.language or "") or Settings().dice
    dice = as_dice(dice)
    if solver is None:
        solver = builtin_solver("english", dice.rules, dice.faces)
    return dice_with_q(dice, as_solver(solver).rules.q), solver


def choose_rules(
    dice: Dice | str, name: str | None = None, spelling: Spelling = PLAIN_SPELLING, **changes: Any
) -> Rules:
    """The named rules, or else those that the dice are sold with. A change to `None` is none.

    As in `Rules`, letter points take the place of points for length, unless rules or points are
    named too.
    """
    sold_with = as_dice(dice).rules
    rules = sold_with if name is None else Rules.named(name)
    changes = {option: value for option, value in changes.items() if value is not None}
    if (values := changes.get("letter_points")) and not spelling.lowers_ascii_plainly:
        changes["letter_points"] = {spelling.lower(tile): n for tile, n in values.items()}
    if name is None and values is not None:
        changes.setdefault("points", {1: 0})
    return rules.replace(**changes) if changes else rules

"""The built-in rules, in `_data/rules.json`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from boggle._base.data import json_data
from boggle._rules.points import read_rules

# By name: the options of `Rules`, what each letter adds beyond the last length in `points`, each
# language's `letters_by_points`, and the `bonuses` that the game puts on a roll.
NAMED_RULES: Mapping[str, Mapping[str, Any]] = json_data("rules.json")


def points_of(name: str) -> dict[int, int]:
    points = {int(length): value for length, value in NAMED_RULES[name]["points"].items()}
    step = NAMED_RULES[name].get("points_for_each_further_letter", 0)
    return dict(enumerate(read_rules(1, points, None, step)[0][1:], 1))


@cache
def letter_points_of(name: str) -> dict[str, dict[str, int]]:
    """Return each language's letter values, if any. Callers share them, so none may change one."""
    return {
        language: {letter: int(points) for points, letters in runs.items() for letter in letters}
        for language, runs in NAMED_RULES[name].get("letters_by_points", {}).items()
    }


def bonuses_of(name: str | None) -> tuple[str, ...]:
    """Return the bonuses that a game under named rules puts on each roll."""
    return tuple(NAMED_RULES.get(name or "", {}).get("bonuses", ()))

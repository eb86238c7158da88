"""What the pages are told of their host, as `site.json`. `ui/site.js` has its types."""

from dataclasses import asdict
from typing import Any

from boggle import Rules, languages
from boggle._dice.dice import DICE_SETS
from boggle._language.languages import facts_of, language_names
from boggle._play.host_config import HostConfig
from boggle._rules.named_rules import NAMED_RULES, bonuses_of, letter_points_of
from boggle._words.builtins import lists_of


def describe(config: HostConfig, *, has_rooms: bool) -> dict[str, Any]:
    """The choices that players have, and what the engine needs to play each."""
    return {
        "choices": {
            "rooms": has_rooms,
            "any_language": config.is_open_to_any_language,
            "defaults": {k: v for k, v in asdict(config.defaults).items() if k != "target"},
            "dice": [_dice_choice(config, name) for name in config.dice_names],
            "rules": [_rules_choice(config, name) for name in NAMED_RULES],
            "dictionaries": config.dictionary_names,
            "codes": {name: facts_of(name)["code"] for name in language_names()},
            "languages": [
                _language_choice(config, name)
                for name in dict.fromkeys([*languages(), config.defaults.language])
            ],
        },
        "dice": {name: _dice(config, name) for name in config.dice_names},
        "licences": languages(),
    }


def _dice(config: HostConfig, name: str) -> dict[str, Any]:
    """Only the host's own dice have their faces here, since the engine has the built-in sets."""
    dice = config.dice(name)
    own = {"own": {"faces": dice.faces, "shape": dice.shape}} if name in config.own_dice else {}
    return {**own, "vowels": dice.vowels, "rules": _rules_name(config, name)}


def _rules_name(config: HostConfig, dice: str) -> str:
    """The rules that score a game with those dice, unless the player chooses others."""
    sold_with = config.dice(dice).rules
    return config.defaults.rules or next(n for n in NAMED_RULES if Rules.named(n) == sold_with)


def _dice_choice(config: HostConfig, name: str) -> dict[str, Any]:
    dice = config.dice(name)
    return {
        "name": name,
        "shape": dice.shape,
        "vowel_range": dice.vowel_range,
        "bare_q": any("q" in die for die in dice.faces),
        "rules": _rules_name(config, name),
    }


def _rules_choice(config: HostConfig, name: str) -> dict[str, Any]:
    settings = config.settings(rules=name)
    rules = config.rules(settings)
    return {
        "name": name,
        "min_length": settings.min_length,
        "seconds": settings.seconds,
        "cross_out": rules.cross_out,
        "bare_q": rules.q == "q",
        "bonuses": bonuses_of(name),
    }


def _language_choice(config: HostConfig, language: str) -> dict[str, Any]:
    """Its dice and its dictionaries, each with its default first."""
    first = config.settings(language=language)
    dice = [name for name, facts in DICE_SETS.items() if facts["language"] == language]
    words = lists_of(language)
    dictionaries = [first.dictionary, *(name for name in words if name in config.dictionary_names)]
    return {
        "name": language,
        "capitals": facts_of(language).get("capitals", {}),
        "letter_points": {name: letter_points_of(name).get(language) for name in NAMED_RULES},
        "dice": list(dict.fromkeys([first.dice, *dice])),
        "dictionaries": list(dict.fromkeys(dictionaries)),
    }

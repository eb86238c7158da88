"""What `serve` and `site` offer to players, from their options."""

from collections.abc import Container
from pathlib import Path

from boggle._cli.game_options import GameOptions
from boggle._dice.dice_sets import DICE_SETS
from boggle._play.host_config import HostConfig
from boggle._words.builtins import is_builtin

# Rooms and links store a word file's name, so it keeps that of any other built-in.
_RESERVED_DICTIONARIES = ("english", "common")


def host_config_of(game: GameOptions) -> HostConfig:
    """Read the files that the options name. Built-in words are loaded only when they are used."""
    game = game.for_rolling()
    chosen_dice = game.dice_to_roll()
    dictionary, dice = game.dictionary, game.dice
    own_dictionaries, own_dice = {}, {}
    if dictionary is not None and not is_builtin(dictionary):
        dictionary = _public_name(dictionary, _RESERVED_DICTIONARIES)
        own_dictionaries[dictionary] = game.load_dictionary()
    if dice is not None and dice not in DICE_SETS:
        dice = _public_name(dice, DICE_SETS)
        own_dice[dice] = chosen_dice
    return HostConfig(
        language=game.language,
        dice=dice,
        dictionary=dictionary,
        rules=game.rules,
        min_length=game.min_length,
        own_dictionaries=own_dictionaries,
        own_dice=own_dice,
    )


def _public_name(file: str, taken: Container[str]) -> str:
    """What requests and links call a file: nothing of its folder or its suffixes."""
    name = Path(file).name.lstrip(".").partition(".")[0]
    return "custom" if not name or name in taken else name

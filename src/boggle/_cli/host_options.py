"""The options that say what `serve` and `site` offer to players."""

from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from boggle import BoggleError
from boggle._cli.game_options import GameOptions
from boggle._dice.dice import DICE_SETS
from boggle._play.host_config import HostConfig
from boggle._site.wordnet import WordNet
from boggle._words.builtins import is_builtin

# A word file cannot take these names. It may take that of any other built-in, since stored rooms
# and links already call it so.
_RESERVED_DICTIONARIES = ("english", "common")


@dataclass(frozen=True)
class HostOptions(GameOptions):
    wordnet: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            help="WordNet's database, for the meanings of words; by default, an installed one.",
        ),
    ] = None
    no_wordnet: Annotated[
        bool, typer.Option("--no-wordnet", help="Link to Wiktionary even if WordNet is installed.")
    ] = False

    def find_wordnet(self) -> WordNet | None:
        if self.wordnet is None:
            return None if self.no_wordnet else WordNet.installed()
        if self.no_wordnet:
            raise BoggleError("give --wordnet or --no-wordnet, not both")
        return WordNet(self.wordnet)

    def read_config(self) -> HostConfig:
        """Read the files that the options name. Built-in words are not loaded yet."""
        game = self.for_rolling()
        chosen_dice = game.dice_to_roll()
        dictionary, dice = game.dictionary, game.dice
        own_dictionaries, own_dice = {}, {}
        if dictionary is not None and not is_builtin(dictionary):
            dictionary = _public_name(dictionary, _RESERVED_DICTIONARIES)
            own_dictionaries[dictionary] = game.words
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

"""The options that say how a given board is read, and how a new one is rolled."""

import sys
from dataclasses import dataclass
from typing import Annotated, Any

import typer

from boggle import Board, BoardError, Dice
from boggle._cli.game_options import SolverOptions
from boggle._cli.options import parse_range, split_at_commas
from boggle._dice.dice import dice_with_q


def has_board_suffix(name: str) -> bool:
    return name.lower().endswith((".txt", ".csv", ".json"))


def given_board(parts: list[str] | None, file: str | None, game: SolverOptions) -> Board:
    """Read the board from the command's arguments, or the file that they or `--file` name."""
    if parts and file is not None:
        raise BoardError("give a board or --file, not both")
    if len(parts := parts or []) == 1 and (parts[0] == "-" or has_board_suffix(parts[0])):
        file = parts[0]
    reading: dict[str, Any] = {"shape": game.board_shape, "q": game.follows.q}
    reading["language"] = game.spelling.language
    if file is None:
        return Board(" ".join(parts), **reading)
    source = sys.stdin.buffer if file == "-" else file
    return Board.from_file(source, encoding=game.encoding, **reading)


@dataclass(frozen=True)
class RollOptions:
    vowels: Annotated[
        str | None, typer.Option(metavar="N|LOW-HIGH", help="How many vowels to roll.")
    ] = None
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The same seed always rolls the same boards.")
    ] = None
    bonus: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BONUS",
            help="A bonus for some die: 2l doubles a letter, 3w triples a word. May be repeated.",
        ),
    ] = None

    @property
    def bonuses(self) -> list[str]:
        return split_at_commas(self.bonus)

    def arguments(self, game: SolverOptions) -> dict[str, Any]:
        """The arguments for `roll`, `roll_many` or `simulate`, but for the seed."""
        dice = dice_with_q(game.dice_to_roll(), game.follows.rules.q)
        return {"dice": dice, "vowels": self._vowel_range(dice), "bonuses": self.bonuses}

    def _vowel_range(self, dice: Dice) -> tuple[int, int] | None:
        if (ends := parse_range(self.vowels, "--vowels")) is None:
            return None
        fewest, most = dice.vowel_range
        return fewest if ends[0] is None else ends[0], most if ends[1] is None else ends[1]

"""The options that set conditions on a board."""

import os
from dataclasses import astuple, dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from boggle import BoardError, BoggleError
from boggle._base.limits import MAX_BOARD_FILE_BYTES
from boggle._cli.board_options import RollOptions, has_board_suffix
from boggle._cli.game_options import SolverOptions
from boggle._cli.options import parse_range, split_at_commas

if TYPE_CHECKING:
    from boggle._puzzles.finding.board_request import BoardRequest

_condition = partial(typer.Option, rich_help_panel="Conditions on the board")

LayoutOption = Annotated[
    str | None,
    _condition(
        metavar="BOARD|FILE", help="A board with * for each tile to fill, in place of dice."
    ),
]


@dataclass(frozen=True)
class ConditionOptions:
    word_count: Annotated[
        str | None,
        _condition(metavar="RANGE", help="How many words it has, as in 200-300 or 700-."),
    ] = None
    score: Annotated[str | None, _condition(metavar="RANGE", help="Its maximum score.")] = None
    longest: Annotated[
        str | None, _condition(metavar="RANGE", help="The length of its longest word.")
    ] = None
    containing: Annotated[
        list[str] | None, _condition(metavar="WORD", help="A word to hide in it; may be repeated.")
    ] = None
    avoiding: Annotated[
        list[str] | None, _condition(metavar="WORD", help="A word to keep off it; may be repeated.")
    ] = None
    all_tiles_used: Annotated[
        bool, _condition("--all-tiles-used", help="Every tile must be part of some word.")
    ] = False
    layout: LayoutOption = None

    @property
    def is_empty(self) -> bool:
        return all(value in (None, False, []) for value in astuple(self))

    def request(self, rolling: RollOptions, game: SolverOptions) -> "BoardRequest":
        from boggle._puzzles.finding.board_request import BoardRequest  # It loads NumPy.

        if self.layout is None:
            source = rolling.arguments(game)
        elif game.dice is not None or game.shape is not None:
            raise BoggleError("--layout takes the place of --dice and --shape; give only one")
        else:
            source = {
                "dice": game.dice_set,
                "layout": read_layout_option(self.layout, game),
                "vowels": parse_range(rolling.vowels, "--vowels"),
                "bonuses": rolling.bonuses,
            }
        return BoardRequest(
            word_count=parse_range(self.word_count, "--word-count"),
            score=parse_range(self.score, "--score"),
            longest=parse_range(self.longest, "--longest"),
            containing=split_at_commas(self.containing),
            avoiding=split_at_commas(self.avoiding),
            all_tiles_used=self.all_tiles_used,
            solver=game.make_solver(),
            **source,
        )


def read_layout_option(text: str | None, game: SolverOptions) -> str | None:
    """Return the layout itself, or the text of the file that it names."""
    if text is None or "*" in text:
        return text
    is_file = os.path.isfile(text) or has_board_suffix(text)
    return game.read_letters(text, BoardError, MAX_BOARD_FILE_BYTES) if is_file else text

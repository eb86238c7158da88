"""The options that say what a board made to order must be like."""

import os
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer

from boggle import BoardError, BoggleError
from boggle._base.limits import MAX_BOARD_FILE_BYTES
from boggle._cli.board_options import BOARD_FILE_SUFFIXES, RollOptions
from boggle._cli.game_options import SolverOptions
from boggle._cli.options import parse_range, split_at_commas

if TYPE_CHECKING:
    from boggle._puzzles.finding.board_request import BoardRequest


def _option(flag: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(flag, help=help, metavar=metavar, rich_help_panel="A board to order")


LayoutOption = Annotated[
    str | None,
    _option("--layout", "A board with * for each tile to fill, in place of dice.", "BOARD|FILE"),
]


@dataclass(frozen=True)
class OrderOptions:
    word_count: Annotated[
        str | None, _option("--word-count", "As in 200-300, or 700-.", "RANGE")
    ] = None
    score: Annotated[str | None, _option("--score", "Its maximum score.", "RANGE")] = None
    longest: Annotated[
        str | None, _option("--longest", "The length of its longest word.", "RANGE")
    ] = None
    containing: Annotated[
        list[str] | None, _option("--containing", "A word to hide in it; may be repeated.", "WORD")
    ] = None
    avoiding: Annotated[
        list[str] | None, _option("--avoiding", "A word to keep off it; may be repeated.", "WORD")
    ] = None
    all_tiles_used: Annotated[bool, _option("--all-tiles-used", "Leave no dead tile.")] = False
    layout: LayoutOption = None

    @property
    def is_empty(self) -> bool:
        return all(value in (None, False, []) for value in astuple(self))

    def request(self, throw: RollOptions, game: SolverOptions) -> "BoardRequest":
        from boggle._puzzles.finding.board_request import BoardRequest

        if self.layout is None:
            source = throw.arguments(game)
        elif game.dice is not None or game.shape is not None:
            raise BoggleError("--layout takes the place of --dice and --shape; give only one")
        else:
            source = {
                "dice": game.load_dice(),
                "layout": read_layout_option(self.layout, game),
                "vowels": parse_range(throw.vowels, "--vowels"),
                "bonuses": throw.bonuses,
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
    is_file = os.path.isfile(text) or text.lower().endswith(BOARD_FILE_SUFFIXES)
    return game.read_letters(text, BoardError, MAX_BOARD_FILE_BYTES) if is_file else text

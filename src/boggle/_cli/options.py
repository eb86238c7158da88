"""Single options that several commands share, and the readers of options' values."""

import re
from typing import Annotated

import typer

from boggle import BoardError, BoggleError
from boggle._base.errors import quoted
from boggle._board.notation import Shape

BoardArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="[BOARD]", help="Its rows or tiles, or a .txt, .csv or .json file."),
]
FileOption = Annotated[
    str | None,
    typer.Option("--file", "-f", metavar="FILE", help="The board's file, or - for standard input."),
]
WorkersOption = Annotated[int, typer.Option(metavar="N", help="Threads to use; -1 is every core.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def parse_shape(text: str | None) -> Shape | None:
    if text is None:
        return None
    if not (found := re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×,]\s*([0-9]{1,9})\s*", text)):
        raise BoardError(f"--shape takes rows and columns, as in 3x4, not {quoted(text)}")
    return int(found[1]), int(found[2])


def parse_range(text: str | None, option: str) -> tuple[int | None, int | None] | None:
    """Read `5`, `4-6`, `700-` or `-20` as an inclusive range."""
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,18})?(-|\.\.|[:,–])?((?<![0-9])[0-9]{1,18})?", text.strip())
    if not found or not (found[1] or found[3]):
        raise BoggleError(f"{option} takes a number or a range, as in 5 or 4-6, not {quoted(text)}")
    low, high = (None if end is None else int(end) for end in (found[1], found[3]))
    return low, high if found[2] else low


def parse_path(text: str) -> list[tuple[int, int]]:
    """Read cells such as `0,1 1,1`, or the same as JSON."""
    cell = r"(-?[0-9]{1,9}) *, *(-?[0-9]{1,9})"
    if re.sub(cell, "", text).strip("[]() ,;"):
        raise BoggleError(f"--path takes cells from 0, as in '0,1 1,1', not {quoted(text)}")
    return [(int(row), int(column)) for row, column in re.findall(cell, text)]


def split_at_commas(values: list[str] | None) -> list[str]:
    """Read an option that may be repeated, or be given a list."""
    return [part.strip() for value in values or () for part in value.strip(", ").split(",")]


def parse_seed(text: str | None) -> int | str | None:
    """Return a number as an `int`, so that JSON shows it as one. It is the same seed either way."""
    if text and re.fullmatch("0|[1-9][0-9]{0,15}", text) and int(text) < 2**53:
        return int(text)
    return text

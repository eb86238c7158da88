"""A file that holds one board."""

import re
from collections.abc import Callable
from typing import Any

from boggle._base.errors import BoardError
from boggle._base.files import Encoding, Source, open_input
from boggle._base.limits import MAX_BOARD_FILE_BYTES
from boggle._language.languages import code_pages_of


def read_board_file(
    source: Source,
    encoding: str | None,
    language: str | None,
    read: Callable[[str], Any],
    has_shape: bool,
) -> Any:
    """`read` makes a board of a text. With no shape given, several squares are not one board."""
    with open_input(source, BoardError) as file:
        text = file.read_text(
            Encoding(encoding, code_pages_of(language)), MAX_BOARD_FILE_BYTES
        ).strip()

    def is_square(part: str) -> bool:
        try:
            rows, columns = read(part).shape
        except BoardError:
            return False
        return bool(rows == columns > 2)

    try:
        board = read(text)
    except BoardError as error:
        raise BoardError(f"{file.name}: {error}") from None
    if has_shape or board.shape[0] == board.shape[1]:
        return board
    lines = text.split("\n")
    beside = zip(*(re.split(r"\s{2,}|\t|,,|;;", line.strip()) for line in lines), strict=False)
    for parts in (lines, re.split(r"\n[\s,;]*\n", text), list(map("\n".join, beside))):
        if len(parts) > 1 and all(map(is_square, parts)):
            raise BoardError(
                "{} may be {:,} boards, which `boggle batch` scores. If it is one, give its shape"
                " (--shape {}x{})".format(file.name, len(parts), *board.shape)
            )
    return board

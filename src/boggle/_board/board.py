"""A rectangle of tiles."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, BinaryIO, Self, TypeAlias

from boggle import _core
from boggle._base.arguments import as_int, as_int_pair, as_str, wrong_type
from boggle._base.errors import BoardError
from boggle._base.importing import importing
from boggle._base.limits import MAX_TILE_LETTERS
from boggle._base.text import utf8
from boggle._board.adjacency import Adjacency, HasAdjacency, adjacency_of
from boggle._board.notation import Shape, code_for, is_bare_q, kept_apart, parse
from boggle._board.symmetries import CellGrid, turns_and_reflections
from boggle._language.spelling import PLAIN_SPELLING, Q, Spelling, is_tile_letter, spelling_for

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, int]
Path: TypeAlias = tuple[Cell, ...]
GivenPath: TypeAlias = Sequence[Sequence[int]]
BoardLike: TypeAlias = "Board | str | Sequence[str] | Sequence[Sequence[str]] | NDArray[np.str_]"

_NOTEBOOK_MOST_TILES = 2_500


class Board:
    """A rectangle of tiles, each one or more letters, a special tile or a hole.

    `source` is text in any usual notation, or a sequence or array of rows or tiles. `shape` lays
    out a single run, row or column. A tile written `q` is Qu, unless `q="q"` or the language's
    dice have a bare Q. `bonuses` maps cells to such as `"2l"` or `"3w"`. A `language` says what
    capitals stand for and how `paths` spells. Boards are equal if their tiles are, both as written
    and as spelt.

    >>> Board("Qu I T E").rows
    (('qu', 'i'), ('t', 'e'))
    >>> Board("?a/[s|t]e", bonuses={(0, 1): "3w"})
    Board('?a{3w}/[s|t]e')
    """

    __slots__ = ("_code", "_rows", "_shape", "_spelling")
    # `board[row, column]` must not make Python think that it can iterate by index.
    __iter__ = None

    _code: str
    _shape: Shape
    _rows: tuple[tuple[str, ...], ...] | None
    _spelling: Spelling

    def __init__(
        self,
        source: BoardLike,
        *,
        shape: Shape | None = None,
        q: Q | None = None,
        bonuses: Mapping[Cell, str] | None = None,
        language: str | None = None,
    ) -> None:
        if language is None and isinstance(source, Board):
            self._spelling = source._spelling
        else:
            self._spelling = spelling_for(language, error=BoardError)
        q = self._spelling.q if q is None else q
        self._shape, self._code = _shape_and_code(source, shape, q, self._spelling)
        self._rows = None
        if bonuses is not None:
            self._code = kept_apart(_core.with_bonuses(self._code, self._by_number(bonuses)))

    def _by_number(self, bonuses: Mapping[Cell, str]) -> dict[int, bytes]:
        if not isinstance(bonuses, Mapping):
            raise wrong_type("bonuses", 'a mapping such as {(0, 2): "3w"}', bonuses)
        return {
            cell_number(self, cell): utf8(as_str(bonus, "each bonus"))
            for cell, bonus in bonuses.items()
        }

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str] | BinaryIO,
        *,
        shape: Shape | None = None,
        q: Q | None = None,
        language: str | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Read a board from a text, CSV or JSON file, in any notation that `Board` takes."""
        with importing:
            from boggle._board.board_files import read_board_file

        spelling_for(language, error=BoardError)
        read = partial(cls, shape=shape, q=q, language=language)
        board: Self = read_board_file(path, encoding, language, read, shape is not None)
        return board

    @property
    def shape(self) -> Shape:
        """The numbers of rows and columns."""
        return self._shape

    @property
    def code(self) -> str:
        """The board on one line, with Qu as `q`, and a bare Q and longer tiles in brackets."""
        return self._code

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The tiles, in lower case and without bonuses: `.` is a hole, and `?` is wild."""
        if self._rows is None:
            self._rows = _core.rows_of(self._code)
        return self._rows

    @property
    def bonuses(self) -> dict[Cell, str]:
        """The bonus of each cell that has one, such as `"2l"` or `"3w"`."""
        return _core.bonuses_of(self._code) if "{" in self._code else {}

    def __getitem__(self, cell: Cell) -> str:
        row, column = as_int_pair(cell, "a cell", "a pair (row, column)")
        return self.rows[row][column]

    def paths(self, word: str, *, rules: HasAdjacency | str | None = None) -> Iterator[Path]:
        """Iterate over every path that spells a word, smallest first. No dictionary is used.

        Of the `rules`, only which cells touch matters.
        """
        return self._paths(self._spelling.spell(as_str(word, "word").strip()), adjacency_of(rules))

    def _paths(self, word: str, adjacency: Adjacency) -> Iterator[Path]:
        most_letters = self._shape[0] * self._shape[1] * MAX_TILE_LETTERS
        if 0 < len(word) <= most_letters and all(map(is_tile_letter, set(word))):
            yield from iter(_core.Paths(self._code, self._spelling.core, word, *adjacency).next, ())

    def edited(self, tiles: Mapping[Cell, str], *, q: Q | None = None) -> "Board":
        """Return a board with some tiles changed, and its bonuses kept. `q` is as for `Board`.

        >>> Board("ea{2l}/st").edited({(0, 1): "th"})
        Board('e[th]{2l}/st')
        """
        if not isinstance(tiles, Mapping):
            raise wrong_type("tiles", 'a mapping such as {(0, 2): "e"}', tiles)
        rows, bonuses = list(map(list, self.rows)), self.bonuses
        for cell, tile in tiles.items():
            row, column = checked_cell(self, cell)
            if not as_str(tile, "each tile").strip():
                raise BoardError(f"the cell ({row}, {column}) has no tile; write . for a hole")
            try:
                new = read_board([[tile]], self._spelling, q or self._spelling.q)
            except BoardError as error:
                cause = str(error).removeprefix("tile 1: ")
                raise BoardError(f"the cell ({row}, {column}): {cause}") from None
            rows[row][column] = new[0, 0]
            if new.bonuses:
                bonuses[row, column] = new.bonuses[0, 0]
        return Board(read_board(rows, self._spelling, "q"), bonuses=bonuses)

    def turned(self, turns: int = 1) -> "Board":
        """Return the board after that many quarter turns clockwise.

        >>> Board("abc/def").turned(1)
        Board('da/eb/fc')
        """
        return self._rearranged(turns_and_reflections(self._shape)[as_int(turns, "turns") % 4])

    def canonical(self) -> "Board":
        """Of the turns and reflections that keep its shape, return the one whose rows sort first.

        >>> Board("st/ea").canonical()
        Board('ae/ts')
        """
        same_shape = (
            each for each in turns_and_reflections(self._shape) if len(each) == self._shape[0]
        )
        return min(
            map(self._rearranged, same_shape), key=lambda b: (b.rows, sorted(b.bonuses.items()))
        )

    def _rearranged(self, grid: CellGrid) -> "Board":
        """Put the tile and the bonus of each cell where a grid has that cell."""
        rows, old = self.rows, self.bonuses
        tiles = [[rows[row][column] for row, column in cells] for cells in grid]
        bonuses = {
            (row, column): old[cell]
            for row, cells in enumerate(grid)
            for column, cell in enumerate(cells)
            if cell in old
        }
        return Board(read_board(tiles, self._spelling, "q"), bonuses=bonuses)

    def _folded(self) -> str:
        code = self._code
        return code if code.isascii() else kept_apart(_core.folded(code, self._spelling.core))

    def svg(self, *, path: Sequence[Cell] | None = None) -> str:
        """Draw the board as SVG, with a path's start and direction if one is given."""
        with importing:
            from boggle._board.svg import draw_board

        cells = [checked_cell(self, cell) for cell in path or ()]
        return draw_board(faces_of(self), self.bonuses, cells)

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._shape[0] * self._shape[1] <= _NOTEBOOK_MOST_TILES else None

    def __str__(self) -> str:
        rows = labels_of(self)
        width = max(len(tile) for row in rows for tile in row)
        return "\n".join(" ".join(tile.ljust(width) for tile in row).rstrip() for row in rows)

    def __repr__(self) -> str:
        if self._folded() == self._code:
            return f"Board({self._code!r})"
        code, language = code_for(self._code, self._spelling.q), self._spelling.language
        return f"Board({code!r}, language={language or 'english'!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._code == other._code and self._folded() == other._folded()

    def __hash__(self) -> int:
        return hash(self._code)

    def __getstate__(self) -> tuple[str, Shape, Spelling]:
        return self._code, self._shape, self._spelling

    def __setstate__(self, state: tuple[str, Shape, Spelling]) -> None:
        self._code, self._shape, self._spelling = state
        self._rows = None


def board_of_code(code: str, shape: Shape, spelling: Spelling = PLAIN_SPELLING) -> Board:
    """Make a board from what the core wrote, without reading it again."""
    board = Board.__new__(Board)
    board.__setstate__((code, shape, spelling))
    return board


def read_board(source: Any, spelling: Spelling, q: Q, shape: Shape | None = None) -> Board:
    """Read a board as a solver does, by its dictionary's spelling. A `Board` stays as it is."""
    if isinstance(source, Board):
        is_bare_q(q)
        return source if shape is None else Board(source, shape=shape)
    found, code = parse(source, shape, q, spelling)
    return board_of_code(code, found, spelling)


def _shape_and_code(
    source: BoardLike, shape: Shape | None, q: Q, spelling: Spelling
) -> tuple[Shape, str]:
    if not isinstance(source, Board):
        return parse(source, shape, q, spelling)
    is_bare_q(q)
    if shape is None or shape == source.shape:
        return source.shape, source.code
    return parse(source.code, shape, "qu", PLAIN_SPELLING)


def faces_of(board: Board) -> list[list[str]]:
    """Return the tiles as their dice show them, such as `Qu`, `A|B` and `-Ing`."""

    def face(spelling: str) -> str:
        letters = spelling.removeprefix("-")
        return spelling.removesuffix(letters) + board._spelling.capitalized(letters)

    faces = {tile: "|".join(map(face, tile.split("|"))) for row in board.rows for tile in set(row)}
    return [[faces[tile] for tile in row] for row in board.rows]


def labels_of(board: Board) -> list[list[str]]:
    """Return the tiles as text shows them, with their bonuses."""
    rows = [[f"[{face}]" if "|" in face else face for face in row] for row in faces_of(board)]
    for (row, column), bonus in board.bonuses.items():
        rows[row][column] += f"{{{bonus}}}"
    return rows


def cell_number(board: Board, cell: Cell) -> int:
    row, column = checked_cell(board, cell)
    return row * board.shape[1] + column


def checked_cell(board: Board, cell: Cell) -> Cell:
    row, column = as_int_pair(cell, "a cell", "a pair (row, column)")
    rows, columns = board.shape
    if not (0 <= row < rows and 0 <= column < columns):
        raise BoardError(
            f"the cell ({row}, {column}) is not on this {rows}x{columns} board; cells count from 0"
        )
    return row, column

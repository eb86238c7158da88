"""Many boards of one shape, packed a byte to a tile."""

import math
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from boggle import _core
from boggle._base.arguments import as_int_pair, wrong_type
from boggle._base.errors import BoardError
from boggle._base.importing import importing
from boggle._base.text import composed
from boggle._board.board import Board, board_of_code
from boggle._board.notation import Shape, kept_apart
from boggle._language.spelling import PLAIN_SPELLING, Q, Spelling

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_TILES_PER_BLOCK = 1 << 20
_BOARDS_HASHED = 16


class Boards(Sequence[Board]):
    """Boards from `roll_many` or `from_array`: a read-only sequence that takes one byte a tile.

    Like an array, it takes a slice, a mask or a list of indexes: `boards[scores.score > 500]`.
    """

    __slots__ = ("_area", "_bonuses", "_shape", "_tiles", "_tokens")

    def __init__(
        self, tokens: tuple[str, ...], shape: Shape, tiles: bytes, bonuses: bytes = b""
    ) -> None:
        """Not for users to call: see `from_array`. The arguments are those of `packed_boards`."""
        if not (isinstance(tokens, tuple) and type(tiles) is type(bonuses) is bytes):
            raise TypeError("Boards come from roll_many or Boards.from_array")
        area = math.prod(as_int_pair(shape, "shape", "a pair (rows, columns)"))
        strays = tiles.translate(None, bytes(range(len(tokens))))
        if min(shape) < 1 or len(tiles) % area or strays or len(bonuses) not in (0, len(tiles)):
            raise BoardError("these bytes do not make boards; use Boards.from_array")
        if len(_core.rows_of("".join(tokens) + "/")[0]) != len(tokens):
            raise BoardError("each token must be one tile; use Boards.from_array")
        self._pack(tokens, shape, tiles, bonuses)

    def _pack(self, tokens: tuple[str, ...], shape: Shape, tiles: bytes, bonuses: bytes) -> None:
        self._tokens, self._shape, self._tiles, self._bonuses = tokens, shape, tiles, bonuses
        self._area = shape[0] * shape[1]

    @staticmethod
    def from_array(
        codes: "ArrayLike",
        *,
        alphabet: str | Iterable[str] = ascii_lowercase,
        shape: Shape | None = None,
        q: Q = "qu",
    ) -> "Boards":
        """Make boards from integers of shape `(n, rows, columns)` or `(n, cells)`.

        Each is an index into `alphabet`, which is a run of tiles or a list of them.

        >>> Boards.from_array([[4, 0, 18, 19]]).codes()
        ['ea/st']
        """
        with importing:
            from boggle._board.code_arrays import read_alphabet, read_codes

        tokens = read_alphabet(alphabet, q)
        return packed_boards(tokens, *read_codes(codes, shape, len(tokens)))

    def to_array(self) -> "NDArray[np.uint8]":
        """Return each tile's index in `alphabet`, as `(n, rows, columns)`. Bonuses are left out."""
        with importing:
            import numpy as np

        return np.frombuffer(self._tiles, np.uint8).reshape(-1, *self._shape).copy()

    @property
    def alphabet(self) -> tuple[str, ...]:
        """The tiles that the numbers of `to_array` stand for. A bare Q is `[q]`."""
        tiles = _core.rows_of("".join(self._tokens) + "/")[0]
        return tuple("[q]" if tile == "q" else tile for tile in tiles)

    def __len__(self) -> int:
        return len(self._tiles) // self._area

    @overload
    def __getitem__(self, index: int) -> Board: ...
    @overload
    def __getitem__(self, index: "slice | ArrayLike") -> "Boards": ...
    def __getitem__(self, index: Any) -> "Board | Boards":
        if isinstance(index, slice) and index.step in (None, 1):
            chosen = range(len(self))[index]
            part = slice(chosen.start * self._area, chosen.stop * self._area)
            return packed_boards(self._tokens, self._shape, self._tiles[part], self._bonuses[part])
        if not isinstance(index, SupportsIndex) or getattr(index, "shape", None):
            return self._picked(index)
        try:
            at = range(len(self))[index]
        except IndexError:
            raise IndexError(f"there is no board {index} among {len(self)}") from None
        code = source_of(self).code_lines((at, 1, 1)).rstrip()
        return board_of_code(kept_apart(code), self._shape)

    def _picked(self, index: Any) -> "Boards":
        with importing:
            import numpy as np

        if not isinstance(index, slice):
            given, index = index, np.asarray(index)
            if index.ndim != 1 or (index.size and index.dtype.kind not in "biu"):
                raise wrong_type("an index", "an integer, a slice, a mask or integers", given)
            index = index if index.size else index.astype(int)

        def picked(data: bytes) -> bytes:
            return bytes(np.frombuffer(data, np.uint8).reshape(-1, self._area)[index].tobytes())

        bonuses = self._bonuses and picked(self._bonuses)
        return packed_boards(self._tokens, self._shape, picked(self._tiles), bonuses)

    def __iter__(self) -> Iterator[Board]:
        for lines in code_lines(self):
            for code in lines.split():
                yield board_of_code(code, self._shape)

    def codes(self) -> list[str]:
        """Return each board's `code`."""
        codes: list[str] = []
        for lines in code_lines(self):
            codes += lines.split()
        return codes

    def _content(self) -> tuple[tuple[str, ...], Shape, bytes, bytes]:
        return self._tokens, self._shape, self._tiles, self._bonuses

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Boards):
            return NotImplemented
        if (self._tokens, self._shape) == (other._tokens, other._shape):
            return self._content() == other._content()
        return self.codes() == other.codes()

    def __hash__(self) -> int:
        return hash((len(self), *self[:_BOARDS_HASHED]))

    def __reduce__(self) -> tuple[type["Boards"], tuple[Any, ...]]:
        return Boards, self._content()

    def __repr__(self) -> str:
        return f"<Boards: {len(self):,} of {self._shape[0]}x{self._shape[1]}>"


def packed_boards(
    tokens: tuple[str, ...], shape: Shape, tiles: bytes, bonuses: bytes = b""
) -> Boards:
    """The boards lie end to end, each byte an index into `tokens`. Nothing is checked.

    `bonuses` has the core's byte for each tile, or is empty.
    """
    boards = Boards.__new__(Boards)
    boards._pack(tokens, shape, tiles, bonuses)
    return boards


def shape_of(boards: Boards) -> Shape:
    return boards._shape


def source_of(boards: Boards, spelling: Spelling = PLAIN_SPELLING) -> _core.BoardSource:
    """Let the core read the boards in place, with their tiles folded by a spelling."""
    tokens, shape, tiles, bonuses = boards._content()
    faces = "".join(tokens) + "/"
    return _core.BoardSource.of_faces(faces, spelling.core, shape, tiles, bonuses)


def code_lines(boards: Boards) -> Iterator[str]:
    """Yield the codes in blocks of text, each code ended by a line feed."""
    source, step = source_of(boards), max(_TILES_PER_BLOCK // boards._area, 1)
    for first in range(0, len(boards), step):
        lines = source.code_lines((first, 1, min(step, len(boards) - first)))
        if composed(lines) != lines:
            lines = "".join(kept_apart(code) + "\n" for code in lines.split())
        yield lines

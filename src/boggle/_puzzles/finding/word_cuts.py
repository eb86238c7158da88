"""The ways to cut a word into tiles that a board can hold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from boggle import _core
from boggle._base.limits import MAX_TILE_LETTERS
from boggle._base.text import is_letters
from boggle._board.notation import HOLE
from boggle._language.spelling import Spelling
from boggle._puzzles.board_space import BoardSpace
from boggle._puzzles.draws import Draws
from boggle._puzzles.numbered_dice import NumberedDice

# Only dice with many long faces can begin one word in more ways than this.
_MOST_BEGINNINGS = 5_000


class WordPart(NamedTuple):
    """One tile's share of a word."""

    text: str
    tile: int | None  # Its number, if it can go in an open cell.
    fixed: int  # A bit for each fixed cell that spells it at this place in the word.


Cut: TypeAlias = Sequence[WordPart]


class WordCutter:
    """Cuts words into the tiles of a board space's dice and of its fixed cells."""

    def __init__(self, space: BoardSpace, dice: NumberedDice, spelling: Spelling) -> None:
        self._space = space
        self._dice = dice
        self._spelling = spelling
        self._cells_with: dict[str, int] = {}
        for cell, tile in space.layout.fixed.items():
            for reading in {tile, spelling.spell(tile)} - {HOLE, ""}:
                self._cells_with[reading] = self._cells_with.get(reading, 0) | 1 << cell
        self._known: dict[tuple[str, bool, bool], list[WordPart]] = {}
        self._special_tiles = [t for t in space.tiles if t != HOLE and not is_letters(t)]

    def as_laid(self, word: str) -> str:
        """Return a word as written if the tiles have its letters, or else as it is solved."""
        letters = set("".join([*self._space.tiles, *self._cells_with]))
        return word if letters.issuperset(word) else self._spelling.fold(word)

    def cuts(self, word: str, draws: Draws) -> Iterator[Cut]:
        """Yield each way to spell the word in which no die is needed twice."""
        area, dice = self._space.layout.area, range(len(self._dice))
        if len(word) > MAX_TILE_LETTERS * area:
            return
        # By position: the parts that can come there and be followed through to the end.
        onward: dict[int, list[WordPart]] = {len(word): []}
        for at in reversed(range(len(word))):
            ends = [end for end in range(at + 1, at + MAX_TILE_LETTERS + 1) if end in onward]
            places = ((word[at:end], at == 0, end == len(word)) for end in ends)
            if fits := [part for place in places for part in self._parts(*place)]:
                onward[at] = draws.shuffled(fits)

        stack: list[tuple[list[WordPart], int]] = [([], 0)]
        for _ in range(_MOST_BEGINNINGS):
            if not stack:
                return
            cut, at = stack.pop()
            on_dice = [part.tile for part in cut if part.tile is not None and not part.fixed]
            if len(cut) > area or self._dice.dice_for(on_dice, dice) is None:
                continue
            if at == len(word):
                yield cut
            stack += [([*cut, part], at + len(part.text)) for part in onward.get(at, ())]

    def _parts(self, text: str, is_first: bool, is_last: bool) -> list[WordPart]:
        """List the parts that spell some text, at the start, middle or end of a word."""
        if (key := (text, is_first, is_last)) not in self._known:
            fixed = 0
            for tile, cells in self._cells_with.items():
                fixed |= cells if _core.tile_spells(tile, *key) else 0
            tiles = [text, *(tile for tile in self._special_tiles if _core.tile_spells(tile, *key))]
            numbers = [self._space.number_of.get(tile) for tile in tiles]
            parts = [WordPart(text, number, fixed) for number in numbers]
            self._known[key] = [part for part in parts if part.tile is not None or fixed]
        return self._known[key]


def needed_tiles(cuts: Sequence[Cut]) -> list[int]:
    """List the tiles that the open cells must show, if the words share all that they can."""
    needed: Counter[int] = Counter()
    for cut in cuts:
        copies: Counter[int] = Counter()
        fixed: dict[int, int] = {}
        for _, tile, cells in cut:
            if tile is not None:
                copies[tile] += 1
                fixed[tile] = fixed.get(tile, 0) | cells
        needed |= copies - Counter({tile: cells.bit_count() for tile, cells in fixed.items()})
    return sorted(needed.elements())

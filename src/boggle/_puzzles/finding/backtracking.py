"""Placing words on a board so that they share tiles. Sets of cells are bits."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle._puzzles.draws import Draws
from boggle._puzzles.finding.word_cuts import Cut, WordPart, needed_tiles
from boggle._puzzles.layout import Layout

# On a large board, a word that can start in none of this many cells is better tried afresh.
_MOST_CHOICES = 64


class CellSets:
    """A layout's open cells, and the cells `around` each."""

    def __init__(self, layout: Layout) -> None:
        self.open = sum(1 << cell for cell in layout.open_cells.tolist())
        self.around = [sum(1 << cell for cell in cells) for cells in layout.neighbours]


@dataclass(frozen=True)
class _Step:
    """Where one part comes in the order of placing. A word grows both ways from an anchor."""

    part: WordPart
    is_anchor: bool
    follows_anchor: bool
    ends_word: bool


class _State(NamedTuple):
    steps_taken: int
    last: int
    anchor: int
    on_path: int
    free: int
    holding: dict[int, int]  # By tile: the open cells that it was placed in.
    extras: tuple[int, ...]  # The copies placed beyond those needed, in order of number.


class Backtracking:
    """One attempt, with one cut of each word and one order of them."""

    def __init__(self, cuts: Sequence[Cut], cells: CellSets, draws: Draws) -> None:
        self._cells = cells
        self._draws = draws
        self.needed = needed_tiles(cuts)
        self._copies = Counter(self.needed)
        self._spare = cells.open.bit_count() - len(self.needed)
        self._plan = list(_plan(cuts, draws))
        # A word that fills much of the board must keep to its edges, or it walls itself in.
        self._keeps_to_edges = (
            2 * max(map(len, cuts)) > cells.open.bit_count() and draws.below(2) == 0
        )

    def steps(
        self, can_add: Callable[[tuple[int, ...]], bool], is_clean: Callable[[dict[int, int]], bool]
    ) -> Iterator[dict[int, int] | None]:
        """Yield None for each step tried, and the tile in each cell once all the words are placed.

        `can_add` checks the copies beyond those `needed`, and `is_clean` the tiles after each word.
        """
        stack = [_State(0, 0, 0, 0, self._cells.open, {}, ())]
        while stack:
            state = stack.pop()
            yield None
            if state.steps_taken and self._plan[state.steps_taken - 1].ends_word:
                tiles = {c: tile for tile, cells in state.holding.items() for c in _members(cells)}
                if not is_clean(tiles):
                    continue
                if state.steps_taken == len(self._plan):
                    yield tiles
                    continue
            stack += self._successors(state, can_add)

    def _successors(
        self, state: _State, can_add: Callable[[tuple[int, ...]], bool]
    ) -> Iterator[_State]:
        """Yield the states one step on, with those that use no new cell last, to be tried first."""
        taken, last, anchor, on_path, free, holding, extras = state
        step, around = self._plan[taken], self._cells.around
        _, tile, fixed = step.part
        if step.is_anchor:
            on_path, reach = 0, -1
        else:
            reach = around[anchor if step.follows_anchor else last] & ~on_path

        def state_at(cell: int, holding: dict[int, int], extras: tuple[int, ...]) -> _State:
            start, bit = cell if step.is_anchor else anchor, 1 << cell
            return _State(taken + 1, cell, start, on_path | bit, free & ~bit, holding, extras)

        held = 0 if tile is None else holding.get(tile, 0)
        if tile is not None and reach & free:
            is_needed = held.bit_count() < self._copies[tile]
            more = extras if is_needed else tuple(sorted((*extras, tile)))
            if is_needed or (len(more) <= self._spare and can_add(more)):
                cells = self._draws.shuffled(_members(reach & free))
                if self._keeps_to_edges:
                    cells.sort(key=lambda cell: -(around[cell] & free).bit_count())
                for cell in cells[-_MOST_CHOICES:]:
                    yield state_at(cell, holding | {tile: held | 1 << cell}, more)
        for cell in self._draws.shuffled(_members(reach & (held | fixed))):
            yield state_at(cell, holding, extras)


def _plan(cuts: Sequence[Cut], draws: Draws) -> Iterator[_Step]:
    """Take a long word first, and then whichever adds the least, each from a tile already there."""
    waiting = sorted(cuts, key=lambda cut: len(cut) + draws.below(4))
    placed: set[str] = set()
    while waiting:
        cut = waiting.pop()
        known = [at for at, part in enumerate(cut) if part.text in placed or part.fixed]
        anchor = draws.choice(known or [0])
        onward, back = range(anchor + 1, len(cut)), range(anchor - 1, -1, -1)
        order = [anchor, *([*onward, *back] if draws.below(2) else [*back, *onward])]
        for at in order:
            yield _Step(cut[at], at == anchor, abs(at - anchor) == 1, at == order[-1])
        placed.update(part.text for part in cut)
        waiting.sort(key=lambda cut: sum(part.text in placed for part in cut) + draws.below(3))


def _members(cells: int) -> Iterator[int]:
    while cells:
        yield (cell := cells.bit_length() - 1)
        cells ^= 1 << cell

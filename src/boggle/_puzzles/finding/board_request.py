"""The search behind `find_board`: place the words, then fill in the rest to meet the conditions."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from boggle import _core
from boggle._base.arguments import as_bool
from boggle._base.errors import BoardError, BoggleError, SearchLimitError
from boggle._base.limits import MAX_LAYOUT_TILES
from boggle._board.adjacency import adjacency_of
from boggle._board.board import Board, BoardLike
from boggle._board.notation import HOLE
from boggle._dice.dice import Dice, vowel_faces
from boggle._dice.rolling import Seed, Vowels, bonus_texts, roll_many, vowel_bounds
from boggle._language.languages import vowels_of
from boggle._puzzles.board_space import BoardSpace, letter_tiles
from boggle._puzzles.draws import Draws
from boggle._puzzles.finding.conditions import Bounds, Conditions
from boggle._puzzles.finding.constrained_rolls import ConstrainedRolls
from boggle._puzzles.finding.given_words import avoided_words, listed, read_words
from boggle._puzzles.finding.local_search import batch_size, complete
from boggle._puzzles.finding.word_placement import WordPlacement
from boggle._puzzles.finding.work_budget import WorkBudget
from boggle._puzzles.layout import Layout, read_layout
from boggle._puzzles.moves import Moves
from boggle._puzzles.numbered_dice import NumberedDice
from boggle._solving.solver import Solver
from boggle._words.dictionary import spelling_of, words_at

# A layout's dice have each letter once and these, so that letters fall as they do in words.
_FACES_FROM_WORDS = 256
_LONGEST_BY_CHANCE = 8
_LONG_WORDS_TRIED = 20


@dataclass(frozen=True, kw_only=True)
class BoardRequest:
    """The options of `find_board`, all but the seed, and the `bonuses` of `roll`."""

    solver: Solver
    word_count: object = None
    score: object = None
    longest: object = None
    containing: str | Iterable[str] | None = None
    avoiding: str | Iterable[str] | None = None
    all_tiles_used: bool = False
    dice: Dice  # Not used with a layout.
    layout: "BoardLike | None" = None
    vowels: Vowels | None = None
    bonuses: Sequence[str] = ()

    def find(self, seed: Seed, effort: float = 1) -> Board:
        """Search, with a share of the usual work that is `effort`."""
        try:
            for word in self._long_words(seed):
                with suppress(SearchLimitError):
                    request = replace(self, containing=[*self._words, word])
                    return request._search(seed, WorkBudget(effort / _LONG_WORDS_TRIED))
            return self._search(seed, WorkBudget(effort))
        except BoggleError as error:
            # The place of a board in one of the search's batches means nothing to the caller.
            raise (error if error.reason is None else type(error)(error.reason)) from None

    def _long_words(self, seed: Seed) -> list[str]:
        """Pick words to hide for the sake of `longest`, where chance would seldom give one."""
        if self.longest is None:
            return []
        lengths, dictionary = Bounds("longest", self.longest), self.solver.dictionary
        rules = self.solver.rules
        most = min(lengths.high, rules.max_length or lengths.high)
        if lengths.low > most or 0 < lengths.low <= most < rules.min_length:
            limit = f"max_length {most}" if lengths.low > most else f"min_length {rules.min_length}"
            raise BoggleError(f"{lengths.text} cannot be met under rules with {limit}")
        if lengths.low <= max([_LONGEST_BY_CHANCE, *map(len, self._words)]) or not dictionary:
            return []
        sample = words_at(dictionary, Draws(seed).many_below(len(dictionary), 5_000).tolist())
        return sorted((w for w in sample if lengths.low <= len(w) <= most), key=len)[
            :_LONG_WORDS_TRIED
        ]

    def _search(self, seed: Seed, work: WorkBudget) -> Board:
        draws, dictionary, given = Draws(seed), self.solver.dictionary, self.layout
        moves, rolls = self._with_dice(draws) if given is None else self._with_layout(given, draws)
        space = moves.space
        words, avoided = self._words, self._avoided
        holes = list(space.layout.fixed.values()).count(HOLE)
        holes += sum(set(die) == {space.number_of.get(HOLE)} for die in rolls.dice.faces)
        conditions = self._conditions(holes, work)

        if self.layout is None and not words:
            # An easy request is then met by a fair roll.
            count = batch_size(space.layout.area)
            fair = roll_many(
                count, dice=self.dice, vowels=self.vowels, seed=seed, bonuses=self.bonuses
            )
            if not (nearest := conditions.nearest(fair, 0)).distance:
                return fair[nearest.index]

        placement = WordPlacement(words, spelling_of(dictionary), avoided, moves, rolls, work)
        for placed in placement.placements():
            if (board := complete(placed, moves, rolls, conditions, work)) is not None:
                return board
            if not space.open_count:
                break
        holding = f" containing {listed(placement.words)}" if words else ""
        cause = f": {placement.failure}" if placement.failure else f" {conditions.failure()}"
        other = "other dice" if self.layout is None else "another layout"
        raise SearchLimitError(
            f"no board was found{holding}{cause}; ask for less, or try another seed or {other}"
        )

    @cached_property
    def _words(self) -> list[str]:
        return read_words(self.containing, "containing", self.solver.dictionary)

    @cached_property
    def _avoided(self) -> Solver | None:
        return avoided_words(self.avoiding, self.solver)

    def _conditions(self, holes: int, work: WorkBudget) -> Conditions:
        as_bool(self.all_tiles_used, "all_tiles_used")
        ranges = {"word_count": self.word_count, "score": self.score, "longest": self.longest}
        bounds = [Bounds(name, value) for name, value in ranges.items() if value is not None]
        return Conditions(self.solver, bounds, self._avoided, self.all_tiles_used, holes, work)

    def _with_dice(self, draws: Draws) -> tuple[Moves, ConstrainedRolls]:
        dice = self.dice
        faces, layout = list(dice.faces), Layout(dice.shape, adjacency_of(self.solver.rules))
        if self.bonuses:
            # A bonus stays in its cell while the dice move, so no hole may move under it.
            faces = [kept for die in faces if (kept := tuple(f for f in die if f != HOLE))]
            holes = draws.shuffled(range(layout.area))[len(faces) :]
            layout = replace(layout, fixed=dict.fromkeys(holes, HOLE))
        space = BoardSpace(self._with_bonuses(layout, draws), (f for die in faces for f in die))
        numbered, vowels = NumberedDice(space, faces), vowel_faces(dice)
        is_vowel, bounds = [tile in vowels for tile in space.tiles], vowel_bounds(dice, self.vowels)
        moves = Moves(space, numbered, self.solver, draws)
        return moves, ConstrainedRolls(numbered, is_vowel, bounds)

    def _with_layout(self, given: BoardLike, draws: Draws) -> tuple[Moves, ConstrainedRolls]:
        layout, dictionary = read_layout(given, None, self.solver), self.solver.dictionary
        if layout.area > MAX_LAYOUT_TILES:
            raise BoardError(
                f"the layout has {layout.area:,} tiles, past the limit of {MAX_LAYOUT_TILES:,}"
            )
        space = BoardSpace(self._with_bonuses(layout, draws), letter_tiles(self.solver))
        moves = Moves(space, None, self.solver, draws)
        usual = moves.text[draws.many_below(len(moves.text), _FACES_FROM_WORDS)].tolist()
        die = (*space.tiles, *(space.tiles[tile] for tile in usual))

        vowels, spell = set(vowels_of(dictionary.language)), spelling_of(dictionary).spell
        bounds = Bounds("vowels", (None, None) if self.vowels is None else self.vowels)
        return moves, ConstrainedRolls(
            NumberedDice(space, [die] * space.open_count),
            [tile in vowels for tile in space.tiles],
            (bounds.low, bounds.high),
            fixed_vowels=sum(spell(tile) in vowels for tile in layout.fixed.values()),
            are_real=False,
        )

    def _with_bonuses(self, layout: Layout, draws: Draws) -> Layout:
        """Put each bonus on a random cell that is no hole and has none yet."""
        if not self.bonuses:
            return layout
        cells = (cell for cell in range(layout.area) if layout.fixed.get(cell) != HOLE)
        room = draws.shuffled(cell for cell in cells if cell not in layout.bonuses)
        if len(self.bonuses) > len(room):
            raise BoardError(f"{len(self.bonuses)} bonuses do not fit on {len(room)} tiles")
        read = _core.read_bonuses(bonus_texts(self.bonuses))
        return replace(layout, bonuses={**layout.bonuses, **dict(zip(room, read, strict=False))})

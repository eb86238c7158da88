"""The boards of a worksheet: a few of a theme's words on each, and no rude one."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, islice

from boggle._base.errors import BoggleWarning, SearchLimitError
from boggle._board.board import Board
from boggle._dice.rolling import Seed
from boggle._puzzles.draws import Draws
from boggle._puzzles.finding.board_request import BoardRequest
from boggle._puzzles.finding.find_board import seed_of_board
from boggle._puzzles.finding.given_words import read_words, solver_of
from boggle._solving.solver import Solver
from boggle._solving.word import Word
from boggle._words.dictionary import spelling_of
from boggle._words.short_lists import unfit_for_kids

_THEME_WORDS_PER_BOARD = 3
_WORDS_TO_CHOOSE_FROM = 8
_GROUPS_TRIED_PER_SIZE = 8
_BOARDS_TO_CHOOSE_FROM = 8
# As shares of the work of `find_board`: another group is likelier to fit than a stubborn one.
_EFFORT_PER_GROUP = 0.03
_EFFORT_PER_WORD = 0.25


@dataclass(frozen=True)
class Sheet:
    board: Board
    hidden: Sequence[Word] = ()
    by_chance: Sequence[Word] = ()  # The theme's other words that can be traced.


class SheetMaker:
    """Makes boards that meet a request, and takes a theme's words in turn to hide in them.

    `solver` gives the answers. It knows no rude word, since a theme word may hold one.
    """

    def __init__(
        self, request: BoardRequest, theme: Sequence[str], seed: Seed, *, allow_rude: bool = False
    ) -> None:
        self._seed = seed
        self._draws = Draws(seed)
        self._dictionary = dictionary = request.solver.dictionary
        self._always = read_words(request.containing, "containing", dictionary)
        self._theme = [word for word in theme if word not in self._always]
        self._theme_solver = solver_of([*theme, *self._always], request.solver)
        self._uses: Counter[str] = Counter()
        self._can_hide: dict[str, bool] = {}

        self._never = read_words(request.avoiding, "avoiding", dictionary)
        self._rude = set() if allow_rude else unfit_for_kids(dictionary.language)
        self.solver = solver = request.solver
        if known := [word for word in self._rude if word in dictionary]:
            self.solver = Solver(dictionary.edited(remove=known), rules=solver.rules, q=solver.q)
        self._request = replace(request, solver=self.solver)

    def sheets(self, count: int) -> Iterator[Sheet]:
        self._check_conditions()
        for index in range(count):
            seed = seed_of_board(self._seed, index)
            words, board = self._themed(seed) if self._theme else ([], self._board([], seed))
            self._uses.update(words)
            hidden = set(map(spelling_of(self._dictionary).fold, [*words, *self._always]))
            traced = list(self._theme_solver.solve(board))
            yield Sheet(
                board,
                [word for word in traced if word.text in hidden],
                [word for word in traced if word.text not in hidden],
            )

    def _check_conditions(self) -> None:
        """Fail now, so that neither the theme nor the rude words are blamed for another's fault."""
        try:
            self._hiding([]).find(self._seed)
        except SearchLimitError as error:
            self._request.find(self._seed)
            cause = "words unfit for kids cannot be kept off these boards; give --allow-rude"
            raise SearchLimitError(f"{cause} ({error})") from None

    def _themed(self, seed: Seed) -> tuple[Sequence[str], Board]:
        """Hide the word that has been used the least, with as many of the next as will fit."""
        waiting = sorted(self._draws.shuffled(self._theme), key=self._uses.__getitem__)
        usable = list(islice(filter(self._is_usable, waiting), _WORDS_TO_CHOOSE_FROM))
        if not usable:
            raise SearchLimitError("none of the theme's words can be hidden")
        first, *others = usable
        for more in range(_THEME_WORDS_PER_BOARD - 1, 0, -1):
            groups = sorted(combinations(range(len(others)), more), key=sum)
            for group in groups[:_GROUPS_TRIED_PER_SIZE]:
                words = [first, *(others[at] for at in group)]
                with suppress(SearchLimitError):
                    return words, self._board(words, seed, _EFFORT_PER_GROUP)
        return [first], self._board([first], seed)

    def _is_usable(self, word: str) -> bool:
        if word not in self._can_hide:
            try:
                self._hiding([word]).find(self._seed, _EFFORT_PER_WORD)
                self._can_hide[word] = True
            except SearchLimitError as error:
                warnings.warn(f"a theme word is left out: {error}", BoggleWarning, stacklevel=1)
                self._can_hide[word] = False
        return self._can_hide[word]

    def _board(self, theme_words: Sequence[str], seed: Seed, effort: float = 1) -> Board:
        """Take the richest of a few boards, since avoiding many words favours the barren ones."""
        request = self._hiding(theme_words)
        boards = [request.find(seed, effort)]
        if self._rude and request.word_count is None and request.score is None:
            with suppress(SearchLimitError):
                for number in range(1, _BOARDS_TO_CHOOSE_FROM):
                    boards.append(request.find(f"{seed}+{number}", _EFFORT_PER_GROUP))
        return boards[int(request.solver.score_many(boards).word_count.argmax())]

    def _hiding(self, theme_words: Sequence[str]) -> BoardRequest:
        words = [*self._always, *theme_words]
        # No board holds "class" without what its tiles spell on the way, in either direction.
        spelt = " ".join(map(spelling_of(self._dictionary).fold, words))
        avoidable = (word for word in self._rude if word not in spelt and word[::-1] not in spelt)
        avoiding = [*self._never, *avoidable]
        return replace(self._request, containing=words, avoiding=avoiding)

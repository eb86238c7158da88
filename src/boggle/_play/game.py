"""The flow of a game: rounds against the clock, and a race to a target."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from boggle._base.arguments import as_collection, as_int, as_str
from boggle._base.errors import GameError, quoted
from boggle._board.board import Board, BoardLike, GivenPath
from boggle._dice.dice import Dice
from boggle._dice.rolling import Seed, Vowels, chosen_seed, roll_many, vowel_bounds
from boggle._play.scoring import RoundResult, Written, leaders, score_round
from boggle._play.settings import dice_and_solver
from boggle._solving.solver import Solver, board_for
from boggle._solving.word import Verdict


class Round:
    """One board and the players' lists so far. `Game.start_round` makes it and starts its clock."""

    def __init__(
        self, board: Board, players: Iterable[str], solver: Solver, clock: Callable[[], float]
    ) -> None:
        self._board = board
        self._lists: dict[str, list[Written]] = {player: [] for player in players}
        self._solver = solver
        self._clock = clock
        self._started = clock()
        self._result: RoundResult | None = None

    @property
    def board(self) -> Board:
        """The board in play."""
        return self._board

    @property
    def seconds_left(self) -> float | None:
        """The time left, which is 0 once the round is finished, or `None` if it is untimed."""
        if (seconds := self._solver.rules.seconds) is None:
            return None
        return 0.0 if self._result else max(seconds - (self._clock() - self._started), 0.0)

    def submit(self, player: str, word: str, *, path: GivenPath | None = None) -> Verdict:
        """Write a word on a player's list, and answer as `Solver.check` does."""
        if as_str(player, "player") not in self._lists:
            raise GameError(f"{quoted(player)} is not playing; the players are {list(self._lists)}")
        if self._result:
            raise GameError("the round is finished, so it takes no more words")
        if self.seconds_left == 0:
            raise GameError("time is up, so the round takes no more words; call finish()")
        verdict = self._solver.check(self._board, word, path=path)
        # A copy, since the caller may go on to use its list for the next word.
        self._lists[player].append((word, None if path is None else list(map(tuple, path))))
        return verdict

    def finish(self, *, allow: Iterable[str] = ()) -> RoundResult:
        """End the round, early or not, and score it. Later calls give the same result."""
        if self._result is None:
            self._result = score_round(self._board, self._lists, solver=self._solver, allow=allow)
        return self._result


class Game:
    """A game of one round or, with a `target`, of rounds until a player's total reaches it.

    The solver's rules set the time and the points. Without a solver they are the dice's own, and
    without dice those are the solver's language's. `clock` gives the time in seconds.

    >>> game = Game(["A", "B"])
    >>> round = game.start_round("ea/st")
    >>> round.submit("A", "east").points, round.finish().winners, game.is_over
    (1, ['A'], True)
    """

    def __init__(
        self,
        players: Iterable[str],
        *,
        dice: Dice | str | None = None,
        vowels: Vowels | None = None,
        solver: Solver | None = None,
        target: int | None = None,
        seed: Seed | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._players = checked_players(players)
        self._dice, self._solver = dice_and_solver(dice, solver)
        self._vowels = vowel_bounds(self._dice, vowels)
        if target is not None and as_int(target, "target") < 1:
            raise GameError(f"target must be 1 or more, or None for one round, not {target}")
        self._target = target
        self._seed = chosen_seed(seed)
        self._clock = clock
        self._round: Round | None = None
        self._rounds_started = 0
        self._earlier_totals = dict.fromkeys(self._players, 0)

    def start_round(self, board: "BoardLike | None" = None) -> Round:
        """Start the next round, on a fresh roll unless a board is given."""
        if self._round and not self._round._result:
            raise GameError("a round is in play; finish() it first")
        if self.is_over:
            raise GameError("the game is over; make a new Game for a rematch")
        if board is None:
            board = roll_many(
                1, dice=self._dice, vowels=self._vowels, seed=self._seed, start=self._rounds_started
            )[0]
        board = board_for(self._solver, board)
        started = Round(board, self._players, self._solver, self._clock)
        self._earlier_totals = self.totals
        self._round = started
        self._rounds_started += 1
        return started

    @property
    def totals(self) -> dict[str, int]:
        """Each player's points over the finished rounds."""
        scores = self._last_scores()
        return {player: n + scores.get(player, 0) for player, n in self._earlier_totals.items()}

    @property
    def is_over(self) -> bool:
        """Whether the last round has been played."""
        return bool(self._last_scores()) and ends_game(self.totals, self._target)

    @property
    def winners(self) -> list[str]:
        """The players with the highest total once the game is over, and nobody until then."""
        return leaders(self.totals) if self.is_over else []

    def _last_scores(self) -> dict[str, int]:
        """The scores of the latest round, which has none until it is finished."""
        return self._round._result.scores if self._round and self._round._result else {}


def ends_game(totals: Mapping[str, int], target: int | None) -> bool:
    """Say whether a round that leaves these totals is the last."""
    return target is None or any(total >= target for total in totals.values())


def checked_players(players: Iterable[str]) -> list[str]:
    names = [as_str(player, "each player") for player in as_collection(players, "players")]
    if not names:
        raise GameError("a game needs at least one player")
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise GameError(f"two players are called {quoted(twice[0])}; give each a name of their own")
    return names

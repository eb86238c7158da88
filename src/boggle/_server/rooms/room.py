"""A room's state, and who may change it when. Nothing here waits, stores or sends."""

from dataclasses import dataclass, field
from typing import Any, Literal

from boggle import Board, Entry
from boggle._board.board import Path
from boggle._play.game import ends_game
from boggle._play.scoring import leaders
from boggle._play.settings import Settings
from boggle._server.rooms.errors import RoomError, refusal
from boggle._server.rooms.limits import MAX_PAST_ROUNDS, MAX_PLAYERS, MAX_WORDS
from boggle._server.rooms.scoring import Results
from boggle._server.rooms.text import name_key

Phase = Literal["lobby", "playing", "scoring", "results"]
Arrival = Literal["in_time", "late", "accepted"]
"""When a word reached the server. A late one counts only once the host has accepted it."""


@dataclass
class Player:
    """A seat. `banked` is its points from earlier rounds; the fields after it are for this one.

    `in_round` is false for somebody who joined after the round had ended. `sheet` is the list once
    it is scored.
    """

    seat: int
    name: str
    token_hash: str
    banked: int = 0
    in_round: bool = False
    words: dict[str, Arrival] = field(default_factory=dict)
    paths: dict[str, Path] = field(default_factory=dict)  # Of the words that were traced.
    score: int = 0
    sheet: list[Entry] | None = None

    @property
    def total(self) -> int:
        return self.banked + self.score

    @property
    def late_words(self) -> list[str]:
        """The words that arrived after time, accepted or not."""
        return [text for text, arrival in self.words.items() if arrival != "in_time"]

    def words_by_arrival(self, *arrivals: Arrival) -> list[str]:
        return [text for text, arrival in self.words.items() if arrival in arrivals]


@dataclass
class CurrentRound:
    """`closed` is never undone, so that a clock set back cannot reopen a round being scored."""

    board: Board
    deadline: float | None
    closed: bool = False
    allowed: frozenset[str] = frozenset()
    missed: list[dict[str, Any]] | None = None
    off_board: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class PastPlayer:
    seat: int
    name: str
    score: int
    total: int
    words: list[Entry] | None


@dataclass(frozen=True)
class PastRound:
    """A scored round, as it stood when the host went on. `board` is a code."""

    round: int
    round_number: int
    board: str
    settings: Settings
    players: list[PastPlayer]


@dataclass
class Room:
    """A match. `players` is by seat, in the order of joining.

    Neither a seat nor a `round_id` is used twice, which keeps a late message from reaching a
    later player or round. `has_own_words` says that the dictionary is a file given to `serve`.
    """

    code: str
    settings: Settings
    has_own_words: bool = False
    players: dict[int, Player] = field(default_factory=dict)
    next_seat: int = 0
    host: int | None = None
    round_id: int = 0
    round_number: int = 0
    round: CurrentRound | None = None
    past: list[PastRound] = field(default_factory=list)

    @property
    def phase(self) -> Phase:
        if self.round is None:
            return "lobby"
        if not self.round.closed:
            return "playing"
        return "scoring" if self.round.missed is None else "results"

    @property
    def winners(self) -> list[int]:
        """The seats that won the match: none until it is over."""
        if self.phase != "results":
            return []
        totals = {str(p.seat): p.total for p in self.players.values() if p.in_round}
        return list(map(int, leaders(totals))) if ends_game(totals, self.settings.target) else []

    @property
    def lists(self) -> dict[int, list[str]]:
        """The words that count, for each seat that played this round."""
        played = (player for player in self.players.values() if player.in_round)
        return {player.seat: player.words_by_arrival("in_time", "accepted") for player in played}

    def player_at(self, seat: int) -> Player:
        if seat not in self.players:
            raise RoomError("wrong_moment", "That player has left the room.")
        return self.players[seat]

    def player_with(self, token_hash: str) -> Player | None:
        return next((p for p in self.players.values() if p.token_hash == token_hash), None)

    def player_called(self, name: str) -> Player | None:
        key = name_key(name)
        return next((p for p in self.players.values() if name_key(p.name) == key), None)

    def join(self, name: str, token_hash: str) -> Player:
        """Give a new seat. The caller has checked that the name is free."""
        if len(self.players) >= MAX_PLAYERS:
            raise refusal("room_full", most=MAX_PLAYERS)
        player = Player(self.next_seat, name, token_hash, in_round=self.phase == "playing")
        self.players[player.seat] = player
        self.next_seat += 1
        if self.host is None:
            self.host = player.seat
        return player

    def configure(self, settings: Settings, *, has_own_words: bool) -> None:
        if self.phase != "lobby":
            raise RoomError("wrong_moment", "The settings are fixed until the match is over.")
        self.settings = settings
        self.has_own_words = has_own_words

    def start_round(self, after: int, board: Board, now: float) -> None:
        self._require(after, "lobby", "results")
        if self.winners:
            raise RoomError("wrong_moment", "The match is over. Start a rematch.")
        self._keep_results()
        for player in self.players.values():
            _clear_round(player, banked=player.total, in_round=True)
        self.round_id += 1
        self.round_number += 1
        seconds = self.settings.seconds
        self.round = CurrentRound(board, deadline=None if seconds is None else now + seconds)

    def close_round_if_due(self, now: float) -> bool:
        """Close the round once its deadline has come, and say whether this call did."""
        current = self.round
        if current is None or current.closed or current.deadline is None or now < current.deadline:
            return False
        current.closed = True
        return True

    def finish_round(self, round_id: int, now: float) -> None:
        """Set the deadline of an untimed round. A timed one is the clock's alone to end."""
        current = self.round_in(round_id, "playing")
        if current.deadline is not None:
            raise RoomError("wrong_moment", "A timed round runs until its time is up.")
        current.deadline = now

    def add_word(self, player: Player, round_id: int, text: str, path: Path | None) -> bool:
        """Put a word in a list, as late if time is up, and say whether it is new."""
        if round_id != self.round_id or not player.in_round:
            raise RoomError("too_late", f"“{text}” arrived after its round was over.")
        if text in player.words:
            return False
        if len(player.words) >= MAX_WORDS:
            raise refusal("list_full", most=MAX_WORDS)
        player.words[text] = "in_time" if self.phase == "playing" else "late"
        if path is not None:
            player.paths[text] = path
        return True

    def allowed_after(self, round_id: int, text: str, *, allowed: bool) -> frozenset[str]:
        """Return the accepted words with `text` added or taken out, without changing the room."""
        current = self.round_in(round_id, "results")
        if not allowed:
            return current.allowed - {text}
        if not any(text in player.words for player in self.players.values()):
            raise RoomError("unknown_word", f"Nobody wrote “{text}”.")
        return current.allowed | {text}

    def record(self, results: Results) -> None:
        """Take this round's results. They replace any earlier ones, so a round counts once."""
        assert self.round is not None
        self.round.allowed = results.allowed
        self.round.missed = results.missed
        self.round.off_board = results.off_board
        for seat, sheet in results.sheets.items():
            self.players[seat].score = sum(word.points for word in sheet)
            self.players[seat].sheet = sheet

    def rematch(self, after: int) -> None:
        """Go back to the lobby with the same players and no points."""
        self._require(after, "results")
        self._keep_results()
        for player in self.players.values():
            _clear_round(player, banked=0, in_round=False)
        self.round = None
        self.round_number = 0

    def round_in(self, round_id: int, phase: Phase) -> CurrentRound:
        """The round that a message names, if it is the current one and is in that phase."""
        self._require(round_id, phase)
        assert self.round is not None
        return self.round

    def _keep_results(self) -> None:
        if self.round is None:
            return
        played = (p for p in self.players.values() if p.in_round)
        players = [PastPlayer(p.seat, p.name, p.score, p.total, p.sheet) for p in played]
        board = self.round.board.code
        past = PastRound(self.round_id, self.round_number, board, self.settings, players)
        self.past = [*self.past, past][-MAX_PAST_ROUNDS:]

    def _require(self, round_id: int, *phases: Phase) -> None:
        if round_id != self.round_id or self.phase not in phases:
            raise RoomError("wrong_moment", "That cannot be done at this point in the match.")


def _clear_round(player: Player, *, banked: int, in_round: bool) -> None:
    player.banked = banked
    player.in_round = in_round
    player.words = {}
    player.paths = {}
    player.score = 0
    player.sheet = None

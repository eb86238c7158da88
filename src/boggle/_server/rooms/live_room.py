"""A room in play: it acts on messages and on the clock, stores each change, and shows it."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from boggle import Solver
from boggle._server.rooms import frames, store
from boggle._server.rooms.audience import Audience
from boggle._server.rooms.connection import Connection
from boggle._server.rooms.database import Database
from boggle._server.rooms.errors import RoomError, refusal
from boggle._server.rooms.host_role import HostRole
from boggle._server.rooms.messages import (
    Advance,
    Allow,
    AllowLate,
    Configure,
    Hello,
    HostMessage,
    Join,
    Message,
    Ping,
    Reseat,
    Submit,
    parse_message,
)
from boggle._server.rooms.playable import playable
from boggle._server.rooms.room import Arrival, Player, Room
from boggle._server.rooms.scoring import score_seats
from boggle._server.rooms.seating import Seating
from boggle._server.rooms.text import clean_word
from boggle._server.solvers import Solvers

_log = logging.getLogger(__name__)


class LiveRoom:
    """A change, its writes and its frames are made with no `await` between them.

    A word is therefore either in its list before the round closes, or late. The host's actions
    and scoring do wait for threads, so they hold a lock. Words and joins never wait for it.
    """

    def __init__(
        self,
        room: Room,
        solver: Solver,
        *,
        solvers: Solvers,
        database: Database,
        clock: Callable[[], float],
    ) -> None:
        self.room = room
        self.closed: RoomError | None = None
        self._host_role = HostRole(room)
        self.audience = Audience(room, self._host_role, database)
        self._seating = Seating(room, self.audience, database, lambda: self._solver)
        self._solver = solver
        self._solvers = solvers
        self._database = database
        self._clock = clock
        self._host_lock = asyncio.Lock()
        self._scoring: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        return not self.audience.connections and self.room.phase != "scoring"

    async def serve(self, connection: Connection) -> None:
        if self.closed:
            connection.end(self.closed)
        self.audience.add(connection)
        try:
            await connection.serve(lambda text: self.receive(connection, text))
        finally:
            self.audience.remove(connection)

    def close(self, reason: RoomError) -> None:
        """Stop acting for the room, which will next be read from the disk."""
        self.closed = reason
        if self._scoring:
            self._scoring.cancel()
        for connection in self.audience.connections:
            connection.end(reason)

    def tick(self) -> None:
        self._end_round_if_due()
        for connection in self.audience.connections:
            connection.notice_silence()
        self._take_attendance()

    def save(self) -> None:
        store.save_room(self._database, self.room, self._clock())

    async def receive(self, connection: Connection, text: str) -> None:
        reply_to = None
        try:
            message = parse_message(text)
            reply_to = message.id if isinstance(message, Submit) else None
            self._require_open()
            self._end_round_if_due()
            await self._act(connection, message)
        except RoomError as error:
            self.audience.send(connection, frames.error_frame(error, reply_to=reply_to))

    async def _act(self, connection: Connection, message: Message) -> None:
        match message:
            case Hello() if connection.token_hash:
                raise RoomError("bad_message", "A connection says hello once.")
            case Hello():
                self.audience.send(connection, frames.clock_frame(self._clock()))
                self._seating.greet(connection, message.token_hash)
                self._take_attendance()
            case Ping():
                self.audience.send(connection, frames.clock_frame(self._clock()))
            case Join():
                self._seating.join(connection, message.name, self._clock())
            case Submit():
                self._submit(connection, message)
            case _:
                async with self._host_lock:
                    self._require_open()
                    player = self._player(connection)
                    if player.seat != self._host_role.acting:
                        raise refusal("not_host")
                    await self._act_for_host(player, message)
                    self._publish()

    def _player(self, connection: Connection) -> Player:
        if connection.seat is None:
            raise RoomError("not_joined", "Join the room first.")
        return self.room.players[connection.seat]

    def _submit(self, connection: Connection, message: Submit) -> None:
        player = self._player(connection)
        text = clean_word(message.text, self._solver.dictionary)
        current, path = self.room.round, message.path
        if path is not None and current and message.round == self.room.round_id:
            verdict = self._solver.check(current.board, text, path=path)
            if verdict.status == "not_on_board":
                raise refusal("bad_path", word=text)
        is_new = self.room.add_word(player, message.round, text, path)
        if is_new:
            store.add_word(self._database, self.room, player, text)
            self.audience.show_late_words(player)
        for tab in self.audience.pages_at(player.seat) if is_new else [connection]:
            reply_to = message.id if tab is connection else None
            frame = frames.word_frame(self.room, player, text, self._solver, reply_to=reply_to)
            self.audience.send(tab, frame)

    async def _act_for_host(self, host: Player, message: HostMessage) -> None:
        room = self.room
        match message:
            case Configure():
                chosen = await asyncio.to_thread(playable, message.settings, self._solvers)
                self._require_open()
                room.configure(chosen.settings, has_own_words=chosen.has_own_words)
                self._solver = chosen.solver
            case Allow():
                text = clean_word(message.text, self._solver.dictionary)
                allowed = room.allowed_after(message.round, text, allowed=message.allowed)
                await self._score(room.lists, allowed)
            case AllowLate():
                await self._rule_on_late_words(message)
            case Advance(type="finish"):
                room.finish_round(message.round, self._clock())
                self._end_round_if_due()
            case Advance(type="start"):
                # Rolled only now, from a seed that is neither kept nor used again.
                board = self._solvers.config.roll(room.settings, secrets.token_hex(16))
                room.start_round(message.round, board, self._clock())
                store.save_round_change(self._database, room)
            case Advance(type="rematch"):
                room.rematch(message.round)
                store.save_round_change(self._database, room)
            case Reseat(type="give_seat"):
                self._seating.give(room.player_at(message.seat))
            case Reseat(type="refuse_seat"):
                self._seating.refuse(room.player_at(message.seat))
            case Reseat(type="make_host"):
                self._host_role.appoint(room.player_at(message.seat).seat)
            case Reseat(type="remove"):
                await self._remove(room.player_at(message.seat), host)

    async def _rule_on_late_words(self, message: AllowLate) -> None:
        """The ruling is on the words that are here now: more may come while it is scored."""
        current = self.room.round_in(message.round, "results")
        player = self.room.player_at(message.seat)
        if not (late := player.late_words):
            raise RoomError("unknown_word", f"None of {player.name}’s words came late.")
        counted = player.words_by_arrival("in_time") + (late if message.allowed else [])
        await self._score(self.room.lists | {player.seat: counted}, current.allowed)
        arrival: Arrival = "accepted" if message.allowed else "late"
        player.words |= dict.fromkeys(late, arrival)
        store.save_late_words(self._database, self.room, player)

    async def _remove(self, player: Player, host: Player) -> None:
        """A scored round is scored again, so that the player's list crosses out nobody's words."""
        if player is host:
            raise RoomError("is_host", "Make another player the host first.")
        if self.room.round and self.room.phase == "results":
            others = {seat: words for seat, words in self.room.lists.items() if seat != player.seat}
            await self._score(others, self.room.round.allowed)
        self._seating.remove(player)
        # The role may have moved while the round was scored.
        if player.seat in (self.room.host, self._host_role.acting):
            self._host_role.appoint(host.seat)

    def _take_attendance(self) -> None:
        self._host_role.review(self.audience.attendance.present, self._clock())
        self.audience.show_attendance()

    def _end_round_if_due(self) -> None:
        if self.room.close_round_if_due(self._clock()):
            self.audience.show_room()
            self._scoring = asyncio.create_task(self._score_closed_round())

    async def _score_closed_round(self) -> None:
        try:
            async with self._host_lock:
                await self._score(self.room.lists, frozenset())
                self._publish()
        except Exception:
            _log.exception("Room %s could not be scored", self.room.code)
            self.close(RoomError("not_scored", "The server could not score the round."))

    async def _score(self, lists: dict[int, list[str]], allowed: frozenset[str]) -> None:
        assert self.room.round is not None
        board = self.room.round.board
        paths = {seat: self.room.players[seat].paths for seat in lists}
        common = await asyncio.to_thread(self._solvers.common_words, self.room.settings)
        written = {seat: [(w, paths[seat].get(w)) for w in words] for seat, words in lists.items()}
        results = await asyncio.to_thread(
            score_seats, board, written, allowed, self._solver, common
        )
        self._require_open()
        self.room.record(results)
        store.save_players(self._database, self.room)

    def _publish(self) -> None:
        self.save()
        self.audience.show_results()
        self.audience.show_room()

    def _require_open(self) -> None:
        if self.closed:
            raise self.closed

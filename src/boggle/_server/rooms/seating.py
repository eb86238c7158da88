"""Which page sits in which seat: joining, coming back, and the host's say in it."""

from collections.abc import Callable

from boggle import Solver
from boggle._server.rooms import frames, store
from boggle._server.rooms.audience import Audience
from boggle._server.rooms.connection import Connection
from boggle._server.rooms.database import Database
from boggle._server.rooms.errors import RoomError, refusal
from boggle._server.rooms.room import Player, Room


class Seating:
    """A seat belongs to a token. Only the host can move it to another, and only to one that asks.

    A request lasts as long as the page that made it.
    """

    def __init__(
        self, room: Room, audience: Audience, database: Database, solver: Callable[[], Solver]
    ) -> None:
        self._room = room
        self._audience = audience
        self._database = database
        self._solver = solver

    def greet(self, connection: Connection, token_hash: str) -> None:
        connection.token_hash = token_hash
        if player := self._room.player_with(token_hash):
            self._seat(connection, player)
        else:
            self._tell_seat(connection, None)
            self._audience.show_room(connection)

    def join(self, connection: Connection, name: str, now: float) -> None:
        if not connection.token_hash:
            raise RoomError("bad_message", "The first message is a hello.")
        if connection.seat is not None:
            return
        connection.wanted_seat = None
        if holder := self._room.player_called(name):
            raise self._ask_for(connection, holder)
        player = self._room.join(name, connection.token_hash)
        store.save_player(self._database, self._room, player)
        store.save_room(self._database, self._room, now)
        self._seat_tabs(player)

    def give(self, player: Player) -> None:
        """Move a seat, with its list and points, to the device that asks for it."""
        token_hash = self._asker(player)
        if token_hash is None:
            raise refusal("not_asked", name=player.name)
        self._unseat(player, refusal("seat_moved"))
        player.token_hash = token_hash
        store.save_player(self._database, self._room, player)
        self._seat_tabs(player)
        self.refuse(player)

    def refuse(self, player: Player) -> None:
        """End every request for a seat."""
        self._end_requests(player, "seat_kept")

    def remove(self, player: Player) -> None:
        del self._room.players[player.seat]
        store.delete_player(self._database, self._room, player)
        self._unseat(player, refusal("removed"))
        self._end_requests(player, "seat_freed")

    def _ask_for(self, connection: Connection, player: Player) -> RoomError:
        """Note a request for a seat, and give the refusal that says so."""
        # With one device asking at a time, the host knows whom the seat goes to.
        if self._asker(player) not in (None, connection.token_hash):
            return refusal("name_taken", "seat_contested", name=player.name)
        connection.wanted_seat = player.seat
        self._audience.show_attendance()
        return refusal("name_taken", name=player.name)

    def _asker(self, player: Player) -> str | None:
        asking = (c for c in self._requests(player) if not c.is_quiet)
        return next((connection.token_hash for connection in asking), None)

    def _requests(self, player: Player) -> list[Connection]:
        return [c for c in self._audience.pages_at(None) if c.wanted_seat == player.seat]

    def _end_requests(self, player: Player, why: str) -> None:
        for connection in self._requests(player):
            connection.wanted_seat = None
            error = refusal("seat_refused", why, name=player.name)
            self._audience.send(connection, frames.error_frame(error))

    def _seat_tabs(self, player: Player) -> None:
        for tab in self._audience.pages_at(None):
            if tab.token_hash == player.token_hash:
                self._seat(tab, player)

    def _seat(self, connection: Connection, player: Player) -> None:
        self._tell_seat(connection, player)
        self._audience.seat(connection, player.seat)

    def _unseat(self, player: Player, why: RoomError) -> None:
        for tab in self._audience.pages_at(player.seat):
            tab.seat = None
            self._tell_seat(tab, None, why)

    def _tell_seat(
        self, connection: Connection, player: Player | None, why: RoomError | None = None
    ) -> None:
        frame = frames.seat_frame(self._room, player, self._solver(), why)
        self._audience.send(connection, frame)

"""The pages that are open on one room, and which of them is told what."""

from boggle._server.rooms import frames
from boggle._server.rooms.connection import Connection
from boggle._server.rooms.database import Database
from boggle._server.rooms.errors import refusal
from boggle._server.rooms.host_role import HostRole
from boggle._server.rooms.limits import MAX_TABS, MAX_VISITORS
from boggle._server.rooms.room import Player, Room


class Audience:
    """No frame leaves before the writes made ahead of it are stored.

    So a page never sees what a crash could undo, although the room changes in memory first.
    """

    def __init__(self, room: Room, host_role: HostRole, database: Database) -> None:
        self.connections: list[Connection] = []
        self._room = room
        self._host_role = host_role
        self._database = database
        self._results = frames.result_frames(room)
        self._attendance_shown = self.attendance

    @property
    def attendance(self) -> frames.Attendance:
        heard = [c for c in self.connections if not c.is_quiet]
        return frames.Attendance(
            present=frozenset(c.seat for c in heard if c.seat is not None),
            asked_for=frozenset(c.wanted_seat for c in heard if c.wanted_seat is not None),
            acting_host=self._host_role.acting,
        )

    def pages_at(self, seat: int | None) -> list[Connection]:
        """A player's tabs, oldest first, or with None the pages that have not joined."""
        return [c for c in self.connections if c.seat == seat]

    def add(self, connection: Connection) -> None:
        self.connections.append(connection)
        self._drop_oldest(None, MAX_VISITORS, "too_many_visitors")

    def remove(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.show_attendance()

    def seat(self, connection: Connection, seat: int) -> None:
        """Let a page see what the players see."""
        connection.seat, connection.wanted_seat = seat, None
        self._drop_oldest(seat, MAX_TABS, "too_many_tabs")
        if not self.show_attendance():
            self.show_room(connection)
        for key, frame in self._results.items():
            self.send(connection, frame, key=key)
        for past in self._room.past:
            if any(player.seat == seat for player in past.players):
                self.send(connection, frames.past_frame(past, seat))

    def send(self, connection: Connection, frame: str, *, key: str | None = None) -> None:
        connection.send(frame, after=self._database.unsettled, key=key)

    def show_room(self, only: Connection | None = None) -> None:
        attendance = self.attendance
        if only is None:
            self._attendance_shown = attendance
        views: dict[bool, str] = {}
        for connection in [only] if only else self.connections:
            seated = connection.seat is not None
            if seated not in views:
                views[seated] = frames.room_frame(self._room, attendance, seated=seated)
            if connection.token_hash:
                self.send(connection, views[seated], key="room")

    def show_attendance(self) -> bool:
        """Show the room to all if its attendance has changed, and say whether it had."""
        changed = self.attendance != self._attendance_shown
        if changed:
            self.show_room()
        return changed

    def show_results(self) -> None:
        """Send the players whatever has changed in the results."""
        results = frames.result_frames(self._room)
        self._send_changes(results)
        self._results = results

    def show_late_words(self, player: Player) -> None:
        """As `show_results`, where only one player's late words have changed."""
        results = frames.late_frames(self._room, player)
        self._send_changes(results)
        self._results |= results

    def _send_changes(self, results: dict[str, str]) -> None:
        for key, frame in results.items():
            if frame != self._results.get(key):
                for connection in self.connections:
                    if connection.seat is not None:
                        self.send(connection, frame, key=key)

    def _drop_oldest(self, seat: int | None, limit: int, why: str) -> None:
        for connection in self.pages_at(seat)[:-limit]:
            connection.end(refusal("replaced", why, most=limit))

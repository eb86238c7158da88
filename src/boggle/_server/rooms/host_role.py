"""Who has the host's powers: the host or, until the host is back, a stand-in."""

from collections.abc import Set

from boggle._server.rooms.limits import HOST_GRACE_SECONDS
from boggle._server.rooms.room import Room


class HostRole:
    """The host is stored with the room. A stand-in is not, and depends on who is present."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._stand_in: int | None = None
        self._away_since: float | None = None

    @property
    def acting(self) -> int | None:
        """The seat that the host's actions are taken from."""
        return self._room.host if self._stand_in is None else self._stand_in

    def appoint(self, seat: int) -> None:
        """Pass the role on for good."""
        self._room.host = seat
        self._stand_in = self._away_since = None

    def review(self, present: Set[int], now: float) -> None:
        """Choose a stand-in once the acting host has been away for a while and others have not."""
        if self._room.host in present:
            self._stand_in = None
        # If everybody is away, as in an outage, the host keeps the role.
        if not present or self.acting in present:
            self._away_since = None
        elif self._away_since is None:
            self._away_since = now
        elif now - self._away_since >= HOST_GRACE_SECONDS:
            self._stand_in = min(present)
            self._away_since = None

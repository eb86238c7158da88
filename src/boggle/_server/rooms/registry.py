"""All the rooms of one server. The disk holds every room, and memory only those in use."""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from boggle._server.rooms import store
from boggle._server.rooms.connection import NOT_STORED
from boggle._server.rooms.database import Database
from boggle._server.rooms.errors import RoomError, refusal
from boggle._server.rooms.live_room import LiveRoom
from boggle._server.rooms.messages import Chosen
from boggle._server.rooms.playable import playable, solver_of
from boggle._server.rooms.room import Room
from boggle._server.solvers import Solvers

# The wall clock is polled, since a timer set for a deadline would not count time spent suspended.
_TICK_SECONDS = 0.1
_SWEEP_SECONDS = 60


class RoomRegistry:
    def __init__(self, solvers: Solvers, data_path: Path, clock: Callable[[], float]) -> None:
        self._solvers = solvers
        self._clock = clock
        self._database = Database(data_path, on_failure=lambda: self._close_rooms(NOT_STORED))
        self._live: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._swept = 0.0

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep time for the rooms; on the way out, finish the writes and free the database."""
        timekeeper = asyncio.create_task(self._keep_time())
        try:
            yield
        finally:
            timekeeper.cancel()
            for live in self._live.values():
                live.save()
            self._close_rooms(refusal("stopping"))
            await self._database.close()

    async def create(self, code: str, chosen: Chosen) -> bool:
        """Make a room, unless the code is taken, and say whether it was made."""
        settings, _, has_own_words = await asyncio.to_thread(playable, chosen, self._solvers)
        room = Room(code, settings, has_own_words)
        try:
            return await store.create_room(self._database, room, self._clock())
        except sqlite3.Error as error:
            raise RoomError("not_stored", f"The server cannot store a room: {error}.") from error

    async def open(self, code: str) -> LiveRoom:
        if (live := self._live.get(code)) and not live.closed:
            return live
        # One load serves everybody who asks meanwhile, so a room is never in memory twice.
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> LiveRoom:
        try:
            room = await store.load_room(self._database, code)
            solver = await asyncio.to_thread(solver_of, room, self._solvers)
            live = self._live[code] = LiveRoom(
                room, solver, solvers=self._solvers, database=self._database, clock=self._clock
            )
            return live
        finally:
            del self._loading[code]

    async def _keep_time(self) -> None:
        while True:
            self._tick()
            await asyncio.sleep(_TICK_SECONDS)

    def _tick(self) -> None:
        for live in self._live.values():
            if not live.closed:
                live.tick()
        if abs(self._clock() - self._swept) >= _SWEEP_SECONDS:
            self._swept = self._clock()
            self._sweep()

    def _sweep(self) -> None:
        """Note which rooms are in use, unload those that are not, and delete the long idle."""
        for code, live in list(self._live.items()):
            if not live.closed:
                live.save()
                if live.is_idle:
                    live.close(RoomError("unloaded", "The room is being reloaded."))
            if live.closed:
                del self._live[code]
        store.delete_idle_rooms(self._database, self._clock(), keep=[*self._loading])

    def _close_rooms(self, reason: RoomError) -> None:
        for live in self._live.values():
            live.close(reason)
        self._live.clear()

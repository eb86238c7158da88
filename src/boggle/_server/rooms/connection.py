"""One page's WebSocket: a reader that is rate-limited, and an outbox that never blocks a room."""

import asyncio
import contextlib
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable

from fastapi import WebSocket, WebSocketDisconnect

from boggle._server.rooms.database import Commit
from boggle._server.rooms.errors import RoomError, refusal
from boggle._server.rooms.frames import farewell_frame
from boggle._server.rooms.limits import (
    MAX_UNREAD_FRAMES,
    MESSAGE_BURST,
    MESSAGES_PER_SECOND,
    QUIET_SECONDS,
)

_POLICY_VIOLATION = 1008
_FAREWELL_SECONDS = 2
# A page pings every few seconds, but a background tab may run its timers only once a minute.
_SILENCE_SECONDS = 150

NOT_STORED = refusal("not_stored")


class Connection:
    """A page in a room. `token_hash` is set by its hello, and `seat` once it has one.

    `wanted_seat` is one that it has asked the host for. While it `is_quiet` it counts as away,
    since a phone that dies or sleeps leaves its socket open.
    """

    def __init__(self, socket: WebSocket) -> None:
        self.token_hash: str | None = None
        self.seat: int | None = None
        self.wanted_seat: int | None = None
        self.is_quiet = False
        self._socket = socket
        self._outbox: OrderedDict[Hashable, tuple[str, Commit | None]] = OrderedDict()
        self._has_frames = asyncio.Event()
        self._ended: asyncio.Future[RoomError | None] = asyncio.get_running_loop().create_future()
        self._allowance = float(MESSAGE_BURST)
        self._last_heard = time.monotonic()

    def send(self, frame: str, *, after: Commit | None, key: str | None = None) -> None:
        """Queue a frame to go once `after` is stored. It replaces an unsent one of its `key`."""
        if self._ended.done():
            return
        self._outbox.pop(key, None)
        self._outbox[key or object()] = (frame, after)
        self._has_frames.set()
        if len(self._outbox) > MAX_UNREAD_FRAMES:
            self.end(RoomError("too_slow", f"Over {MAX_UNREAD_FRAMES:,} messages went unread."))

    def end(self, reason: RoomError | None) -> None:
        """Stop serving. Unsent frames are dropped: a page that reconnects is told everything."""
        if not self._ended.done():
            self._ended.set_result(reason)

    def notice_silence(self) -> None:
        silence = time.monotonic() - self._last_heard
        self.is_quiet = silence > QUIET_SECONDS
        if silence > _SILENCE_SECONDS:
            self.end(RoomError("silent", f"Nothing was heard for {_SILENCE_SECONDS} seconds."))

    async def serve(self, handle: Callable[[str], Awaitable[None]]) -> None:
        """Pass each message to `handle`, one at a time, until either side ends the connection."""
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._read(handle)), group.create_task(self._write())]
            reason = await self._ended
            for task in tasks:
                task.cancel()
        if reason:
            await close_with(self._socket, reason)

    async def _read(self, handle: Callable[[str], Awaitable[None]]) -> None:
        while not self._ended.done():
            event = await self._socket.receive()
            self.is_quiet = False
            if event["type"] == "websocket.disconnect":
                self.end(None)
            elif not self._within_rate():
                self.end(
                    RoomError("too_fast", f"The limit is {MESSAGES_PER_SECOND} messages a second.")
                )
            elif event.get("text") is None:
                self.end(RoomError("bad_message", "A message is JSON in a text frame."))
            elif not self._ended.done():
                await handle(event["text"])
                # Receiving a message that has already arrived would not let other pages run.
                await asyncio.sleep(0)

    def _within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._last_heard) * MESSAGES_PER_SECOND
        self._allowance = min(MESSAGE_BURST, self._allowance + earned) - 1
        self._last_heard = now
        return self._allowance >= 0

    async def _write(self) -> None:
        while True:
            await self._has_frames.wait()
            _, (frame, commit) = self._outbox.popitem(last=False)
            if not self._outbox:
                self._has_frames.clear()
            if commit and not await asyncio.shield(commit):
                return self.end(NOT_STORED)
            try:
                await self._socket.send_text(frame)
            except (WebSocketDisconnect, RuntimeError):
                return self.end(None)
            await asyncio.sleep(0)


async def close_with(socket: WebSocket, reason: RoomError) -> None:
    """Say why and close, without waiting long on a page that has gone or does not read."""
    with contextlib.suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        async with asyncio.timeout(_FAREWELL_SECONDS):
            await socket.send_text(farewell_frame(reason))
            await socket.close(_POLICY_VIOLATION, reason.code)

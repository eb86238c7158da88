"""Receiving a request: it must arrive in time and within the limit of size, and is read as JSON."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from boggle._server import limits
from boggle._server.errors import LimitError, response_for


class TimedProtocol(asyncio.Protocol):
    """Closes a connection whose request is slow to arrive, for which Uvicorn has no option.

    It uses Uvicorn's h11 parser, as httptools drops the body of a request with `Upgrade: h2c`.
    """

    def __init__(self, app_state: dict[str, Any], **options: Any) -> None:
        self._options = {**options, "app_state": {**app_state, "connection": self}}

    def connection_made(self, transport: Any) -> None:
        self._transport, http = transport, H11Protocol(**self._options)
        transport.set_protocol(http)
        http.connection_made(transport)
        self._start_timer()

    @contextmanager
    def timer_paused(self) -> Iterator[None]:
        self._timer.cancel()
        try:
            yield
        finally:
            self._start_timer()

    def _start_timer(self) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(limits.MAX_ARRIVAL_SECONDS, self._transport.close)


def whole_requests(app: ASGIApp) -> ASGIApp:
    """Middleware that reads the whole body before the app sees the request."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            with _timer_paused(scope):
                return await app(scope, receive, send)
        try:
            unread: list[Message] = [
                {"type": "http.request", "body": await _body_of(Request(scope, receive))}
            ]
        except LimitError as error:
            return await response_for(error)(scope, receive, send)
        except ClientDisconnect:
            return None

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        scope["headers"] = [(b"content-type", b"application/json"), *scope["headers"]]
        with _timer_paused(scope):
            return await app(scope, replay, send)

    return serve


def _timer_paused(scope: Scope) -> AbstractContextManager[None]:
    connection: TimedProtocol | None = scope.get("state", {}).get("connection")
    return connection.timer_paused() if connection else nullcontext()


async def _body_of(request: Request) -> bytes:
    """Return the body. An empty one stands for `{}`."""
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():  # A chunked body states no length.
        body += chunk
        _check_size(len(body))
    return bytes(body) or b"{}"


def _check_size(size: int) -> None:
    if size > limits.MAX_BODY_BYTES:
        raise LimitError(f"the body is over the limit of 1 MB ({limits.MAX_BODY_BYTES:,} bytes)")

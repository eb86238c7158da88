"""JSON on its way in: limited in size and depth before FastAPI sees it."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from boggle._json import parse_json
from boggle._web.errors import LimitError, RequestError
from boggle._web.limits import MAX_BODY_BYTES


class JsonRoute(APIRoute):
    """A route that reads its body as JSON whatever the content type, and none as `{}`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def read_and_handle(request: Request) -> Response:
            return await handle(_ParsedRequest(request, await _read(request) or b"{}"))

        return read_and_handle


class _ParsedRequest(Request):
    def __init__(self, request: Request, body: bytes) -> None:
        headers = [(b"content-type", b"application/json"), *request.scope["headers"]]
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._bytes = body
        try:
            self._value = parse_json(body.decode("utf-8-sig"))
        except ValueError as error:
            raise RequestError(f"the body cannot be read: {error}") from None

    async def body(self) -> bytes:
        return self._bytes

    async def json(self) -> Any:
        return self._value


async def _read(request: Request) -> bytes:
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    try:
        # A chunked body states no length, so it is also counted as it comes.
        async for chunk in request.stream():
            body += chunk
            _check_size(len(body))
    except ClientDisconnect:
        raise RequestError("the connection closed before the end of the body") from None
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise LimitError(f"the body is over the limit of 1 MB ({MAX_BODY_BYTES:,} bytes)")

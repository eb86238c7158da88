"""JSON on its way in: read whatever its content type, and limited in size and depth."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from boggle._base.json_input import parse_json
from boggle._server.errors import LimitError, RequestError, wrong_field
from boggle._server.limits import MAX_BODY_BYTES

_Handler = Callable[[Request], Coroutine[Any, Any, Response]]

# Apart from the threads that pages and rooms use, so that a busy API cannot take them all.
# Each keeps the memory of its largest search, which is about 10 MB with many wild tiles.
_API_THREADS = ThreadPoolExecutor(12, thread_name_prefix="api")


async def read_object(request: Request) -> dict[str, Any]:
    """The fields of a request's body. No body has none."""
    return _parse(await _read(request))


class WorkerRoute(APIRoute):
    """A route whose endpoint takes only its `body`, and gives a response.

    Parsing, validation and the endpoint all run on a worker thread. FastAPI still describes the
    route, but its general handler, which costs more than a solve, is left out.
    """

    def get_route_handler(self) -> _Handler:
        model = get_type_hints(self.endpoint)["body"]

        def answer(data: bytes) -> Response:
            try:
                body = model.model_validate(_parse(data))
            except ValidationError as error:
                fault = error.errors()[0]
                raise wrong_field(fault["loc"], fault["msg"]) from None
            response: Response = self.endpoint(body)
            return response

        async def read_and_answer(request: Request) -> Response:
            data = await _read(request)
            return await asyncio.get_running_loop().run_in_executor(_API_THREADS, answer, data)

        return read_and_answer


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
    return bytes(body) or b"{}"


def _parse(body: bytes) -> dict[str, Any]:
    try:
        fields = parse_json(body.decode("utf-8-sig"))
    except ValueError as error:
        raise RequestError(f"the body cannot be read: {error}") from None
    if not isinstance(fields, dict):
        raise RequestError("the body must be a JSON object with the route's fields")
    return fields


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise LimitError(f"the body is over the limit of 1 MB ({MAX_BODY_BYTES:,} bytes)")

"""The URLs of rooms. All of one room's begin with `/r/CODE`, so a proxy can route by the code."""

import io
import re
from typing import Any
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.responses import RedirectResponse

from boggle._server.pages import room_html
from boggle._server.responses import json_response
from boggle._server.rooms.connection import Connection, close_with
from boggle._server.rooms.errors import RoomError
from boggle._server.rooms.messages import parse_chosen
from boggle._server.rooms.registry import RoomRegistry

_CODE = re.compile(r"[A-Z0-9]{6}")


def routes(registry: RoomRegistry) -> APIRouter:
    """Everything under `/r`."""
    router = APIRouter(prefix="/r", include_in_schema=False, lifespan=lambda _: registry.running())

    @router.post("/{code}")
    async def create(request: Request, code: str, fields: dict[str, Any]) -> Response:
        if not _from_own_page(request):
            raise RoomError("foreign_origin", "A room can be made only from this server's pages.")
        chosen = parse_chosen(fields)
        created = await registry.create(_checked(code), chosen)
        return json_response({"created": created})

    @router.get("/{code}/qr.svg")
    def qr_code(request: Request, code: str) -> Response:
        link = f"{request.url.scheme}://{request.url.netloc[:300]}/r/{_checked(code)}"
        picture = io.BytesIO()
        segno.make_qr(link, error="m").save(picture, kind="svg", omitsize=True, light="#fff")
        return Response(picture.getvalue(), media_type="image/svg+xml")

    @router.websocket("/{code}/socket")
    async def play(socket: WebSocket, code: str) -> None:
        if not _from_own_page(socket):
            await socket.close()
            return
        await socket.accept()
        try:
            live = await registry.open(_checked(code))
        except RoomError as error:
            await close_with(socket, error)
        else:
            await live.serve(Connection(socket))

    # This comes last and takes any path, so that a mistyped address gets a page and not JSON.
    @router.get("")
    @router.get("/{code:path}")
    async def room_page(request: Request) -> Response:
        code = request.path_params.get("code", "")
        if code != code.upper() and _CODE.fullmatch(code.upper()):
            return RedirectResponse(f"/r/{code.upper()}")
        # In a frame, another site could lay its own controls over the host's.
        response = room_html(request)
        response.headers["X-Frame-Options"] = "DENY"
        return response

    return router


def _checked(code: str) -> str:
    if not _CODE.fullmatch(code):
        raise RoomError("no_room", "There is no such room: a code has 6 letters and digits.")
    return code


def _from_own_page(request: HTTPConnection) -> bool:
    """Only browsers are checked. They always send the origin, and any other client could lie."""
    origin = request.headers.get("origin")
    if origin is None:
        return True
    try:
        return urlsplit(origin).netloc.lower() == request.headers.get("host", "?").lower()
    except ValueError:
        return False

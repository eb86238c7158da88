"""The one format in which every failure is answered."""

from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from boggle import (
    BoardError,
    BoggleError,
    DiceError,
    DictionaryError,
    GameError,
    RulesError,
    SearchLimitError,
)
from boggle._server.responses import json_response

_MAX_MESSAGE = 500


class RequestError(BoggleError):
    """A body that is not the JSON that its route takes."""


class LimitError(BoggleError):
    """A request that holds more than the server takes at once."""


# Clients act on these, so they never change. An error has the code of its nearest base class.
_REFUSALS: dict[type, tuple[int, str]] = {
    BoardError: (400, "board_error"),
    DiceError: (400, "dice_error"),
    DictionaryError: (400, "dictionary_error"),
    RulesError: (400, "rules_error"),
    SearchLimitError: (400, "search_limit_error"),
    RequestError: (400, "request_error"),
    LimitError: (413, "limit_error"),
    GameError: (400, "room_error"),
    BoggleError: (400, "boggle_error"),
}
_ROUTING_CODES = {404: "not_found_error", 405: "method_not_allowed_error"}
_FAILURE = 500, "server_error"
CODES = (*_REFUSALS.values(), *_ROUTING_CODES.items(), _FAILURE)


def response_for(error: BoggleError) -> Response:
    kind = next(base for base in type(error).__mro__ if base in _REFUSALS)
    return _error_response(*_REFUSALS[kind], str(error))


def install(app: FastAPI) -> None:
    """Answer every exception with `{"error": {"code", "message"}}`."""

    @app.exception_handler(BoggleError)
    async def refuse(request: Request, error: BoggleError) -> Response:
        return response_for(error)

    @app.exception_handler(RequestValidationError)
    async def refuse_fields(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        if fault["type"] == "json_invalid":
            return _unreadable(error)
        place = ".".join(map(str, fault["loc"][1:])) or "the body"
        return response_for(RequestError(f"{place}: {fault['msg']}"))

    @app.exception_handler(HTTPException)
    async def refuse_route(request: Request, error: HTTPException) -> Response:
        if error.__cause__:
            return _unreadable(error)
        code = _ROUTING_CODES.get(error.status_code, _REFUSALS[RequestError][1])
        message = f"{request.method} {request.url.path}: {error.detail}; see /openapi.json"
        return _error_response(error.status_code, code, message, error.headers)

    @app.exception_handler(Exception)
    async def fail(request: Request, error: Exception) -> Response:
        return _error_response(*_FAILURE, "the server failed; its log has the cause")


def _unreadable(error: Exception) -> Response:
    return response_for(RequestError(f"the body cannot be read as JSON: {error.__cause__}"))


def _error_response(
    status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    # A message may quote the request, which can be a megabyte long.
    if len(message) > _MAX_MESSAGE:
        message = f"{message[: _MAX_MESSAGE // 2]} ... {message[-_MAX_MESSAGE // 2 :]}"
    return json_response({"error": {"code": code, "message": message}}, status, headers)

"""Answers of very many words take turns, which bounds the memory that requests hold together."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from fastapi import Response
from starlette.types import Receive, Scope, Send

_MAX_WORDS_WITHOUT_A_TURN = 5_000
_TURNS = 2
_MAX_SENDING_SECONDS = 60.0
_PIECE_BYTES = 1 << 18


class LargeAnswers:
    def __init__(self) -> None:
        self.turns = asyncio.Semaphore(_TURNS)
        # The allocator keeps what each thread has freed, so one thread makes them all.
        self.thread = ThreadPoolExecutor(1, thread_name_prefix="large-answers")

    def response(self, word_count: int, make: Callable[[], Response]) -> Response:
        """Make a small answer now, and a large one when its turn comes."""
        return make() if word_count <= _MAX_WORDS_WITHOUT_A_TURN else _InTurn(self, make)


class _InTurn(Response):
    """An answer that holds its turn until the client has read it, or has run out of time."""

    def __init__(self, answers: LargeAnswers, make: Callable[[], Response]) -> None:
        super().__init__()
        self._answers, self._make = answers, make

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._answers.turns:
            made = await asyncio.wrap_future(self._answers.thread.submit(self._make))
            await send({"type": "http.response.start", "status": 200, "headers": made.raw_headers})
            with suppress(TimeoutError):  # The server closes a connection that is left unfinished.
                async with asyncio.timeout(_MAX_SENDING_SECONDS):
                    for start in range(0, len(made.body), _PIECE_BYTES):
                        piece = made.body[start : start + _PIECE_BYTES]
                        await send({"type": "http.response.body", "body": piece, "more_body": True})
                    await send({"type": "http.response.body"})

"""SQLite on a thread of its own, with writes committed in order and in groups."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from boggle._server.rooms.opening import open_database

T = TypeVar("T")

Commit: TypeAlias = asyncio.Future[bool]
"""Whether some writes, and all before them, reached the disk. It is shared, so `shield` it."""

_Statement: TypeAlias = tuple[str, tuple[object, ...]]

_log = logging.getLogger(__name__)


class Database:
    """The open database. Writes made without an `await` between them share one commit.

    While one commit waits for the disk, the next gathers the writes of every room, so that the
    number of syncs does not grow with the number of players. A commit that fails takes the next
    with it, since that may build on it, and then `on_failure` is called.
    """

    def __init__(self, path: Path, *, on_failure: Callable[[], None]) -> None:
        self._connection = open_database(path)
        self._on_failure = on_failure
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="rooms-database")
        self._statements: list[_Statement] = []  # Those of the commit that has not yet begun.
        self._writer: asyncio.Task[None] | None = None
        self.unsettled: Commit | None = None
        """The commit that holds the latest write, until it is settled."""

    def write(self, sql: str, *parameters: object) -> None:
        if not self._statements:
            self.unsettled = asyncio.get_running_loop().create_future()
        self._statements.append((sql, parameters))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_commits())

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` in a transaction of its own, after every write made so far."""
        if self.unsettled:
            await asyncio.shield(self.unsettled)
        return await self._run(work)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._thread.shutdown()
        self._connection.close()

    async def _write_commits(self) -> None:
        while self._statements and (commit := self.unsettled):
            statements, self._statements = self._statements, []
            try:
                await self._run(partial(_execute_all, statements))
            except Exception as error:
                _log.error("The rooms database could not be written: %s", error)
                self._statements = []
                for failed in {commit, self.unsettled}:
                    failed.set_result(False)
                self._on_failure()
            else:
                commit.set_result(True)
        self._writer = self.unsettled = None

    async def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def in_transaction() -> T:
            with self._connection:
                self._connection.execute("BEGIN")
                return work(self._connection)

        return await asyncio.get_running_loop().run_in_executor(self._thread, in_transaction)


def _execute_all(statements: list[_Statement], connection: sqlite3.Connection) -> None:
    for sql, parameters in statements:
        connection.execute(sql, parameters)

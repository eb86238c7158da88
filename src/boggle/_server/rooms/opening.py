"""Opening the rooms database, without harming a file that is refused."""

import os
import shutil
import sqlite3
import tempfile
from pathlib import Path

from boggle._base.errors import BoggleError
from boggle._server.rooms.schema import APPLICATION_ID, MIGRATIONS

_LOG_SUFFIXES = ("-wal", "-journal")
_LOCKED = "is locked by another program, perhaps another `boggle serve`"


def open_database(path: Path) -> sqlite3.Connection:
    """Open or create the database, hold it for this process alone, and bring it up to date.

    A file that is refused is left as it was, and so are the logs beside it.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _try_a_copy_if_logged(path)
        return _open(path, path)
    except (OSError, sqlite3.Error) as error:
        raise _unusable(path, f"cannot be opened ({error})") from error


def _try_a_copy_if_logged(path: Path) -> None:
    """Opening a file writes its pending log into it, even if it is then refused. So try a copy."""
    file = Path(os.path.realpath(path))
    logs = [log for suffix in _LOG_SUFFIXES if (log := Path(f"{file}{suffix}")).is_file()]
    if not logs or not file.is_file():
        return
    originals = [file, *logs]
    with tempfile.TemporaryDirectory() as folder:
        before = _stamps(originals)
        for original in originals:
            shutil.copyfile(original, Path(folder, original.name))
        # A copy of files that are being written is torn, and would pass for corrupt.
        if _stamps(originals) != before:
            raise _unusable(path, _LOCKED)
        _open(Path(folder, file.name), path).close()


def _stamps(files: list[Path]) -> list[tuple[int, int]]:
    return [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, files)]


def _open(file: Path, path: Path) -> sqlite3.Connection:
    """Open `file`, which is the database at `path` or a copy of it."""
    database = sqlite3.connect(file, timeout=0.5, isolation_level=None, check_same_thread=False)
    try:
        _prepare(database, path)
    except BaseException:
        database.close()
        raise
    database.row_factory = sqlite3.Row
    return database


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    try:
        # Rooms in play live in one process's memory, so a second server must be kept out.
        database.execute("PRAGMA locking_mode = EXCLUSIVE")
        database.execute("BEGIN EXCLUSIVE")
        version = _checked_version(database, path)
        database.execute("ROLLBACK")
        # On macOS a plain sync leaves the data in the drive's cache.
        database.execute("PRAGMA fullfsync = ON")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        # One transaction, so that a failed step leaves the old version whole. It writes even
        # with no step to take, which shows up a read-only file now and not in mid-round.
        database.executescript(
            f"""
            BEGIN;
            {";".join(MIGRATIONS[version:])};
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {len(MIGRATIONS)};
            COMMIT;
            """
        )
        database.execute("PRAGMA foreign_keys = ON")
    except sqlite3.Error as error:
        raise _unusable(path, _describe(error)) from error


def _checked_version(database: sqlite3.Connection, path: Path) -> int:
    (owner,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise _unusable(path, "belongs to another program")
    # SQLite takes a file too short to hold a header for an empty database, and would replace it.
    if not tables and 0 < path.stat().st_size < 512:
        raise _unusable(path, "is corrupt, or is not a database")
    if version > len(MIGRATIONS):
        raise _unusable(
            path,
            f"was written by a newer release (version {version}; "
            f"this release reads up to {len(MIGRATIONS)})",
            remedy="Upgrade boggle-engine",
        )
    (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok" or version < 0:
        raise _unusable(path, "is corrupt", remedy="Restore a backup")
    return int(version)


def _describe(error: sqlite3.Error) -> str:
    match error.sqlite_errorcode & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return _LOCKED
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return "is corrupt, or is not a database"
        case _:
            return f"cannot be used ({error})"


def _unusable(path: Path, cause: str, *, remedy: str = "") -> BoggleError:
    advice = f"{remedy}, or name" if remedy else "Name"
    return BoggleError(
        f"The rooms database {path} {cause}. It was left as it is. "
        f"{advice} another file with --data."
    )

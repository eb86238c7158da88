"""Rooms to rows and back."""

import json
import sqlite3
from collections.abc import Collection

from pydantic import TypeAdapter

from boggle import Board, Entry
from boggle._board.board import Path
from boggle._play.settings import Settings
from boggle._server.rooms.database import Database
from boggle._server.rooms.errors import RoomError, refusal
from boggle._server.rooms.limits import IDLE_SECONDS, MAX_ROOMS, UNJOINED_IDLE_SECONDS
from boggle._server.rooms.room import CurrentRound, PastRound, Player, Room

# A field that is stored as JSON and was added later must have a default, for the rooms before it.
_SETTINGS = TypeAdapter(Settings)
_SHEET = TypeAdapter(list[Entry])
_PAST = TypeAdapter(PastRound)
_PATH: TypeAdapter[Path] = TypeAdapter(Path)


async def create_room(database: Database, room: Room, now: float) -> bool:
    """Store an empty room, unless the code is taken, and say whether it was stored."""

    def insert(connection: sqlite3.Connection) -> bool:
        if connection.execute("SELECT count(*) FROM rooms").fetchone()[0] >= MAX_ROOMS:
            raise RoomError(
                "too_many_rooms", f"This server has its limit of {MAX_ROOMS:,} rooms. Try later."
            )
        inserted = connection.execute(
            "INSERT OR IGNORE INTO rooms"
            " (code, settings, has_own_words, round_id, round_number, allowed, used)"
            " VALUES (?, ?, ?, 0, 0, '[]', ?)",
            (room.code, _SETTINGS.dump_json(room.settings).decode(), room.has_own_words, now),
        )
        return inserted.rowcount == 1

    return await database.transact(insert)


async def load_room(database: Database, code: str) -> Room:
    try:
        room = await database.transact(lambda connection: _read_room(connection, code))
    except (sqlite3.Error, ValueError, KeyError) as error:
        raise RoomError(
            "room_unreadable",
            f"Room {code} cannot be read from the server's database. It was left as it is.",
        ) from error
    if room is None:
        raise refusal("no_room", code=code)
    return room


def _read_room(connection: sqlite3.Connection, code: str) -> Room | None:
    row = connection.execute("SELECT * FROM rooms WHERE code = ?", (code,)).fetchone()
    if row is None:
        return None
    room = Room(
        code,
        _SETTINGS.validate_json(row["settings"]),
        has_own_words=bool(row["has_own_words"]),
        next_seat=row["next_seat"],
        host=row["host"],
        round_id=row["round_id"],
        round_number=row["round_number"],
        round=None if row["board"] is None else _read_round(row),
    )
    for row in connection.execute("SELECT * FROM players WHERE room = ? ORDER BY seat", (code,)):
        room.players[row["seat"]] = _read_player(row)
    for seat, text, arrival, path in connection.execute(
        "SELECT seat, text, arrival, path FROM words WHERE room = ? ORDER BY seat, position",
        (code,),
    ):
        room.players[seat].words[text] = arrival
        if path is not None:
            room.players[seat].paths[text] = _PATH.validate_json(path)
    rows = connection.execute(
        "SELECT results FROM past_rounds WHERE room = ? ORDER BY round_id", (code,)
    )
    room.past = [_PAST.validate_json(results) for (results,) in rows]
    return room


def _read_round(row: sqlite3.Row) -> CurrentRound:
    is_scored = row["missed"] is not None
    return CurrentRound(
        Board(row["board"]),
        row["deadline"],
        closed=is_scored,
        allowed=frozenset(json.loads(row["allowed"])),
        missed=json.loads(row["missed"]) if is_scored else None,
        off_board=json.loads(row["off_board"]),
    )


def _read_player(row: sqlite3.Row) -> Player:
    return Player(
        row["seat"],
        row["name"],
        row["token_hash"],
        banked=row["banked"],
        in_round=bool(row["in_round"]),
        score=row["score"],
        sheet=None if row["sheet"] is None else _SHEET.validate_json(row["sheet"]),
    )


def save_room(database: Database, room: Room, now: float) -> None:
    """Write the room's own row, without its players and words."""
    current = room.round
    database.write(
        "UPDATE rooms SET settings = ?, has_own_words = ?, next_seat = ?, host = ?, round_id = ?,"
        " round_number = ?, board = ?, deadline = ?, allowed = ?, missed = ?, off_board = ?,"
        " used = ? WHERE code = ?",
        _SETTINGS.dump_json(room.settings).decode(),
        room.has_own_words,
        room.next_seat,
        room.host,
        room.round_id,
        room.round_number,
        current and current.board.code,
        current and current.deadline,
        json.dumps(sorted(current.allowed) if current else []),
        None if current is None or current.missed is None else json.dumps(current.missed),
        json.dumps(current.off_board if current else []),
        now,
        room.code,
    )


def save_player(database: Database, room: Room, player: Player) -> None:
    """Write a player's own row, new or not, without their words."""
    database.write(
        "INSERT INTO players (room, seat, name, token_hash, banked, in_round, score, sheet)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (room, seat) DO UPDATE"
        " SET token_hash = excluded.token_hash, banked = excluded.banked,"
        " in_round = excluded.in_round, score = excluded.score, sheet = excluded.sheet",
        room.code,
        player.seat,
        player.name,
        player.token_hash,
        player.banked,
        player.in_round,
        player.score,
        None if player.sheet is None else _SHEET.dump_json(player.sheet).decode(),
    )


def save_players(database: Database, room: Room) -> None:
    for player in room.players.values():
        save_player(database, room, player)


def delete_player(database: Database, room: Room, player: Player) -> None:
    """The database deletes their words too."""
    database.write("DELETE FROM players WHERE room = ? AND seat = ?", room.code, player.seat)


def add_word(database: Database, room: Room, player: Player, text: str) -> None:
    """Write the word that has just become the last of the player's list."""
    database.write(
        "INSERT INTO words (room, seat, position, text, arrival, path) VALUES (?, ?, ?, ?, ?, ?)",
        room.code,
        player.seat,
        len(player.words),
        text,
        player.words[text],
        json.dumps(player.paths[text]) if text in player.paths else None,
    )


def save_late_words(database: Database, room: Room, player: Player) -> None:
    """Write which of the player's late words the host has accepted."""
    for position, arrival in enumerate(player.words.values(), start=1):
        if arrival != "in_time":
            database.write(
                "UPDATE words SET arrival = ? WHERE room = ? AND seat = ? AND position = ?",
                arrival,
                room.code,
                player.seat,
                position,
            )


def save_round_change(database: Database, room: Room) -> None:
    """Empty the lists, and store their results as a past round, once the host has gone on."""
    if room.past:
        oldest, latest = room.past[0], room.past[-1]
        row = room.code, latest.round, _PAST.dump_json(latest).decode()
        database.write("INSERT OR IGNORE INTO past_rounds VALUES (?, ?, ?)", *row)
        database.write(
            "DELETE FROM past_rounds WHERE room = ? AND round_id < ?", room.code, oldest.round
        )
    database.write("DELETE FROM words WHERE room = ?", room.code)
    save_players(database, room)


def delete_idle_rooms(database: Database, now: float, *, keep: Collection[str]) -> None:
    database.write(
        "DELETE FROM rooms WHERE used < CASE WHEN host IS NULL THEN ? ELSE ? END"
        " AND code NOT IN (SELECT value FROM json_each(?))",
        now - UNJOINED_IDLE_SECONDS,
        now - IDLE_SECONDS,
        json.dumps(list(keep)),
    )

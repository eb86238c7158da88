"""Every frame that the server sends, so that what a player can learn is in one place.

A list goes only to its owner (`seat_frame`, `word_frame`) until its round is scored
(`result_frames`). `room_frame` reads no list, so no word can change it during a round.
"""

from dataclasses import replace
from typing import NamedTuple

from pydantic_core import to_json

from boggle import Board, Solver
from boggle._server.responses import placed_bonuses
from boggle._server.rooms.errors import RoomError
from boggle._server.rooms.limits import MAX_PAST_WORDS
from boggle._server.rooms.room import PastRound, Player, Room


class Attendance(NamedTuple):
    """The seats whose players are here, those that are asked for, and the one acting as host."""

    present: frozenset[int]
    asked_for: frozenset[int]
    acting_host: int | None


def room_frame(room: Room, attendance: Attendance, *, seated: bool) -> str:
    """What everybody sees. Somebody who has not joined does not see the board."""
    board = room.round.board if room.round and seated else None
    return _frame(
        "room",
        phase=room.phase,
        settings=room.settings,
        host=attendance.acting_host,
        absent_host=None if room.host == attendance.acting_host else room.host,
        round=room.round_id,
        round_number=room.round_number,
        board=board.code if board else None,
        rows=board.rows if board else None,
        bonuses=placed_bonuses(board) if board else [],
        deadline=room.round.deadline if room.round else None,
        players=[_describe(player, attendance) for player in room.players.values()],
        winners=room.winners,
    )


def seat_frame(room: Room, player: Player | None, solver: Solver, why: RoomError | None) -> str:
    """The page's seat and its list so far. The seat may be null, with `why` if it was lost."""
    words = []
    if player and room.round:
        words = [
            _verdict(room.round.board, player, text, solver)
            for text in player.words_by_arrival("in_time")
        ]
    return _frame(
        "seat",
        seat=player and player.seat,
        why=why and str(why),
        wording=why and why.wording,
        round=room.round_id,
        words=words,
    )


def word_frame(
    room: Room, player: Player, text: str, solver: Solver, *, reply_to: int | None
) -> str:
    """A stored word. The player's other tabs get it with an `id` of null."""
    assert room.round is not None
    word = _verdict(room.round.board, player, text, solver)
    is_late = player.words[text] != "in_time"
    return _frame("word", id=reply_to, round=room.round_id, word=word, late=is_late)


def result_frames(room: Room) -> dict[str, str]:
    """A scored round, by each frame's key. There is one frame per list, so that none is huge."""
    if room.round is None or room.round.missed is None:
        return {}
    frames = {}
    for player in room.players.values():
        if player.sheet is not None:
            frames[f"sheet {player.seat}"] = _frame(
                "sheet", round=room.round_id, seat=player.seat, words=player.sheet
            )
        frames |= late_frames(room, player)
    frames["summary"] = _frame(
        "summary",
        round=room.round_id,
        allowed=sorted(room.round.allowed),
        off_board=room.round.off_board,
        missed=room.round.missed,
    )
    return frames


def late_frames(room: Room, player: Player) -> dict[str, str]:
    """The one of `result_frames` that has a player's late words, if there is one."""
    if room.phase != "results" or not player.late_words:
        return {}
    waiting, accepted = player.words_by_arrival("late"), player.words_by_arrival("accepted")
    frame = _frame(
        "late", round=room.round_id, seat=player.seat, waiting=waiting, accepted=accepted
    )
    return {f"late {player.seat}": frame}


def past_frame(past: PastRound, seat: int) -> str:
    """An earlier round, for one who played in it and may have been offline for its results."""
    players, count = [], 0
    for player in sorted(past.players, key=lambda player: -player.score):
        count += len(player.words or ())
        fits = player.seat == seat or count <= MAX_PAST_WORDS
        players.append(player if fits else replace(player, words=None))
    board = Board(past.board)
    fields = {**vars(past), "players": players}
    return _frame("past", **fields, rows=board.rows, bonuses=placed_bonuses(board))


def clock_frame(now: float) -> str:
    return _frame("clock", now=now)


def error_frame(error: RoomError, *, reply_to: int | None = None) -> str:
    return _frame("error", id=reply_to, code=error.code, message=str(error), wording=error.wording)


def farewell_frame(reason: RoomError) -> str:
    """Why the server is about to close the connection."""
    return _frame("farewell", code=reason.code, message=str(reason), wording=reason.wording)


def _describe(player: Player, attendance: Attendance) -> dict[str, object]:
    return {
        "seat": player.seat,
        "name": player.name,
        "present": player.seat in attendance.present,
        "asked_for": player.seat in attendance.asked_for,
        "in_round": player.in_round,
        "score": player.score,
        "total": player.total,
    }


def _verdict(board: Board, player: Player, text: str, solver: Solver) -> dict[str, object]:
    return {"text": text, **solver.check(board, text, path=player.paths.get(text)).to_dict()}


def _frame(kind: str, **fields: object) -> str:
    return to_json({"type": kind, **fields}).decode()

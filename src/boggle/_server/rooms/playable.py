"""A room's settings, checked against what this server offers.

Both functions may load a dictionary, so call them off the event loop.
"""

from typing import NamedTuple

from boggle import BoggleError, DictionaryError, Solver
from boggle._base.errors import quoted
from boggle._play.settings import Settings
from boggle._server.rooms.errors import RoomError
from boggle._server.rooms.messages import Chosen
from boggle._server.rooms.room import Room
from boggle._server.solvers import Solvers


class Playable(NamedTuple):
    settings: Settings
    solver: Solver
    has_own_words: bool
    """Whether the dictionary is a word file given to `serve`."""


def playable(chosen: Chosen, solvers: Solvers) -> Playable:
    """The host's choices, with the rest filled in."""
    try:
        settings = solvers.config.settings(**chosen.model_dump(exclude_unset=True))
        solver = _solver(settings, solvers)
    except BoggleError as error:
        raise RoomError("bad_settings", f"These settings cannot be played: {error}.") from error
    own = solvers.config.own_dictionaries.get(settings.dictionary)
    return Playable(settings, solver, has_own_words=solver.dictionary is own)


def solver_of(room: Room, solvers: Solvers) -> Solver:
    """The solver of a stored room, which a server with other words or dice may have made."""
    name = room.settings.dictionary
    try:
        # A built-in of the same name would score the match by other words.
        if room.has_own_words and name not in solvers.config.own_dictionaries:
            raise DictionaryError(f"this server has no word file named {quoted(name)}")
        return _solver(room.settings, solvers)
    except BoggleError as error:
        raise RoomError(
            "room_unplayable",
            f"Room {room.code} cannot be played here: {error}. It is kept as it is, "
            "and will go on when the server is started with what it needs.",
        ) from error


def _solver(settings: Settings, solvers: Solvers) -> Solver:
    solvers.config.roll(settings)  # A trial roll refuses unknown dice and impossible vowels.
    return solvers.for_game(settings)

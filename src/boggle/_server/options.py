"""The library's objects that a request's fields stand for."""

from collections.abc import Sequence
from functools import partial

from boggle import Board, BoardError, Dice, DiceError, Rules, Solver
from boggle._dice.dice import dice_of
from boggle._language.languages import facts_of
from boggle._language.spelling import Q, Spelling, spelling_for
from boggle._play.host_config import HostConfig
from boggle._play.settings import choose_rules
from boggle._rules.following import following
from boggle._server import models
from boggle._server.limits import BoardReader, limited_board
from boggle._server.solvers import Solvers
from boggle._words.dictionary import spelling_of


def dice_for(body: models.RollBody, config: HostConfig) -> Dice:
    """The dice that are named, or else the language's, or else the server's."""
    name = config.defaults.dice
    if body.language is not None:
        facts_of(body.language, DiceError)  # It refuses what is not a language.
        name = dice_of(body.language) or (name if body.language == config.defaults.language else "")
        if not name and body.dice is None:
            raise DiceError(f"{body.language} has no built-in dice, so name some in `dice`")
    return config.dice(name if body.dice is None else body.dice)


def q_for(body: models.RollBody, dice: Dice, config: HostConfig) -> tuple[Q, Q]:
    """What a roll shows for Qu, and how its code will be read."""
    rules = config.default_rules if body.q is None else config.default_rules.replace(q=body.q)
    language = body.language
    spelling = config.spelling(config.defaults) if language is None else spelling_for(language)
    # The other routes are not told the dice, and read the code as the server's own dice have it.
    faces = [*dice.faces, *_server_faces(language, config)]
    return rules.q, following(rules, spelling, faces, body.q).q


def solver_for(body: models.SolverBody, solvers: Solvers) -> Solver:
    words = solvers.words_for_request(body.language, body.dictionary)
    spelling, config = spelling_of(words), solvers.config
    language, dictionary = config.defaults.language, config.defaults.dictionary
    has_server_words = (
        body.dictionary is None or config.dictionary_name(language, body.dictionary) == dictionary
    )
    faces = _server_faces(body.language, config) if has_server_words else ()
    rules, q = following(_rules_for(body, config, spelling), spelling, faces, body.q)
    return solvers.for_request(body.language, body.dictionary, rules, q)


def reader_for(body: models.SolverBody, solver: Solver) -> BoardReader:
    """What reads the request's boards, as the solver itself would."""
    shape = None if body.shape is None else (body.shape[0], body.shape[1])
    return partial(limited_board, spelling=spelling_of(solver.dictionary), shape=shape, q=solver.q)


def board_for(body: models.SolveBody, solver: Solver) -> Board:
    """The request's one board, with its bonuses."""
    board = reader_for(body, solver)(body.board)
    bonuses = {}
    for placed in body.bonuses:
        if (cell := (placed.cell[0], placed.cell[1])) in bonuses:
            raise BoardError(f"bonuses names the cell {cell} twice, and a tile takes one bonus")
        bonuses[cell] = placed.bonus
    return Board(board, bonuses=bonuses) if bonuses else board


def _server_faces(language: str | None, config: HostConfig) -> Sequence[Sequence[str]]:
    """The faces of the server's dice, which have no say in a request for another language."""
    is_own = language in (None, config.defaults.language)
    return config.dice(config.defaults.dice).faces if is_own else ()


def _rules_for(body: models.SolverBody, config: HostConfig, spelling: Spelling) -> Rules:
    """Named rules take the place of all the server's own. Each other field changes one part."""
    defaults = config.defaults
    changes: dict[str, object] = {
        "min_length": body.min_length,
        "max_length": body.max_length,
        "diagonals": body.diagonals,
        "wrap": body.wrap,
        "points": body.points and {int(length): points for length, points in body.points.items()},
        "letter_points": body.letter_points,
        "cross_out": body.cross_out if isinstance(body, models.ScoreRoundBody) else None,
    }
    changes = {option: value for option, value in changes.items() if value is not None}
    if body.rules is not None:
        return choose_rules(config.dice(defaults.dice), body.rules, spelling, **changes)
    if not changes:
        return config.default_rules  # Making rules afresh would cost more than a solve.
    changes.setdefault("min_length", defaults.min_length)
    return choose_rules(config.dice(defaults.dice), defaults.rules, spelling, **changes)

"""The private routes, which only the game's own pages use."""

from datetime import UTC, datetime
from typing import Any, Literal

from fastapi import APIRouter, Response
from pydantic import Field

import boggle
from boggle import Board, BoardError, Dice, Dictionary, Solver, Word
from boggle._web.bodies import JsonRoute
from boggle._web.limits import limited_board
from boggle._web.models import Body, Items, Pair
from boggle._web.responses import json_response
from boggle._web.scoring import score_lists
from boggle._web.solvers import Solvers
from boggle._word_lists import split_words

_DICE = ("new", "classic", "big", "super_big", "french")
_VOWELS = frozenset("aeiou")


class _Settings(Body):
    dice: str
    vowels: int | None
    dictionary: str
    min_length: int = Field(ge=1, le=64)
    seconds: float | None = Field(gt=0, le=86_400)


class _Deal(Body):
    settings: _Settings
    board: str | None = None
    daily: bool = False


class _Game(Body):
    settings: _Settings
    board: str


class _Answers(_Game):
    by: Literal["alphabet", "position", "length"]
    cell: Pair | None


class _Practice(_Game):
    words: Items[str]


class _Table(_Game):
    lists: dict[str, str]
    allow: Items[str]


def routes(solvers: Solvers) -> APIRouter:
    """Everything under `/play`."""
    router = APIRouter(prefix="/play", route_class=JsonRoute, include_in_schema=False)

    def solver_for(settings: _Settings) -> Solver:
        return solvers.for_game(settings.dictionary, settings.dice, settings.min_length)

    @router.get("/choices")
    def choices() -> Response:
        """What the settings can be, and what they are at first."""
        dice = [_describe_dice(name, solvers) for name in _DICE]
        defaults = {
            "dice": dice[0]["name"],
            "vowels": None,
            "dictionary": solvers.default_dictionary,
            "min_length": dice[0]["min_length"],
            "seconds": dice[0]["seconds"],
        }
        return json_response(
            {"dice": dice, "dictionaries": solvers.dictionaries, "defaults": defaults}
        )

    @router.post("/deal")
    def deal(body: _Deal) -> Response:
        """A board to show: the one given, the day's, or a new roll. It loads no dictionary."""
        solvers.check_name(body.settings.dictionary)
        dice = Dice.named(body.settings.dice)
        day = datetime.now(UTC).date().isoformat() if body.daily else None
        if day:
            board = boggle.roll(seed=day)
        elif body.board is None:
            board = boggle.roll(dice=dice, vowels=body.settings.vowels)
        else:
            board = limited_board(body.board)
        vowels = sum(tile in _VOWELS for row in board.rows for tile in row)
        return json_response({"code": board.code, "rows": board.rows, "vowels": vowels, "day": day})

    @router.post("/answers")
    def answers(body: _Answers) -> Response:
        """Every word in the order asked for, and those that use one die."""
        solution = solver_for(body.settings).solve(limited_board(body.board))
        words = solution.sorted(body.by)
        starting: list[Word] = []
        passing: list[Word] = []
        if body.cell is not None:
            cell = _cell_on(solution.board, body.cell)
            starts = {word.text: word for word in solution.starting_at(cell)}
            passes = {w.text: w for w in solution.through(cell) if w.text not in starts}
            starting = [starts[word.text] for word in words if word.text in starts]
            passing = [passes[word.text] for word in words if word.text in passes]
        lists = {"words": words, "starting": starting, "passing": passing}
        described = {name: [_describe_word(w) for w in found] for name, found in lists.items()}
        return json_response({"score": solution.score, **described})

    @router.post("/practice")
    def practice(body: _Practice) -> Response:
        """One player's list so far, judged."""
        board = limited_board(body.board)
        result = score_lists(board, {"": body.words}, [], solver_for(body.settings)).to_dict()
        _mark_common(result["missed"], body.settings)
        return json_response(
            {
                "score": result["scores"][""],
                "words": result["words"][""],
                "missed": result["missed"],
            }
        )

    @router.post("/table")
    def table(body: _Table) -> Response:
        """The score sheet for lists as people write them."""
        board = limited_board(body.board)
        lists = {player: split_words(text) for player, text in body.lists.items()}
        result = score_lists(board, lists, body.allow, solver_for(body.settings)).to_dict()
        _mark_common(result["missed"], body.settings)
        return json_response({"rows": board.rows, **result})

    return router


def _mark_common(words: list[dict[str, Any]], settings: _Settings) -> None:
    """Say of each word whether most players know it. That is known for English only."""
    if settings.dictionary == "english":
        common = Dictionary.builtin("common")
        for word in words:
            word["common"] = word["text"] in common


def _describe_dice(name: str, solvers: Solvers) -> dict[str, object]:
    dice = Dice.named(name)
    rules = solvers.rules_for(name)
    return {
        "name": name,
        "shape": dice.shape,
        "vowel_range": dice.vowel_range,
        "min_length": rules.min_length,
        "seconds": rules.seconds,
    }


def _describe_word(word: Word) -> dict[str, object]:
    return {"text": word.text, "points": word.points, "path": word.path}


def _cell_on(board: Board, cell: list[int]) -> tuple[int, int]:
    row, col = cell
    rows, cols = board.shape
    if not (0 <= row < rows and 0 <= col < cols):
        raise BoardError(f"the cell ({row}, {col}) is not on a board of {rows}x{cols}")
    return row, col

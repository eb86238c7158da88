"""The library's verdict on a round, in the form that is stored and sent."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from boggle import Board, Dictionary, Solver, score_round

_BEST_MISSED = 16


@dataclass(frozen=True)
class Results:
    """`scores` and `sheets` are by seat.

    The sheets and `missed` are JSON text: made once, off the event loop, and far smaller in
    memory than the objects that they describe.
    """

    allowed: frozenset[str]
    scores: list[int]
    sheets: list[str]
    missed: str


def score_seats(
    board: Board,
    lists: Sequence[Sequence[str]],
    allowed: frozenset[str],
    solver: Solver,
    dictionary: str,
) -> Results:
    """Score each seat's list. `dictionary` is the name of the solver's."""
    by_seat = {str(seat): words for seat, words in enumerate(lists)}
    result = score_round(board, by_seat, solver=solver, allow=allowed).to_dict()
    return Results(
        allowed=allowed,
        scores=[result["scores"][seat] for seat in by_seat],
        sheets=[json.dumps(result["words"][seat]) for seat in by_seat],
        missed=json.dumps(_best(result["missed"], dictionary)),
    )


def _best(missed: list[dict[str, Any]], dictionary: str) -> list[dict[str, Any]]:
    """The best common words and the best obscure ones, lest the obscure crowd the rest out."""
    if dictionary == "english":
        common = Dictionary.builtin("common")
        for word in missed:
            word["common"] = word["text"] in common
    missed.sort(key=lambda word: (-word["points"], -len(word["text"])))
    known = [word for word in missed if word.get("common", True)]
    obscure = [word for word in missed if not word.get("common", True)]
    return known[:_BEST_MISSED] + obscure[:_BEST_MISSED]

"""The library's verdict on a round, in the form that is stored and sent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from boggle import Board, Dictionary, Entry, RoundResult, SearchLimitError, Solver, score_round
from boggle._play.scoring import Written

_BEST_MISSED = 16


@dataclass(frozen=True)
class Results:
    """`sheets` holds each seat's scored list, and `missed` the best words that nobody wrote.

    `off_board` holds the unknown words that are not on the board either, so cannot be accepted.
    """

    allowed: frozenset[str]
    sheets: dict[int, list[Entry]]
    missed: list[dict[str, Any]]
    off_board: list[str]


def score_seats(
    board: Board,
    lists: Mapping[int, Sequence[Written]],
    allowed: frozenset[str],
    solver: Solver,
    common: Dictionary | None,
) -> Results:
    """Score each seat's list. `common` holds the words that most players know, where known."""
    named = {str(seat): words for seat, words in lists.items()}
    result = score_round(board, named, solver=solver, allow=allowed)
    return Results(
        allowed=allowed,
        sheets=dict(zip(lists, result.words.values(), strict=True)),
        missed=_best([word.to_dict() for word in result.missed], common),
        off_board=_off_board(board, result, solver),
    )


def _off_board(board: Board, result: RoundResult, solver: Solver) -> list[str]:
    written = chain.from_iterable(result.words.values())
    unknown = sorted({word.text for word in written if word.status == "not_in_dictionary"})
    try:
        if_accepted = score_round(board, {"": unknown}, solver=solver, allow=unknown).words[""]
    except SearchLimitError:
        return []  # A word that is too hard to look for must not keep the round from its score.
    return [word.text for word in if_accepted if word.status == "not_on_board"]


def _best(missed: list[dict[str, Any]], common: Dictionary | None) -> list[dict[str, Any]]:
    """The best common words, then the best obscure ones, which would otherwise crowd them out."""
    if common is not None:
        missed = [word | {"common": word["text"] in common} for word in missed]
    missed.sort(key=lambda word: (-word["points"], -len(word["text"])))
    known = [word for word in missed if word.get("common", True)]
    obscure = [word for word in missed if not word.get("common", True)]
    return known[:_BEST_MISSED] + obscure[:_BEST_MISSED]

"""The public routes."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import Any

from fastapi import APIRouter, Response

import boggle
from boggle._board.notation import code_for
from boggle._dice.rolling import chosen_seed
from boggle._server import limits, models
from boggle._server.large_answers import LargeAnswers
from boggle._server.options import board_for, dice_for, q_for, reader_for, solver_for
from boggle._server.responses import json_response, placed_bonuses
from boggle._server.scoring import score_boards, score_lists
from boggle._server.solvers import Solvers
from boggle._solving.solver import solve_to_json

# The API has threads of its own, so that it cannot take those that pages and rooms use.
# Each keeps the memory of its largest search, which is about 10 MB with many wild tiles.
_API_THREADS = ThreadPoolExecutor(12, thread_name_prefix="api")


def _on_a_thread(endpoint: Callable[[Any], Response]) -> Callable[[Any], Awaitable[Response]]:
    @wraps(endpoint)
    async def answer(body: Any) -> Response:
        return await asyncio.wrap_future(_API_THREADS.submit(endpoint, body))

    return answer


def routes(solvers: Solvers) -> APIRouter:
    """Everything under `/api/v1`."""
    large = LargeAnswers()
    router = APIRouter(
        prefix="/api/v1",
        responses={"4XX": {"model": models.Error, "description": "Bad input, or over a limit"}},
        generate_unique_id_function=lambda route: route.name,
    )

    @router.post("/roll", response_model=models.Roll)
    @_on_a_thread
    def roll(body: models.RollBody) -> Response:
        """Roll the dice."""
        dice = dice_for(body, solvers.config)
        rolled_q, read_q = q_for(body, dice, solvers.config)
        seed = chosen_seed(body.seed)
        vowels = (body.vowels[0], body.vowels[1]) if isinstance(body.vowels, list) else body.vowels
        board = boggle.roll(dice=dice, vowels=vowels, seed=seed, bonuses=body.bonuses, q=rolled_q)
        bonuses = {"bonuses": placed_bonuses(board)} if body.bonuses else {}
        code = code_for(board.code, read_q)
        return json_response({"board": code, "rows": board.rows, "seed": seed, **bonuses})

    @router.post("/solve", response_model=models.Solution)
    @_on_a_thread
    def solve(body: models.SolveBody) -> Response:
        """List every word on a board, with its points and a path."""
        solver = solver_for(body, solvers)
        board = board_for(body, solver)
        return large.response(
            limits.checked_word_count(board, solver, limits.MAX_SOLUTION_WORDS),
            lambda: Response(solve_to_json(solver, board), media_type="application/json"),
        )

    @router.post("/check", response_model=models.Verdict)
    @_on_a_thread
    def check(body: models.CheckBody) -> Response:
        """Say whether a word counts on a board, and if not, why."""
        limits.check_word_lengths([body.word])
        solver = solver_for(body, solvers)
        verdict = solver.check(board_for(body, solver), body.word, path=body.path)
        return json_response(verdict.to_dict())

    @router.post("/trace", response_model=models.Trace)
    @_on_a_thread
    def trace(body: models.TraceBody) -> Response:
        """Say what a path spells and earns, and which cells lead on to a word."""
        solver = solver_for(body, solvers)
        return json_response(solver.trace(board_for(body, solver), body.path).to_dict())

    @router.post("/score", response_model=models.Scores)
    @_on_a_thread
    def score(body: models.ScoreBody) -> Response:
        """Give the highest possible score of each of many boards, in order."""
        solver = solver_for(body, solvers)
        return json_response(score_boards(body.boards, reader_for(body, solver), solver))

    @router.post("/score-round", response_model=models.RoundResult)
    @_on_a_thread
    def score_round(body: models.ScoreRoundBody) -> Response:
        """Score the players' lists, crossing out the words that they share."""
        solver = solver_for(body, solvers)
        board = board_for(body, solver)
        return large.response(
            limits.checked_word_count(board, solver, limits.MAX_ROUND_WORDS),
            lambda: json_response(score_lists(board, body.lists, body.allow, solver).to_dict()),
        )

    return router

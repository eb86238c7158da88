"""`boggle best`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

import boggle
from boggle._board.notation import code_for
from boggle._cli import options
from boggle._cli.cluster import SchedulerOption, connected
from boggle._cli.condition_options import LayoutOption, read_layout_option
from boggle._cli.drawing import draw_grid, draw_group, draw_ranking, draw_total
from boggle._cli.game_options import SolverOptions
from boggle._cli.output import counted, note, print_json, progress_bar

_LONGEST_SHOWN = 8
_SECONDS_BEFORE_ESTIMATING = 3
_MANY_CLASSES = 10_000
_SECONDS_IN = {"year": 31_557_600, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def best(
    layout: LayoutOption = None,
    seconds: Annotated[
        float, typer.Option(metavar="N", help="How long to search. A proof takes longer.")
    ] = 10,
    seed: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Seeds the search, whose result still varies."),
    ] = None,
    prove: Annotated[
        bool,
        typer.Option(
            "--prove",
            help="Go on until no better board can exist: seconds on 3x3, a cluster's work on 4x4.",
        ),
    ] = False,
    at_least: Annotated[
        int | None,
        typer.Option(
            metavar="SCORE",
            help="List every board with at least this score, with proof. The default shape is 3x3.",
        ),
    ] = None,
    checkpoint: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Save a proof's progress in this file, and resume from it."
        ),
    ] = None,
    workers: options.WorkersOption = -1,
    scheduler: SchedulerOption = None,
    as_json: options.JsonOption = False,
    *,
    game: SolverOptions,
) -> None:
    """Search for the highest-scoring board, with any letters or as a roll of --dice.

    \b
    boggle best
    boggle best --shape 5x5 --seconds 60 --dictionary words.txt
    boggle best --dice new
    boggle best --layout '.**./****/*e**/.**.'
    boggle best --shape 3x3 --prove
    boggle best --shape 3x4 --at-least 1500 --checkpoint proof.json
    """
    is_proof = prove or at_least is not None
    if not is_proof and (checkpoint, scheduler) != (None, None):
        raise boggle.BoggleError("--checkpoint and --scheduler need --prove or --at-least")
    if is_proof and game.dice is not None:
        raise boggle.BoggleError("a proof is of boards with any letters, so it cannot take --dice")
    search: dict[str, Any] = {"layout": read_layout_option(layout, game), "workers": workers}
    if game.dice is not None:
        search["dice"] = game.dice_to_roll()
    if game.board_shape is not None:
        search["shape"] = game.board_shape
    search["solver"] = solver = game.make_solver()
    if not is_proof:
        if sys.stderr.isatty():
            note(f"searching for {seconds:g} s")
        _show_one(boggle.best_board(seconds=seconds, seed=seed, **search), solver, as_json)
        return

    with connected(scheduler) as client, _progress() as show:
        search |= {"executor": client, "progress": show, "checkpoint": checkpoint}
        if at_least is None:
            found = [boggle.best_board(prove=True, seconds=seconds, seed=seed, **search)]
        else:
            found = boggle.boards_reaching(at_least, **search)
    if at_least is None:
        _show_one(found[0], solver, as_json)
        note("proven: no board scores more")
    else:
        _show_all(found, solver, as_json)
        note(f"proven: {counted(len(found), 'board')} with {at_least:,} or more")


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """Draw a bar. A log has none, so also note the time left whenever the time spent quadruples."""
    start: tuple[int, float] | None = None
    due: float = _SECONDS_BEFORE_ESTIMATING

    def show(done: int, total: int) -> None:
        nonlocal start, due
        if start is None and total - done > _MANY_CLASSES:
            note(f"note: {total - done:,} classes of boards to search; timing the first few")
        first, started = start = start or (done, time.monotonic())
        draw(done - first, total - first)
        if first < done < total and (elapsed := time.monotonic() - started) >= due:
            due, left = 4 * elapsed, elapsed * (total - done) / (done - first)
            unit = next((name for name, size in _SECONDS_IN.items() if left >= 2 * size), "second")
            note(f"note: about {counted(round(left / _SECONDS_IN[unit]) or 1, unit)} to go")

    with progress_bar("classes of boards") as draw:
        yield show


def _show_all(solutions: list[boggle.Solution], solver: boggle.Solver, as_json: bool) -> None:
    if as_json:
        print_json([solution.to_dict() for solution in solutions])
        return
    for line in draw_ranking([(each.score, each.board) for each in solutions], solver.q):
        typer.echo(line)


def _show_one(solution: boggle.Solution, solver: boggle.Solver, as_json: bool) -> None:
    if as_json:
        print_json(solution.to_dict())
        return
    board = boggle.Board(solution.board, language=solver.dictionary.language)
    typer.echo(f"{draw_grid(board)}\n\n{code_for(board.code, solver.q)}\n")
    if longest := solution.sorted("length")[:_LONGEST_SHOWN]:
        typer.echo(draw_group("Longest words", (word.text for word in longest)) + "\n")
    typer.echo(draw_total(solution))

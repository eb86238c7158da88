"""`boggle best`."""

import sys
from typing import Annotated, Any

import typer

import boggle
from boggle._board.notation import code_for
from boggle._cli import options
from boggle._cli.drawing import draw_grid, draw_group
from boggle._cli.game_options import SolverOptions
from boggle._cli.order_options import LayoutOption, read_layout_option
from boggle._cli.output import counted, note, print_json

_LONGEST_SHOWN = 8


def best(
    layout: LayoutOption = None,
    seconds: Annotated[float, typer.Option(help="How long to search.")] = 10,
    seed: Annotated[str | None, typer.Option(help="Where the search starts.")] = None,
    workers: options.WorkersOption = -1,
    as_json: options.JsonOption = False,
    *,
    game: SolverOptions,
) -> None:
    """Search for the highest-scoring board, of any letters or of the --dice.

    \b
    boggle best
    boggle best --shape 5x5 --seconds 60 --dictionary words.txt
    boggle best --dice new
    boggle best --layout '.**./****/*e**/.**.'
    """
    boards: dict[str, Any] = {"layout": read_layout_option(layout, game)}
    if game.dice is not None:
        boards["dice"] = game.dice_to_roll()
    if game.board_shape is not None:
        boards["shape"] = game.board_shape
    solver = game.make_solver()
    if sys.stderr.isatty():
        note(f"searching for {seconds:g} s")
    solution = boggle.best_board(
        seconds=seconds, seed=seed, solver=solver, workers=workers, **boards
    )
    if as_json:
        print_json(solution.to_dict())
        return
    board = boggle.Board(solution.board, language=solver.dictionary.language)
    typer.echo(f"{draw_grid(board)}\n\n{code_for(board.code, solver.q)}\n")
    if longest := solution.sorted("length")[:_LONGEST_SHOWN]:
        typer.echo(draw_group("Longest words", (word.text for word in longest)) + "\n")
    total = f"{counted(len(solution), 'word')}, maximum score {solution.score:,}"
    typer.echo(typer.style(total, bold=True))

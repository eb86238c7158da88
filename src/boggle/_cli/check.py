"""`boggle check` and `boggle trace`."""

from typing import Annotated

import typer

from boggle import BoardError
from boggle._cli import options
from boggle._cli.board_options import given_board
from boggle._cli.drawing import draw_path, reason
from boggle._cli.game_options import SolverOptions
from boggle._cli.output import counted, print_json, printable
from boggle._cli.streams import reader_may_leave

EXIT_NO = 1

_PATH = typer.Option(
    metavar="CELLS", help="The path: each cell as row,column from 0, as in '0,1 1,1'."
)


def check(
    board_and_word: Annotated[
        list[str], typer.Argument(metavar="BOARD WORD", help="A board or its file, then the word.")
    ],
    file: options.FileOption = None,
    path: Annotated[str | None, _PATH] = None,
    as_json: options.JsonOption = False,
    *,
    game: SolverOptions,
) -> None:
    """Say whether a word counts on a board. The exit status is 1 if it does not.

    \b
    boggle check pers/latg/sine/ters plaster
    boggle check board.txt plaster --json
    boggle check ea/st eat --path '0,0 0,1 1,1'
    """
    *rows, word = board_and_word
    if not rows and file is None:
        raise BoardError("give a board and then a word, as in: boggle check ea/st east")
    board = given_board(rows, file, game)
    solver = game.make_solver()
    verdict = solver.check(board, word, path=None if path is None else options.parse_path(path))
    with reader_may_leave():  # The exit status is the answer, even if nobody reads this.
        if as_json:
            print_json(verdict.to_dict())
        elif verdict.path:
            typer.echo(draw_path(board, verdict.path) + "\n")
            typer.echo(f"{printable(word)}: {counted(verdict.points, 'point')}")
        else:
            typer.echo(f"{printable(word)}: {reason(verdict.status, solver.rules)}")
    if not verdict:
        raise typer.Exit(EXIT_NO)


def trace(
    board: options.BoardArgument = None,
    path: Annotated[str, _PATH] = "",
    file: options.FileOption = None,
    as_json: options.JsonOption = False,
    *,
    game: SolverOptions,
) -> None:
    """Say what a path spells and earns, and which cells lead on to a word.

    \b
    boggle trace pers/latg/sine/ters --path '0,0 1,0 1,1'
    """
    solver, cells = game.make_solver(), options.parse_path(path)
    traced = solver.trace(given_board(board, file, game), cells)
    if as_json:
        print_json(traced.to_dict())
        return
    if cells:
        answer = counted(traced.points, "point") if traced else reason(traced.status, solver.rules)
        typer.echo(f"{traced.text}: {answer}")
    typer.echo("next: " + (" ".join(f"{r},{c}" for r, c in traced.next_cells) or "none"))

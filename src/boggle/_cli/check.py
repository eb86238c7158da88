"""`boggle check`."""

from typing import Annotated

import typer

from boggle import BoardError
from boggle._cli import options
from boggle._cli.drawing import draw_path
from boggle._cli.output import counted, print_json
from boggle._cli.reasons import reason

EXIT_NO = 1


def check(
    board_and_word: Annotated[
        list[str], typer.Argument(metavar="BOARD WORD", help="A board or its file, then the word.")
    ],
    file: options.FileOption = None,
    shape: options.ShapeOption = None,
    q: options.QOption = options.QChoice.WITH_U,
    dice: options.DiceOption = "new",
    as_json: options.JsonOption = False,
    dictionary: options.DictionaryOption = "english",
    fold_accents: options.FoldAccentsOption = False,
    keep_capitalized: options.KeepCapitalizedOption = False,
    rules: options.RulesOption = None,
    min_length: options.MinLengthOption = None,
) -> None:
    """Say whether a word counts on a board. The exit status is 1 if it does not.

    \b
    boggle check pers/latg/sine/ters plaster
    boggle check board.txt plaster --json
    """
    *rows, word = board_and_word
    if not rows and file is None:
        raise BoardError("give a board and then a word, as in: boggle check ea/st east")
    board = options.read_board(rows, file, shape, q)
    solver = options.make_solver(
        dictionary, fold_accents, keep_capitalized, rules, min_length, dice
    )
    verdict = solver.check(board, word)
    if as_json:
        print_json(verdict.to_dict())
    elif verdict.path:
        typer.echo(
            f"{draw_path(board, verdict.path)}\n\n{word}: {counted(verdict.points, 'point')}"
        )
    else:
        typer.echo(f"{word}: {reason(verdict.status, solver.rules)}")
    if not verdict:
        raise typer.Exit(EXIT_NO)

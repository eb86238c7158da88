"""`boggle solve`."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby
from typing import Annotated

import typer

import boggle
from boggle._base.errors import quoted
from boggle._board.board import faces_of
from boggle._board.notation import code_for
from boggle._cli import options
from boggle._cli.board_options import RollOptions, given_board
from boggle._cli.drawing import draw_grid, draw_group, draw_path, draw_total, reason
from boggle._cli.game_options import SolverOptions
from boggle._cli.output import counted, note, print_json
from boggle._dice.rolling import chosen_seed
from boggle._language.spelling import Spelling
from boggle._words.dictionary import spelling_of


class Sort(StrEnum):
    LENGTH = "length"
    ALPHABET = "alphabet"
    POSITION = "position"
    POINTS = "points"


def solve(
    board: options.BoardArgument = None,
    file: options.FileOption = None,
    sort: Annotated[
        Sort | None,
        typer.Option(
            metavar="ORDER",
            help="length, alphabet, position or points. The default is length; it is points if"
            " letters have values, and alphabet with --json.",
        ),
    ] = None,
    path: Annotated[
        str | None, typer.Option(metavar="WORD", help="Draw this word's path on the grid.")
    ] = None,
    as_json: options.JsonOption = False,
    *,
    rolling: RollOptions,
    game: SolverOptions,
) -> None:
    """List every word on a board, with the points and the maximum score.

    Without a board, it rolls one.

    \b
    boggle solve
    boggle solve pers latg sine ters --path plaster
    boggle solve 'pers/la?g/sine{3w}/ters' --rules ruzzle
    boggle solve --file board.txt --dictionary words.txt --json
    """
    if board or file is not None:
        if rolling.vowels is not None or rolling.seed is not None:
            raise boggle.BoggleError("--vowels and --seed are for a roll; drop them or the board")
        if rolling.bonuses:
            raise boggle.BoggleError("--bonus is for a roll; in a board, write a tile as e{2l}")
        given, solver = given_board(board, file, game), game.make_solver()
    else:
        game = game.for_rolling()
        solver = game.make_solver()  # Its errors and notes come before the roll is announced.
        given = _rolled(rolling, game)
    solution = solver.solve(given)
    if path is not None and not (verdict := solver.check(given, path)):
        raise boggle.BoggleError(
            f"--path: {quoted(path)} is {reason(verdict.status, solver.rules)}"
        )

    if as_json:
        words = solution.sorted((sort or Sort.ALPHABET).value)
        print_json(solution.to_dict() | {"words": [word.to_dict() for word in words]})
        return
    typer.echo(draw_grid(given) if path is None else draw_path(given, solution[path].path))
    sort = sort or (Sort.LENGTH if solver.rules.letter_points is None else Sort.POINTS)
    for group in _groups(solution, sort, spelling_of(solver.dictionary)):
        typer.echo("\n" + group)
    typer.echo("\n" + draw_total(solution))


def _rolled(rolling: RollOptions, game: SolverOptions) -> boggle.Board:
    seed = chosen_seed(rolling.seed)
    board = boggle.roll(**rolling.arguments(game), seed=seed)
    note(f"rolled {code_for(board.code, game.follows.q)} with --seed {seed}")
    return boggle.Board(board, language=game.spelling.language)


def _groups(solution: boggle.Solution, sort: Sort, spelling: Spelling) -> Iterator[str]:
    faces = faces_of(solution.board)

    def title_of(word: boggle.Word) -> str:
        if sort is Sort.LENGTH:
            return counted(len(word.text), "letter")
        if sort is Sort.POINTS:
            return counted(word.points, "point")
        if sort is Sort.ALPHABET:
            return spelling.capitalized(word.text[0])
        row, column = word.path[0]
        return f"{faces[row][column]} in row {row + 1}, column {column + 1}"

    for title, group in groupby(solution.sorted(sort.value), title_of):
        words = list(group)
        if sort is Sort.POINTS:
            yield draw_group(title, (word.text for word in words))
        elif sort is Sort.LENGTH and len({word.points for word in words}) == 1:
            each = f"{title}, {counted(words[0].points, 'point')} each"
            yield draw_group(each, (word.text for word in words))
        else:
            yield draw_group(title, (f"{word.text}({word.points})" for word in words))

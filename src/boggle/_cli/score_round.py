"""`boggle score-round`."""

import os
from pathlib import Path
from typing import Annotated

import typer

import boggle
from boggle import GameError
from boggle._base.errors import quoted
from boggle._cli import options
from boggle._cli.board_options import given_board
from boggle._cli.drawing import draw_grid, draw_group, reason
from boggle._cli.game_options import SolverOptions
from boggle._cli.output import counted, print_json, printable
from boggle._play.game import checked_players
from boggle._play.written_lists import split_words

_MAX_LIST_BYTES = 10_000_000
_MISSED_WORDS_SHOWN = 10


def score_round(
    board: options.BoardArgument = None,
    player: Annotated[
        list[str] | None,
        typer.Option(
            "--player", "-p", metavar='"NAME: WORDS"', help="A player's words; may be repeated."
        ),
    ] = None,
    player_file: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[NAME=]FILE",
            help="A file of a player's words; may be repeated. NAME is by default the file's.",
        ),
    ] = None,
    allow: Annotated[
        list[str] | None,
        typer.Option(metavar="WORDS", help="Words to accept though the dictionary lacks them."),
    ] = None,
    file: options.FileOption = None,
    as_json: options.JsonOption = False,
    *,
    game: SolverOptions,
) -> None:
    """Score the players' written lists, crossing out shared words.

    \b
    boggle score-round ea/st --player "A: eat sea" --player "B: sea" --allow tase
    boggle score-round board.txt --player-file a.txt --player-file b.txt
    """
    given = given_board(board, file, game)
    saved = (_saved_list(option, game) for option in player_file or [])
    lists = _lists([*map(_typed_list, player or []), *saved])
    solver = game.make_solver()
    result = boggle.score_round(
        given, lists, solver=solver, allow=split_words(" ".join(allow or []))
    )
    if as_json:
        print_json(result.to_dict())
    else:
        typer.echo(draw_grid(given))
        _print_sheet(result, solver.rules)


def _typed_list(option: str) -> tuple[str, str]:
    name, colon, words = option.partition(":")
    if not colon or not name.strip():
        raise GameError(
            f'--player takes a name and words, as in "A: eat sea", not {quoted(option)};'
            " for a file, use --player-file"
        )
    return name.strip(), words


def _saved_list(option: str, game: SolverOptions) -> tuple[str, str]:
    name, equals, path = option.partition("=")
    if not equals or os.path.exists(option):
        name, path = Path(option.removesuffix(".gz")).stem, option
    return name.strip(), game.read_letters(path, GameError, _MAX_LIST_BYTES, may_be_empty=True)


def _lists(written: list[tuple[str, str]]) -> dict[str, list[str]]:
    if not written:
        raise GameError('give each player\'s list with --player "A: eat sea" or --player-file')
    names = checked_players(name for name, _ in written)
    return {name: split_words(text) for name, (_, text) in zip(names, written, strict=True)}


def _print_sheet(result: boggle.RoundResult, rules: boggle.Rules) -> None:
    scores = result.scores
    texts = {e.text: printable(e.text) for entries in result.words.values() for e in entries}
    width = max(map(len, texts.values()), default=0)
    for player, entries in result.words.items():
        heading = f"{printable(player)}: {counted(scores[player], 'point')}"
        typer.echo("\n" + typer.style(heading, bold=True))
        for entry in entries:
            text, counts = texts[entry.text], entry.status == "ok"
            styled = typer.style(text, strikethrough=entry.status == "shared", dim=not counts)
            outcome = counted(entry.points, "point") if counts else reason(entry.status, rules)
            typer.echo(f"  {styled}{' ' * (width - len(text))}  {outcome}")
    if missed := sorted(result.missed, key=lambda word: (-word.points, -len(word.text))):
        heading = f"The best of {counted(len(missed), 'word')} that nobody wrote"
        typer.echo("\n" + draw_group(heading, (w.text for w in missed[:_MISSED_WORDS_SHOWN])))
    title = "Winner" if len(result.winners) == 1 else "Tie"
    typer.echo("\n" + typer.style(printable(f"{title}: {', '.join(result.winners)}"), bold=True))

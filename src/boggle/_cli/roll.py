"""`boggle roll`."""

import json
import sys
from collections.abc import Iterator
from typing import Annotated, Any

import typer

import boggle
from boggle._board.boards import code_lines
from boggle._board.notation import code_for
from boggle._cli import options
from boggle._cli.board_options import RollOptions
from boggle._cli.condition_options import ConditionOptions
from boggle._cli.drawing import draw_grid
from boggle._cli.game_options import SolverOptions
from boggle._cli.output import note, print_json
from boggle._dice.rolling import Seed, chosen_seed
from boggle._puzzles.finding.find_board import seed_of_board

_BOARDS_PER_CHUNK = 1 << 16


def roll(
    count: Annotated[
        int | None,
        typer.Option(
            "--count", "-n", min=0, metavar="N", help="Print this many boards, one per line."
        ),
    ] = None,
    as_json: options.JsonOption = False,
    *,
    conditions: ConditionOptions,
    rolling: RollOptions,
    game: SolverOptions,
) -> None:
    """Shake the dice, or find a board that meets some conditions.

    \b
    boggle roll --vowels 6
    boggle roll --shape 5x5
    boggle roll --bonus 2l --bonus 3w
    boggle roll --count 1000000 --seed 1 > boards.txt
    boggle roll --containing unfathomed --word-count 100-
    boggle roll --containing snow --containing sled --layout '.**./****/****/.**.'
    """
    seed = chosen_seed(options.parse_seed(rolling.seed))
    game = game.for_rolling()
    total = 1 if count is None else count
    if conditions.is_empty:
        chunks = _plain_rolls(total, seed, rolling.arguments(game))
    else:
        request = conditions.request(rolling, game)
        chunks = (request.find(seed_of_board(seed, n)).code + "\n" for n in range(total))
    chunks = (code_for(chunk, game.follows.q) for chunk in chunks)

    if count is None:
        _show_one(next(chunks).strip(), game.spelling.language, seed, as_json)
    elif as_json:
        _stream_json(chunks, seed)
    else:
        sys.stdout.writelines(chunks)
    if rolling.seed is None and not as_json:
        note(f"rolled with --seed {seed}")


def _plain_rolls(count: int, seed: Seed, arguments: dict[str, Any]) -> Iterator[str]:
    """Yield blocks of codes, each code ended by a line feed."""
    for start in range(0, count, _BOARDS_PER_CHUNK):
        size = min(_BOARDS_PER_CHUNK, count - start)
        yield from code_lines(boggle.roll_many(size, seed=seed, start=start, **arguments))


def _show_one(code: str, language: str | None, seed: Seed, as_json: bool) -> None:
    board = boggle.Board(code, q="qu", language=language)
    if as_json:
        print_json({"board": code, "rows": board.rows, "seed": seed})
    elif sys.stdout.isatty():
        typer.echo(f"{draw_grid(board)}\n\n{code}")
    else:
        print(code)


def _stream_json(chunks: Iterator[str], seed: Seed) -> None:
    pieces = (json.dumps(lines.split(), ensure_ascii=False)[1:-1] for lines in chunks)
    sys.stdout.write(f'{{"seed": {json.dumps(seed)}, "boards": [{next(pieces, "")}')
    sys.stdout.writelines(", " + piece for piece in pieces)
    print("]}")

"""`boggle worksheet`."""

import os
import sys
from dataclasses import replace
from typing import Annotated

import typer

import boggle
from boggle._base.whole_file import write_whole
from boggle._cli import options
from boggle._cli.board_options import RollOptions
from boggle._cli.condition_options import ConditionOptions
from boggle._cli.game_options import SolverOptions
from boggle._cli.output import counted, note
from boggle._dice.rolling import chosen_seed
from boggle._language.languages import has_words
from boggle._puzzles.finding.given_words import is_word, read_words


def worksheet(
    count: Annotated[
        int, typer.Option("--count", "-n", min=1, metavar="N", help="How many boards.")
    ] = 1,
    output: Annotated[
        str,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The HTML file, or - for standard output."
        ),
    ] = "-",
    theme: Annotated[
        str | None,
        typer.Option(
            metavar="WORDS|FILE",
            help="Words split by commas, or a word file. Each board hides up to three.",
        ),
    ] = None,
    allow_rude: Annotated[
        bool, typer.Option("--allow-rude", help="Allow boards on which a rude word can be traced.")
    ] = False,
    *,
    conditions: ConditionOptions,
    rolling: RollOptions,
    game: SolverOptions,
) -> None:
    """Write boards to print, one per page, and their answers.

    The answers come from the kids dictionary, unless you give --dictionary.

    \b
    boggle worksheet --count 10 -o sheets.html
    boggle worksheet --theme snow,sled -o winter.html
    boggle worksheet --count 5 --theme winter.txt -o winter.html
    """
    from boggle._puzzles.worksheets.boards import Sheet, SheetMaker
    from boggle._puzzles.worksheets.html import worksheet_html

    _check_output(output, [theme, game.dictionary, game.dice, conditions.layout])
    if game.dictionary is None and has_words(game.language or "english"):
        game = replace(game, dictionary="kids")
    game = game.for_rolling()
    seed, request = chosen_seed(options.parse_seed(rolling.seed)), conditions.request(rolling, game)
    solver = request.solver
    words, skipped = read_theme(theme, solver.dictionary, game.encoding) if theme else ([], 0)
    if skipped:
        note(f"note: {theme}: skipped {skipped:,} of its entries, which are not one word")
    if conditions.is_empty and not words and allow_rude:
        sheets = list(map(Sheet, boggle.roll_many(count, seed=seed, **rolling.arguments(game))))
    else:
        maker = SheetMaker(request, words, seed, allow_rude=allow_rude)
        sheets, solver = list(maker.sheets(count)), maker.solver

    html = worksheet_html(sheets, solver)
    if output == "-":
        sys.stdout.writelines(html)
    else:
        with write_whole(output) as file:
            file.writelines(map(str.encode, html))
        note(f"wrote {counted(count, 'board')} and the answers to {output}")
    if words:
        hidden = {word.text for sheet in sheets for word in sheet.hidden}.intersection(words)
        note(f"hid {len(hidden):,} of the theme's {counted(len(words), 'word')}")
    if rolling.seed is None:
        note(f"rolled with --seed {seed}")


def read_theme(
    option: str, spelt_as: boggle.Dictionary, encoding: str | None
) -> tuple[list[str], int]:
    """Read words split by commas, or a word file. Also return how many entries were skipped."""
    given = [word.strip() for word in option.strip(", ").split(",")]
    if not os.path.exists(option) and all(is_word(word, spelt_as) for word in given):
        return read_words(given, "--theme", spelt_as), 0
    words = boggle.Dictionary.from_file(
        option,
        language=spelt_as.language,
        fold_accents=spelt_as.fold_accents,
        keep_capitalized=True,
        definitions=False,
        encoding=encoding,
    )
    return list(words), sum(words.skipped.values())


def _check_output(output: str, inputs: list[str | None]) -> None:
    if output == "-" and sys.stdout.isatty():
        raise boggle.BoggleError("name the file to write, as in -o sheets.html")
    if output.lower().endswith(".pdf"):
        raise boggle.BoggleError("a worksheet is HTML: write sheets.html, and print that to PDF")
    for name in filter(None, inputs):
        if os.path.isfile(name) and os.path.isfile(output) and os.path.samefile(name, output):
            raise boggle.BoggleError(f"{output} is also an input; choose another name for -o")

"""A worksheet as one HTML file: a page for each board, and then the answers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path

from boggle._base.data import data_path
from boggle._board.board import Board
from boggle._board.notation import WILD, code_for
from boggle._language.messages import locale_of, message
from boggle._puzzles.worksheets.boards import Sheet
from boggle._rules.rules import Rules
from boggle._solving.solver import Solver

_LINES_TO_WRITE_ON = 44

_Say = Callable[..., str]


def worksheet_html(sheets: Sequence[Sheet], solver: Solver) -> Iterator[str]:
    language = solver.dictionary.language  # It also says what each tile's capital is.
    locale = locale_of(language)

    def say(key: str, **values: object) -> str:
        return escape(message(locale, f"sheet.{key}", **values))

    style = Path(data_path("worksheet.css")).read_text("utf-8")
    yield (
        f'<!doctype html>\n<html lang="{locale}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{say('title')}</title>\n<style>\n{style}</style>\n</head>\n<body>\n<main>\n"
    )
    sheets = [replace(sheet, board=Board(sheet.board, language=language)) for sheet in sheets]
    for number, sheet in enumerate(sheets, 1):
        yield _puzzle(number, sheet, solver, say)
    yield f'<section class="answers">\n<h1>{say("answers")}</h1>\n'
    for number, sheet in enumerate(sheets, 1):
        yield _answers(number, sheet, solver, say)
    yield "</section>\n</main>\n</body>\n</html>\n"


def _puzzle(number: int, sheet: Sheet, solver: Solver, say: _Say) -> str:
    blanks = "".join(
        f'<span class="blank" role="img" aria-label="{say("blank", length=len(word.text))}">'
        f"{'<i></i>' * len(word.text)}</span>"
        for word in sorted(sheet.hidden, key=lambda word: len(word.text))
    )
    return (
        f'<section class="puzzle">\n<header><h1>{say("board", number=number)}</h1>'
        f'<span class="field">{say("name")}</span>'
        f'<span class="field">{say("date")}</span></header>\n'
        f"<p>{_instructions(solver.rules, sheet.board, say)}</p>\n"
        f'<div class="board">{sheet.board.svg()}</div>\n'
        + (f'<h2>{say("hidden")}</h2>\n<div class="blanks">{blanks}</div>\n' if blanks else "")
        + f'<h2>{say("my_words")}</h2>\n<div class="lines">{"<i></i>" * _LINES_TO_WRITE_ON}</div>\n'
        "</section>\n"
    )


def _instructions(rules: Rules, board: Board, say: _Say) -> str:
    tiles = "".join(tile for row in board.rows for tile in row)
    applies = {
        "lengths_from": rules.max_length is None,
        "lengths_between": rules.max_length is not None,
        "with_corners": rules.diagonals,
        "without_corners": not rules.diagonals,
        "wrap": rules.wrap,
        "wild": WILD in tiles,
        "choice": "|" in tiles,
        "dash": "-" in tiles,
        "bonus": bool(board.bonuses),
    }
    lengths = {"least": rules.min_length, "most": rules.max_length}
    return " ".join(say(key, **lengths) for key in applies if applies[key])


def _answers(number: int, sheet: Sheet, solver: Solver, say: _Say) -> str:
    board, solution = sheet.board, solver.solve(sheet.board)
    pictures = "".join(
        f"<figure>{board.svg(path=word.path)}"
        f'<figcaption dir="auto">{escape(word.text)}</figcaption></figure>'
        for word in sheet.hidden
    )
    hidden = {word.text for word in sheet.hidden}
    texts = {word.text for word in (*solution, *sheet.hidden, *sheet.by_chance)}
    groups = []
    for length, group in groupby(sorted(texts, key=lambda text: (-len(text), text)), len):
        words = (f"<b>{escape(text)}</b>" if text in hidden else escape(text) for text in group)
        groups.append(f'<dt>{length}</dt><dd dir="auto">{" ".join(words)}</dd>\n')
    total = say("totals", words=len(solution), score=solution.score)
    return (
        f"<article>\n<header><h2>{say('board', number=number)}</h2><p>{total}</p>"
        f'<code dir="ltr">{escape(code_for(board.code, solver.q))}</code></header>\n'
        f'<div class="pictures">{pictures or f"<figure>{board.svg()}</figure>"}</div>\n'
        f"<dl>\n{''.join(groups)}</dl>\n</article>\n"
    )

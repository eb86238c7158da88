"""A worksheet as one HTML file: a page for each board, and then the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path

from boggle._base.data import data_path
from boggle._board.board import Board
from boggle._board.notation import code_for
from boggle._board.tiles import WILD
from boggle._puzzles.worksheets.boards import Sheet
from boggle._rules.rules import Rules
from boggle._solving.solver import Solver

_LINES_TO_WRITE_ON = 44


def worksheet_html(sheets: Sequence[Sheet], solver: Solver) -> Iterator[str]:
    style = Path(data_path("worksheet.css")).read_text("utf-8")
    yield (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>Word grids</title>\n<style>\n{style}</style>\n</head>\n<body>\n<main>\n"
    )
    language = solver.dictionary.language  # It says what each tile's capital is.
    sheets = [replace(sheet, board=Board(sheet.board, language=language)) for sheet in sheets]
    for number, sheet in enumerate(sheets, 1):
        yield _puzzle(number, sheet, solver)
    yield '<section class="answers">\n<h1>Answers</h1>\n'
    for number, sheet in enumerate(sheets, 1):
        yield _answers(number, sheet, solver)
    yield "</section>\n</main>\n</body>\n</html>\n"


def _puzzle(number: int, sheet: Sheet, solver: Solver) -> str:
    blanks = "".join(
        f'<span class="blank" role="img" aria-label="{len(word.text)} letters">'
        f"{'<i></i>' * len(word.text)}</span>"
        for word in sorted(sheet.hidden, key=lambda word: len(word.text))
    )
    return (
        f'<section class="puzzle">\n<header><h1>Board {number}</h1>'
        '<span class="field">Name</span><span class="field">Date</span></header>\n'
        f"<p>{' '.join([*_instructions(solver.rules), *_legend(sheet.board)])}</p>\n"
        f'<div class="board">{sheet.board.svg()}</div>\n'
        + (f'<h2>Hidden words</h2>\n<div class="blanks">{blanks}</div>\n' if blanks else "")
        + f'<h2>My words</h2>\n<div class="lines">{"<i></i>" * _LINES_TO_WRITE_ON}</div>\n'
        "</section>\n"
    )


def _instructions(rules: Rules) -> Iterator[str]:
    most = "or more" if rules.max_length is None else f"to {rules.max_length}"
    corners = "even at a corner" if rules.diagonals else "but not at a corner"
    yield f"Find words of {rules.min_length} {most} letters."
    yield f"Go from a tile to any tile that touches it, {corners},"
    yield "and use no tile twice in one word."
    if rules.wrap:
        yield "You may go off one edge and come back at the opposite edge."


def _legend(board: Board) -> Iterator[str]:
    tiles = {tile for row in board.rows for tile in row}
    if WILD in tiles:
        yield "A wild tile is any one letter."
    if any("|" in tile for tile in tiles):
        yield "A tile with a choice is one or the other."
    if any("-" in tile for tile in tiles):
        yield "A tile with a dash only starts or only ends a word."
    if board.bonuses:
        yield "A bonus multiplies its letter (L) or the word (W)."


def _answers(number: int, sheet: Sheet, solver: Solver) -> str:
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
    total = f"Words in the dictionary: {len(solution):,}. Maximum score: {solution.score:,}."
    return (
        f"<article>\n<header><h2>Board {number}</h2><p>{total}</p>"
        f'<code dir="ltr">{escape(code_for(board.code, solver.q))}</code></header>\n'
        f'<div class="pictures">{pictures or f"<figure>{board.svg()}</figure>"}</div>\n'
        f"<dl>\n{''.join(groups)}</dl>\n</article>\n"
    )

"""A dictionary's letters as tiles, and how often its words use them."""

import re

import numpy as np

from boggle._base.errors import DictionaryError
from boggle._language.spelling import Q
from boggle._puzzles.board_space import BoardSpace, Fillings
from boggle._puzzles.draws import Draws
from boggle._solving.solver import Solver
from boggle._words.dictionary import Dictionary, letters_of, words_at

_SAMPLE_WORDS = 2048


def letter_tiles(dictionary: Dictionary, q: Q) -> list[str]:
    if not dictionary:
        raise DictionaryError("the dictionary has no words, so no letter can fill the board")
    return [q if letter == "q" else letter for letter in letters_of(dictionary)]


def sample_text(solver: Solver, space: BoardSpace, draws: Draws) -> Fillings:
    """Return the tiles of random words end to end, and then every tile once.

    Words that can score on such a board are preferred, and a letter that has no tile is left out.
    """
    dictionary, rules, number_of = solver.dictionary, solver.rules, space.number_of
    words = words_at(dictionary, draws.many_below(len(dictionary), _SAMPLE_WORDS).tolist())
    earning = [length for length, points in rules.points.items() if points or rules.letter_points]
    shortest = max(rules.min_length, min(earning, default=0))
    runs = [re.findall("qu|." if "qu" in number_of else ".", word) for word in words]
    fitting = [
        run
        for word, run in zip(words, runs, strict=True)
        if len(run) <= space.layout.area and len(word) >= shortest
    ]
    tiles = [tile for run in fitting or runs for tile in run if tile in number_of]
    return np.array([number_of[tile] for tile in (*tiles, *space.tiles)], np.int16)


def starting_boards(space: BoardSpace, text: Fillings, count: int, draws: Draws) -> Fillings:
    """Wind stretches of the text over the open cells, so that even a sparse dictionary scores."""
    snake = space.layout.places.copy()
    snake[1::2] = snake[1::2, ::-1]
    steps = snake[snake >= 0].argsort()
    return text[(draws.many_below(len(text), count)[:, None] + steps) % len(text)]

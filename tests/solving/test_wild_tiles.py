"""Boards with several wild tiles, and with so many that they are searched word by word."""

import random

import pytest

import boggle
from boggle import Board, Dictionary, Rules, SearchLimitError, Solver
from support import naive
from support.random_games import triples


def wild_game(rng, shape, wild_count, longest):
    def run(least, most):
        return "".join(rng.choices("aabbcde", k=rng.randint(least, most)))

    kinds = ["{}"] * 12 + ["{}{}", "{}{}", "{}{}-", "-{}", "."]
    tiles = [rng.choice(kinds).format(*run(2, 2)) for _ in range(shape[0] * shape[1])]
    for cell in rng.sample(range(len(tiles)), wild_count):
        tiles[cell] = "?"
    bonuses = {
        divmod(cell, shape[1]): rng.choice(["2l", "3l", "2w", "3w"])
        for cell in rng.sample(range(len(tiles)), rng.choice([0, 3, 7]))
        if tiles[cell] != "."
    }
    values = rng.choice([None, dict(zip("abcde", rng.sample(range(9), 5), strict=True))])
    board = Board(tiles, shape=shape, bonuses=bonuses)
    return (
        board,
        Rules(letter_points=values, diagonals=rng.random() < 0.8, wrap=rng.random() < 0.2),
        [run(3, longest) for _ in range(40)],
    )


@pytest.mark.parametrize("seed", range(40))
def test_word_by_word_agrees_with_the_naive_solver(seed):
    rng = random.Random(seed)
    shape = rng.choice([(3, 3), (2, 6), (3, 4), (1, 20)])
    board, rules, words = wild_game(rng, shape, rng.randint(3, 5), 7)
    solver = Solver(Dictionary(words), rules=rules)
    expected = naive.solve_by_rules(board, words, rules)
    assert expected
    verdicts = {word: solver.check(board, word) for word in sorted(words)}
    assert [(word, each.points, each.path) for word, each in verdicts.items() if each] == expected
    cell = rng.randrange(shape[0]), rng.randrange(shape[1])
    through = naive.solve_by_rules(board, words, rules, lambda path: cell in path)
    assert triples(solver.solve(board).through(cell)) == through


@pytest.mark.parametrize("seed", range(4))
def test_a_mostly_wild_board_agrees_with_the_naive_solver(seed):
    board, rules, words = wild_game(random.Random(seed), (2, 9), 13, 5)
    found = Solver(Dictionary(words), rules=rules).solve(board)
    assert triples(found) == naive.solve_by_rules(board, words, rules)


@pytest.mark.parametrize("size", [2, 24, 25, 49, 254, 255])
@pytest.mark.parametrize("side", [3, 9])
def test_wild_tiles_and_qu_in_an_alphabet_of_any_size(kernel, size, side):
    rng = random.Random(size)
    letters = ["q", "u", *(chr(0x4E00 + i) for i in range(size - 2))]
    words = [rng.choice(["qu", "uq", "qqu"]) + each + rng.choice(["", "qu"]) for each in letters]
    tiles = ["qu", "?", "q", "?", "u", "qu", *["."] * (side * side - 6)]
    board = Board(tiles, q="q")
    found = Solver(Dictionary(words), kernel=kernel).solve(board)
    assert triples(found) == naive.solve(board.rows, words) != []


def test_one_letter_among_fifteen_wild_tiles():
    solution = boggle.solve("e???/????/????/????")
    fitting = [word for word in Solver().dictionary if 3 <= len(word) <= 15 + ("e" in word)]
    assert [word.text for word in solution] == fitting


@pytest.mark.parametrize("code", ["t??o/m??e/?c?c/i??n", "?e?s?/t?a?r/?i?n?/o?l?c/?u?d?"])
def test_a_half_wild_board_agrees_with_the_plain_search_for_paths(code):
    board, solver = Board(code), Solver()
    found = {word.text: word.path for word in solver.solve(board)}
    words = [word for word in solver.dictionary if 3 <= len(word) <= 12]
    for word in random.Random(1).sample(words, 300):
        assert found.get(word) == next(board.paths(word), None)


def test_the_refusal_names_wild_tiles_where_they_are_the_cause():
    two_pockets = "?????..../" * 4 + "........./" + "?????..../" * 4
    with pytest.raises(SearchLimitError, match="its 40 wild tiles"):
        Solver(Dictionary(["a" * 21])).score(two_pockets)

"""Wild tiles, choices, affixes, bonuses and letter points."""

import pickle
import random

import pytest

import boggle
from boggle import Board, Dictionary, Rules, RulesError, Solver
from support import naive
from support.random_games import random_game, triples


@pytest.mark.parametrize("seed", range(40))
def test_every_kernel_agrees_with_the_naive_solver(seed):
    words, rules, boards = random_game(random.Random(seed))
    expected = [naive.solve_by_rules(board, words, rules) for board in boards]
    assert any(expected)
    for kernel in boggle.kernels():
        solver = Solver(Dictionary(words), rules=rules, kernel=kernel)
        assert [triples(solver.solve(board)) for board in boards] == expected
        scores = solver.score_many([board.code for board in boards], workers=2).to_dict().values()
        assert list(zip(*scores, strict=True)) == list(map(naive.tally, expected))


@pytest.mark.parametrize("seed", range(100, 112))
def test_single_words_and_cells_agree_with_the_naive_solver(seed):
    rng = random.Random(seed)
    words, rules, boards = random_game(rng)
    solver = Solver(Dictionary(words), rules=rules)
    for board in boards[:5]:
        assert Board(board.code) == board == Board(str(board) + "/", q="q")
        expected = naive.solve_by_rules(board, words, rules)
        verdicts = [(word, solver.check(board, word)) for word in solver.dictionary]
        assert [(word, v.points, v.path) for word, v in verdicts if v] == expected
        paths = naive.all_paths(board.rows, words[:40])
        assert {word: found for word in words[:40] if (found := list(board.paths(word)))} == paths

        texts = [text for text, _, _ in expected]
        nothing = Solver(Dictionary([]), rules=rules)
        sheet = boggle.score_round(board, {"A": texts}, solver=nothing, allow=texts)
        assert triples(sheet.words["A"]) == expected

        cell = rng.randrange(board.shape[0]), rng.randrange(board.shape[1])
        solution = pickle.loads(pickle.dumps(solver.solve(board)))
        starting = naive.solve_by_rules(board, words, rules, lambda path, at=cell: path[0] == at)
        through = naive.solve_by_rules(board, words, rules, lambda path, at=cell: at in path)
        assert triples(solution.starting_at(cell)) == starting
        assert triples(solution.through(cell)) == through


@pytest.mark.parametrize(
    ("board", "found"),
    [
        ("?a/t.", ["eat", "qat", "tea"]),
        ("[q|e]a/t.", ["eat", "qat", "tea"]),
        ("[re-]a/d.", ["read"]),
        ("[-re]a/d.", ["dare"]),
        ("?i/t.", []),  # A wild tile is one letter, and so never Qu.
    ],
)
def test_what_each_kind_of_tile_spells(board, found):
    words = Dictionary(["eat", "tea", "qat", "read", "dare", "quit"])
    assert [word.text for word in Solver(words).solve(board)] == found


def test_a_word_earns_its_best_path_and_not_its_first():
    solver = Solver(Dictionary(["tea"]), rules="ruzzle")
    assert triples(solver.solve("te/a{3w}e{2l}")) == [("tea", 12, ((0, 0), (1, 1), (1, 0)))]
    assert solver.solve("t?/a{3w}x")["tea"].points == 6


def test_word_hunt_and_ruzzle_points():
    hunt, ruzzle = Rules.named("word_hunt"), Rules.named("ruzzle")
    assert [hunt.points_for("a" * n) for n in range(2, 9)] == [0, 100, 400, 800, 1400, 1800, 2200]
    assert (hunt.seconds, hunt.cross_out) == (80, False)
    assert boggle.solve("pers/latg/sine/ters", rules=ruzzle)["plaster"].points == 10 + 15


def test_sixteen_wild_tiles_give_every_word_that_fits(kernel):
    solver = Solver("common", kernel=kernel)
    fitting = [word for word in solver.dictionary if 3 <= len(word) <= 16]
    assert [word.text for word in solver.solve("?" * 16)] == fitting


def test_sixteen_wild_tiles_with_bonuses_stay_within_the_budget():
    board = Board("?" * 16, bonuses={(3, 3): "3w", (0, 2): "2l"})
    solution = boggle.solve(board, dictionary="common")
    assert solution["tea"].points == 3
    assert len(boggle.solve(board, dictionary="common", rules="ruzzle")) > len(solution)


def test_too_many_points_are_an_error_only_when_a_word_earns_them():
    solver = Solver(Dictionary(["tea", "teasing"]), rules=Rules(points=lambda n: 10**n))
    assert solver.score("te/ax") == 1000
    for call in (solver.score, solver.solve, lambda board: solver.check(board, "teasing")):
        with pytest.raises(RulesError, match="limit of 1,000,000 points"):
            call("teasing/")
    for many in (solver.score_many, solver.solve_many):
        with pytest.raises(RulesError, match="board at index 1"):
            many(["te/ax", "teasing/"])


def test_bonuses_that_would_overflow_are_an_error():
    word = "abcdefghijklmnoprstuvwxyzabcdefghijklmno"
    with pytest.raises(RulesError, match="limit"):
        Solver(Dictionary([word])).score("{8w}".join(word) + "/")


def test_words_sort_by_points():
    solution = boggle.solve("ea/s{2w}t", dictionary=Dictionary(["eat", "sea", "ate"]))
    assert [word.text for word in solution.sorted("points")] == ["sea", "ate", "eat"]


def test_a_wild_tile_stands_only_for_a_letter():
    sheet = boggle.score_round("a?/b.", {"A": ["a-b", "axb"]}, allow=["a-b", "axb"])
    assert [entry.points for entry in sheet.words["A"]] == [0, 1]
    assert list(Board("a?/b.").paths("a-b")) == []

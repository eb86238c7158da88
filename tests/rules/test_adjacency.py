"""Boards without diagonals, and boards that wrap. The solver's property tests have them too."""

import pickle

import pytest

import boggle
from boggle import Board, Dictionary, Rules, Solver
from support import naive
from support.processes import run_boggle
from support.random_games import triples

OTHERS = [Rules(diagonals=False), Rules(wrap=True), Rules(diagonals=False, wrap=True)]


def test_the_options_are_part_of_the_value():
    rules = Rules(max_length=5, diagonals=False, wrap=True)
    assert rules == eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == rules.replace()
    assert len({Rules(), rules, *OTHERS}) == 5
    with pytest.raises(TypeError, match="wrap must be True or False"):
        Rules(wrap="no")


def test_a_cell_never_touches_itself_and_touches_another_once():
    wrap = Rules(wrap=True)
    assert list(Board("a.b/").paths("ab", rules="standard")) == []
    assert list(Board("a").paths("aa", rules=wrap)) == []
    assert list(Board("ab/").paths("ab", rules=wrap)) == [((0, 0), (0, 1))]
    assert list(Board("a.b/...").paths("ab", rules=wrap)) == [((0, 0), (0, 2))]
    assert list(Board("a./.b").paths("ab", rules=Rules(diagonals=False, wrap=True))) == []


@pytest.mark.parametrize("rules", OTHERS, ids=str)
def test_rolls_agree_with_the_naive_solver(kernel, rules):
    solver = Solver("common", rules=rules, kernel=kernel)
    boards = boggle.roll_many(3, seed=1)
    expected = [naive.solve_by_rules(board, solver.dictionary, rules) for board in boards]
    assert [triples(solver.solve(board)) for board in boards] == expected
    assert solver.score_many(boards).score.tolist() == [naive.tally(e)[0] for e in expected]


def test_a_word_that_passes_a_cell_may_start_at_the_far_edge():
    board = "at" + "." * 200 + "e/"
    [word] = Solver(Dictionary(["eat"]), rules=Rules(wrap=True)).solve(board).through((0, 1))
    assert word.path == ((0, 202), (0, 0), (0, 1))


@pytest.mark.parametrize("rules", OTHERS, ids=str)
@pytest.mark.parametrize("words", [["plaster"], ["snow", "sled"]])
def test_boards_to_order_follow_the_rules(rules, words):
    solver = Solver("common", rules=rules)
    board = boggle.find_board(containing=words, avoiding=["the", "ten"], solver=solver, seed=1)
    assert all(any(board.paths(word, rules=rules)) for word in words)
    assert not any(any(board.paths(word, rules=rules)) for word in ("the", "ten"))


def test_the_commands_take_them():
    assert run_boggle("check", "ea/st", "sat").returncode == 0
    assert "not on the board" in run_boggle("check", "ea/st", "sat", "--no-diagonals").stdout
    assert "E1→" in run_boggle("check", "at.e/", "eat", "--wrap").stdout
    assert "at most 3 letters" in run_boggle("check", "ea/st", "east", "--max-length", "3").stdout


def test_a_worksheet_states_them(tmp_path):
    flags = "--no-diagonals", "--wrap", "--max-length", "6", "--seed", "1"
    run_boggle("worksheet", *flags, "-o", tmp_path / "sheet.html")
    text = (tmp_path / "sheet.html").read_text("utf-8")
    assert all(part in text for part in ("3 to 6 letters", "not at a corner", "opposite edge"))

"""Paths that a player draws: `trace`, and what a word with a path earns."""

import pickle
import random

import numpy as np
import pytest

import boggle
from boggle import Board, Dictionary, Game, Rules, Solver, Trace, score_round
from support import naive
from support.random_games import random_game
from support.sloshy import BEST, BOARD, THROUGH_THE_3W

RUZZLE = Solver(rules="ruzzle")
SMALL = Solver(Dictionary(["eat", "east", "sea", "seat", "quit"]))


@pytest.mark.parametrize("seed", range(200, 230))
def test_traces_agree_with_the_naive_solver(seed):
    rng = random.Random(seed)
    words, rules, boards = random_game(rng)
    solver, traced = Solver(Dictionary(words), rules=rules), 0
    for board in boards[:4]:
        ways = naive.earnings(board, words, rules)
        starts = sorted({path[:end] for _, _, path in ways for end in range(len(path) + 1)})
        for path in [(), *rng.sample(starts, min(len(starts), 15))]:
            trace, size = solver.trace(board, path), len(path)
            onward = {p[size] for _, _, p in ways if len(p) > size and p[:size] == path}
            assert list(trace.next_cells) == sorted(onward)
            own = sorted((-points, word) for word, points, p in ways if p == path)
            assert (bool(trace), trace.points) == (bool(own), -own[0][0] if own else 0)
            for _, word in own[:3]:
                verdict = solver.check(board, word, path=path)
                most = max(-points for points, each in own if each == word)
                assert (trace.text, verdict.points, verdict.path) == (own[0][1], most, path)
            traced += 1
    assert traced >= 4


@pytest.mark.parametrize(
    ("board", "path", "text", "status"),
    [
        ("ea/st", [], "", "too_short"),
        ("ea/st", [(0, 0), (0, 1), (1, 1)], "eat", "ok"),
        ("ea/st", np.array([(0, 0), (0, 1), (1, 1)]), "eat", "ok"),
        ("ea/sz", [(0, 0), (0, 1), (1, 1)], "eaz", "not_in_dictionary"),
        ("qi/t.", [(0, 0), (0, 1)], "qui", "not_in_dictionary"),
        ("?a/sz", [(0, 0), (0, 1), (1, 1)], "?az", "not_in_dictionary"),
        ("??/??", [(0, 0), (0, 1), (1, 1)], "eat", "ok"),
        ("ea/st", [(0, 0), (0, 1), (0, 0)], "eae", "not_on_board"),
        ("e.at/", [(0, 0), (0, 2), (0, 3)], "eat", "not_on_board"),
        ("e.at/", [(0, 0), (0, 1)], "e", "not_on_board"),
        ("[-e]a/st", [(0, 0), (0, 1), (1, 1)], "eat", "not_on_board"),
        ("ea/st", [(0, 0), (0, -1)], "e", "not_on_board"),
        ("ea/st", [(2**32, 0)], "", "not_on_board"),
        ("ea/st", [(10**30, 0)], "", "not_on_board"),
        ("ea/st", [(0, 0)] * 9_999, "e" * 9_999, "not_on_board"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_any_cells_get_a_verdict(board, path, text, status):
    trace = SMALL.trace(board, path)
    assert (trace.text, trace.status) == (text, status)
    assert bool(SMALL.check(board, "eat", path=path)) == (status == "ok")


@pytest.mark.parametrize(
    "path", ["00", 5, [0, 1], [(0,)], [(0, 1.0)], [(True, 0)], ["01"], {(0, 0)}]
)
def test_what_is_not_made_of_cells_is_refused(path):
    with pytest.raises(TypeError, match="a path is such as"):
        SMALL.trace("ea/st", path)
    with pytest.raises(TypeError, match="a path is such as"):
        score_round("ea/st", {"A": [("eat", path)]})


def test_a_trace_is_a_value():
    trace = SMALL.trace("ea/st", [(1, 0), (0, 0), (0, 1)])
    assert trace == Trace("sea", "ok", 1, ((1, 1),)) == pickle.loads(pickle.dumps(trace))
    assert trace in {trace}


def test_a_board_that_cannot_be_solved_can_be_traced():
    solver = Solver(Dictionary(["aaa", "a" * 21]))
    board = "?????..../" * 4 + "........./" + "?????..../" * 4
    assert solver.trace(board, [(0, 0)]).next_cells == ((0, 1), (1, 0), (1, 1))


def test_a_traced_word_earns_its_own_path_and_a_typed_one_its_best():
    assert RUZZLE.trace(BOARD, THROUGH_THE_3W).points == 46
    assert RUZZLE.check(BOARD, "sloshy", path=THROUGH_THE_3W).points == 46
    assert RUZZLE.check(BOARD, "sloshy").points == BEST
    lists = {"A": [("SLOSHY", THROUGH_THE_3W), "sloshy"], "B": ["sloshy"]}
    result = score_round(BOARD, lists, solver=RUZZLE)
    assert result.scores == {"A": 46, "B": BEST}
    assert [entry.path for entry in result.words["A"]] == [THROUGH_THE_3W] * 2


def test_a_game_keeps_the_path_as_it_was_submitted():
    round, path = Game(["A"], solver=RUZZLE).start_round(BOARD), list(THROUGH_THE_3W)
    assert round.submit("A", "sloshy", path=path).points == 46
    path.clear()
    assert round.finish().scores == {"A": 46}


def test_a_wrong_path_neither_crosses_out_nor_uses_up_a_word():
    wrong = [(0, 0), (0, 1), (1, 0)]
    lists = {"A": [("eat", wrong), ("sea", wrong), "sea"], "B": ["eat", ("east", wrong)]}
    result = score_round("ea/st", lists, solver=SMALL)
    assert [entry.status for entry in result.words["A"]] == ["not_on_board", "not_on_board", "ok"]
    assert result.scores == {"A": 1, "B": 1}
    assert [word.text for word in result.missed] == ["east", "seat"]


def test_an_allowed_word_earns_its_own_path_too():
    lists = {"A": [("xyz", [(0, 0), (0, 1), (1, 0)])], "B": ["xyz"]}
    solver = Solver(SMALL.dictionary, rules=Rules(cross_out=False))
    assert score_round("xy/zz{3w}", lists, solver=solver, allow=["xyz"]).scores == {"A": 1, "B": 3}


def test_a_word_past_max_length_is_too_long():
    solver = Solver(SMALL.dictionary, rules=Rules(max_length=3))
    path = [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert solver.check("ea/st", "east").status == solver.trace("ea/st", path).status == "too_long"
    assert score_round("ea/st", {"A": ["east"]}, solver=solver, allow=["east"]).scores == {"A": 0}
    assert (solver.rules.points_for("east"), solver.score("ea/st")) == (0, 2)
    with pytest.raises(boggle.RulesError, match="max_length 3 is less than min_length 4"):
        Rules(min_length=4, max_length=3)


def test_a_path_is_drawn_round_the_edges():
    assert Board("eat/").svg(path=[(0, 0), (0, 2)]).count("rotate(180)") == 2

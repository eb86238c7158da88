import math
import pickle

import pytest

from boggle import Rules, RulesError


@pytest.mark.parametrize(
    ("name", "seconds", "points"),
    [
        ("standard", 180, [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", 180, [0, 0, 1, 2, 3, 5, 11, 11, 11]),
        ("super_big", 240, [0, 0, 1, 2, 3, 5, 11, 18, 20]),
    ],
)
def test_named_rules(name, seconds, points):
    rules = Rules.named(name)
    assert [rules.points_for("a" * length) for length in range(2, 11)] == points
    assert rules.seconds == seconds


def test_a_word_shorter_than_every_key_earns_nothing_but_named_rules_pay_for_it():
    rules = Rules(min_length=2, points={6: 9, 4: 7})
    assert (rules.points_for("at"), rules.points) == (0, {4: 7, 6: 9})
    assert Rules(min_length=2).points_for("at") == 1
    assert Rules.named("big").replace(min_length=3).points_for("tie") == 1
    assert Rules.named("word_hunt").replace(min_length=2).points_for("at") == 100


def test_length_is_counted_after_normalising():
    assert Rules(points=lambda length: length).points_for("CAFE\u0301") == 4


def test_points_become_a_table_at_once():
    points = {3: 1}
    rules = Rules(points=points)
    points[3] = 5
    assert rules == Rules(points=lambda length: int(length >= 3))


def test_replace_keeps_the_rest():
    assert Rules(seconds=None).replace(min_length=4) == Rules(min_length=4, seconds=None)
    assert eval(repr(Rules.named("super_big"))) == Rules.named("super_big")


@pytest.mark.parametrize(
    "options",
    [
        {"min_length": 0},
        {"min_length": 65},
        {"points": {}},
        {"points": {3: -1}},
        {"points": {0: 1}},
        {"points": {3: 1_000_001}},
        {"points": lambda length: 4 - length},
        {"letter_points": {"a": -1}},
        {"letter_points": {"a1": 1}},
        {"letter_points": {"a": 1, "A": 2}},
        {"seconds": 0},
        {"seconds": float("nan")},
    ],
)
def test_values_out_of_range(options):
    with pytest.raises(RulesError):
        Rules(**options)


@pytest.mark.parametrize(
    "options", [{"min_length": "3"}, {"points": [1]}, {"points": {3: 1.5}}, {"cross_out": "no"}]
)
def test_a_wrong_type_is_a_type_error(options):
    with pytest.raises(TypeError):
        Rules(**options)


@pytest.mark.parametrize(
    "points", [lambda n: n - 3, lambda n: math.comb(n - 3, 1), lambda n: 2 ** (n - 4)]
)
def test_a_function_need_make_no_sense_below_the_shortest_word(points):
    rules = Rules(min_length=4, points=points)
    assert [rules.points_for(word) for word in ("at", "tea", "teas", "tease")] == [0, 0, 1, 2]
    assert rules.replace(min_length=1).points_for("at") == 0


def test_points_past_the_limit_survive_copies_until_they_are_earned():
    rules = Rules(points=lambda length: 10**length)
    assert pickle.loads(pickle.dumps(rules)) == eval(repr(rules)) == rules.replace() == rules
    assert rules.points_for("teases") == 1_000_000
    with pytest.raises(RulesError, match="limit"):
        rules.points_for("teasing")


def test_letter_points_replace_those_for_length_only_in_new_rules():
    rules = Rules(letter_points={"A": 1, "Qu": 10})
    assert (rules.letter_points, rules.points_for("quiet")) == ({"a": 1, "qu": 10}, 0)
    assert eval(repr(rules)) == rules != Rules(points={1: 0})
    assert Rules().replace(letter_points={"a": 1}).points_for("quiet") == 2
    assert Rules().letter_points is None

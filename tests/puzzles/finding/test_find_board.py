import itertools

import pytest

import boggle
from support.rolls import can_roll, vowels_of

SEEDS = range(5)


def test_the_check_of_dice_refuses_two_faces_of_one_die():
    assert not can_roll(boggle.Dice(["ab", "cd"], shape=(1, 2)), boggle.Board("ab/"))


@pytest.mark.parametrize("seed", SEEDS)
def test_it_finds_700_words_of_enable(enable2k, seed):
    solver = boggle.Solver(enable2k)
    board = boggle.find_board(word_count=(700, None), seed=seed, solver=solver)
    assert len(solver.solve(board)) >= 700
    assert can_roll(boggle.Dice.named("new"), board)


@pytest.mark.parametrize(
    ("order", "words", "points"),
    [
        ({"word_count": 0}, [0], [0]),
        ({"word_count": (None, 5)}, range(6), range(99)),
        ({"score": 777}, range(778), [777]),
        ({"word_count": 100, "score": (200, 210)}, [100], range(200, 211)),
    ],
)
def test_numbers_and_ranges_are_met(order, words, points):
    solution = boggle.solve(boggle.find_board(seed=1, **order))
    assert len(solution) in words
    assert solution.score in points


@pytest.mark.parametrize(
    ("name", "word", "vowels", "words"),
    [
        ("new", "unfathomed", 5, 150),
        ("new", "Quiet", 9, 100),
        ("new", "inconsequentially", 6, 0),
        ("classic", "zxcv", 4, 60),
        ("big", "thunderstorms", 8, 900),
        ("super_big", "anthering", 20, 700),
        ("french", "coq", 6, 200),
    ],
)
def test_every_condition_holds_at_once_on_real_dice(name, word, vowels, words):
    for seed in range(3):
        board = boggle.find_board(
            containing=word, vowels=vowels, word_count=(words, None), dice=name, seed=seed
        )
        assert can_roll(boggle.Dice.named(name), board)
        assert any(board.paths(word))
        assert vowels_of(board) == vowels
        assert len(boggle.solve(board)) >= words


def test_a_word_is_laid_exactly_when_some_roll_holds_it():
    dice = boggle.Dice([["a", "e"], ["a", "t", "th"], ["t", "h", "."], ["e", "h", "at"]])
    # On 2x2 all cells touch, so the faces alone settle what a roll holds.
    rolls = [boggle.Board([faces[:2], faces[2:]]) for faces in itertools.product(*dice.faces)]
    words = ["".join(w) for n in range(1, 6) for w in itertools.product("aeth", repeat=n)][::3]
    for word, vowels in itertools.product(words, (1, 2, 3)):
        order = {"containing": word, "dice": dice, "vowels": vowels, "seed": word}
        if any(vowels_of(roll) == vowels and any(roll.paths(word)) for roll in rolls):
            board = boggle.find_board(**order)
            assert can_roll(dice, board)
            assert any(board.paths(word))
            assert vowels_of(board) == vowels
        else:
            with pytest.raises(boggle.SearchLimitError, match=word):
                boggle.find_board(**order)


def test_accents_are_folded_only_where_the_dice_lack_them():
    assert any(boggle.find_board(containing="Café", seed=1).paths("cafe"))
    dice = boggle.Dice(["c", "a", "f", "eé"])
    assert any(boggle.find_board(containing="Café", dice=dice, seed=1).paths("café"))


@pytest.mark.parametrize(
    "order", [{}, {"vowels": 1}, {"word_count": (None, 25)}, {"dice": "super_big"}]
)
def test_no_tile_is_dead(order):
    for seed in range(3):
        board = boggle.find_board(all_tiles_used=True, seed=seed, **order)
        paths = (path for word in boggle.solve(board) for path in board.paths(word.text))
        assert len(set(itertools.chain(*paths))) == board.shape[0] * board.shape[1]


def test_a_second_path_keeps_a_tile_alive_and_a_blank_die_is_excused():
    dice = boggle.Dice(["t", "e", "a", "a", "a", "."], shape=(2, 3))
    solver = boggle.Solver(boggle.Dictionary(["tea"]))
    board = boggle.find_board(all_tiles_used=True, dice=dice, solver=solver, seed=1)
    assert len(list(board.paths("tea"))) == 3


def test_a_seed_gives_the_same_board_on_every_platform():
    solver = boggle.Solver(boggle.Dictionary(map("".join, itertools.permutations("aeinrst", 3))))
    order = {"containing": "quiet", "word_count": (120, None), "solver": solver}
    assert boggle.find_board(seed=7, **order).code == "sfts/gten/oair/yshq"
    assert boggle.find_board(seed="7", **order).code == "sfts/gten/oair/yshq"


def test_seeds_vary_the_board_and_the_path():
    boards = [boggle.find_board(containing="unfathomed", seed=seed) for seed in range(60)]
    paths = {next(board.paths("unfathomed")) for board in boards}
    assert len(paths) > 55
    assert len({path[0] for path in paths}) > 12


def test_no_conditions_is_a_plain_roll():
    assert boggle.find_board(seed=3, vowels=4) == boggle.roll(seed=3, vowels=4)


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize(
    ("order", "message"),
    [
        (
            {"word_count": (9000, None), "score": (5, None)},
            r"with word_count 9,000 or more \([^(]*$",
        ),
        ({"word_count": (5, None), "score": 10**30}, r"with score 1,000,[^(]*\(the nearest"),
        (
            {"word_count": (100, None), "score": (None, 90)},
            "word_count .* and with score .* at once",
        ),
        ({"all_tiles_used": True, "dice": boggle.Dice(list("teaж"))}, "all_tiles_used"),
        ({"containing": "jazz"}, "containing 'jazz': these dice cannot spell it"),
        ({"containing": "e" * 100_000}, "cannot spell it"),
        ({"containing": "unfathomed", "vowels": 2}, "vowels cannot be met"),
    ],
)
def test_an_impossible_order_names_the_condition(order, message):
    with pytest.raises(boggle.SearchLimitError, match=message):
        boggle.find_board(seed=1, **order)


@pytest.mark.parametrize(
    ("order", "error", "cause"),
    [
        ({"word_count": (9, 3)}, boggle.BoggleError, "word_count 9 to 3 is an empty range"),
        ({"score": -1}, boggle.BoggleError, "empty range"),
        ({"score": "many"}, TypeError, "score"),
        ({"score": (1, 2, 3)}, TypeError, "score"),
        ({"containing": "two words"}, boggle.BoggleError, "one word"),
        ({"containing": ""}, boggle.BoggleError, "one word"),
        ({"containing": ["tea", 5]}, TypeError, "each word of containing"),
        ({"avoiding": 5}, TypeError, "avoiding"),
        ({"avoiding": ["ok", "a b"]}, boggle.BoggleError, "avoiding takes one word"),
        ({"avoiding": "e" * 65}, boggle.BoggleError, "limit of 64 letters"),
        ({"vowels": 16}, boggle.DiceError, "vowels"),
    ],
)
def test_a_bad_option_is_named(order, error, cause):
    with pytest.raises(error, match=cause):
        boggle.find_board(**order)

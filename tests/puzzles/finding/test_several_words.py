import itertools

import pytest

import boggle
from support.rolls import can_roll, vowels_of

WINTER = ["snow", "sled", "frost", "mitten"]


def holds(board, word):
    return any(board.paths(word))


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("new", ["snow", "sled", "winter"]),
        ("new", ["lion", "tiger", "horse", "seal"]),
        ("new", ["quiet", "quest", "tea"]),
        ("classic", ["planet", "comet", "star"]),
        ("big", WINTER),
        ("super_big", ["weather", "thunder", "rain", "storm", "cloud"]),
        ("french", ["coq", "poule", "canard"]),
    ],
)
def test_real_dice_show_all_the_words(dice, words):
    boards = {boggle.find_board(containing=words, dice=dice, seed=seed) for seed in range(3)}
    assert len(boards) == 3
    for board in boards:
        assert can_roll(boggle.Dice.named(dice), board)
        assert all(holds(board, word) for word in words)


def test_the_other_conditions_hold_around_the_words():
    avoiding = ["now", "owl", "dew"]
    with pytest.raises(boggle.SearchLimitError, match=r"'snow': avoiding .* it holds 'now'"):
        boggle.find_board(containing=["snow", "sled"], avoiding=avoiding)
    board = boggle.find_board(
        containing=["snow", "sled"],
        avoiding=avoiding[1:],
        word_count=(200, 220),
        vowels=6,
        all_tiles_used=True,
        seed=1,
    )
    solution = boggle.solve(board)
    assert [word in solution for word in ("snow", "sled", "owl", "dew")] == [1, 1, 0, 0]
    assert (len(solution) in range(200, 221), vowels_of(board)) == (True, 6)
    assert all(solution.through(cell) for cell in itertools.product(range(4), repeat=2))


def test_a_seed_gives_one_board_whatever_the_words_order_case_or_collection():
    forms = [["snow", "sled"], ("SLED", " Snow", "snow"), {"sled", "snow"}, iter(["sled", "snow"])]
    assert len({boggle.find_board(containing=words, seed=1) for words in forms}) == 1
    assert boggle.find_board(containing=["snow"], seed=1) == boggle.find_board(
        containing="snow", seed=1
    )
    assert boggle.find_board(containing=[], avoiding=[], seed=1) == boggle.roll(seed=1)


@pytest.mark.usefixtures("short_search")
def test_words_are_placed_exactly_when_some_roll_holds_them():
    dice = boggle.Dice([["a", "e"], ["t", "th"], ["t", "h"], ["e", "at"]], shape=(1, 4))
    rolls = {
        boggle.Board([list(order)])
        for faces in itertools.product(*dice.faces)
        for order in itertools.permutations(faces)
    }
    for words in itertools.combinations(["the", "eat", "hat", "tea", "teeth", "that"], 2):
        if any(all(holds(roll, word) for word in words) for roll in rolls):
            board = boggle.find_board(containing=words, dice=dice, seed=1)
            assert board in rolls
            assert all(holds(board, word) for word in words)
        else:
            with pytest.raises(boggle.SearchLimitError, match="|".join(words)):
                boggle.find_board(containing=words, dice=dice, seed=1)


@pytest.mark.parametrize("order", [{}, {"containing": "stream"}, {"word_count": (150, None)}])
def test_no_avoided_word_can_be_traced_however_short_or_unknown(order):
    avoiding = ["tea", "set", "rat", "so", "nte", "i", "Café"]
    for seed in range(3):
        board = boggle.find_board(avoiding=avoiding, seed=seed, **order)
        assert can_roll(boggle.Dice.named("new"), board)
        assert not any(holds(board, word) for word in [*avoiding, "cafe"])


def test_words_are_spelt_as_the_dictionarys_language_spells_them():
    solver = boggle.Solver(boggle.Dictionary(["año", "añadió", "dia"], language="spanish"))
    board = boggle.find_board(containing=["AÑO", "día"], layout="***/***", solver=solver, seed=1)
    assert {"año", "dia"} <= {word.text for word in solver.solve(board)}


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"containing": ["snow", "jazz"]}, "containing 'jazz': these dice cannot spell it"),
        ({"containing": ["fox", "kite"]}, "'fox' and 'kite': these dice cannot show all"),
        ({"containing": ["abc", "de"], "layout": "**/**"}, "at least 5 tiles, .* room for 4"),
        ({"containing": ["ab", "bc", "ca"], "layout": "***/"}, "no way to place that"),
        ({"containing": ["ab", "bc"], "avoiding": "abc", "layout": "***/"}, "also meets avoiding"),
        ({"containing": ["idea", "out"], "vowels": 4}, "vowels cannot be met"),
        ({"containing": WINTER[:2], "word_count": 9000}, "'snow' with word_count 9,000"),
        ({"avoiding": "a", "dice": boggle.Dice(list("abcd"))}, "that avoids 'a'"),
    ],
)
def test_an_impossible_order_names_the_condition(order, message):
    with pytest.raises(boggle.SearchLimitError, match=message):
        boggle.find_board(seed=1, **order)

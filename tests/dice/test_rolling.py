import pickle
from collections import Counter
from fractions import Fraction
from hashlib import sha256
from itertools import permutations, product

import pytest

from boggle import Board, Dice, DiceError, roll, roll_many

TINY = Dice(["aab", "cd", "e[qu]y"], shape=(1, 3))


@pytest.mark.parametrize(
    ("dice", "vowels", "seed", "code"),
    [
        ("new", None, 0, "tjio/xefr/nsrg/hqpi"),
        ("new", None, "hello", "hgus/shbh/nlit/dtcv"),
        ("new", 6, 7, "eort/ntae/trhh/otlu"),
        ("new", (2, 4), "é", "ijhl/inaa/rsnq/htvw"),
        ("new", 15, -1, "eiin/eioo/eaae/aoei"),
        ("classic", None, 1, "sxgs/peui/lbed/opel"),
        ("big", None, 1, "iysei/dsraf/erwne/hgcti/nehtx"),
        ("super_big", None, 1, "oiiooj/eruaao/tsaddp/ysheco/nqesut/hwt[er]pa"),
        ("french", None, 1, "drte/suok/gdgr/owah"),
    ],
)
def test_a_seed_gives_the_same_board_in_every_release(dice, vowels, seed, code):
    assert roll(dice=dice, vowels=vowels, seed=seed).code == code


def roll_as_documented(dice, low, high, seed, index):
    def mix(bits):
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        return bits ^ bits >> 31

    def draw():
        nonlocal state
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        return mix(state)

    def below(bound):
        while (scaled := (draw() >> 32) * bound) % 2**32 < 2**32 % bound:
            pass
        return scaled >> 32

    def ways(rest, count):
        falls = product(*([face in tuple("aeiou") for face in die] for die in rest))
        return sum(low <= count + sum(fall) <= high for fall in falls)

    digest = sha256(f"boggle seed 1:{seed}".encode()).digest()
    first, second = int.from_bytes(digest[:8]), int.from_bytes(digest[8:16])
    state = mix(mix((first + index * 0x9E3779B97F4A7C15) % 2**64) ^ second)
    tiles, count = [], 0
    for number, die in enumerate(dice):
        vowels = [face for face in die if face in tuple("aeiou")]
        chance = Fraction(
            len(vowels) * ways(dice[number + 1 :], count + 1), ways(dice[number:], count)
        )
        faces = vowels if draw() < int(chance * 2**64) else [f for f in die if f not in vowels]
        count += faces is vowels
        tiles.append(faces[below(len(faces))])
        place = below(len(tiles))
        tiles[place], tiles[-1] = tiles[-1], tiles[place]
    return tiles


@pytest.mark.parametrize(("low", "high"), [(0, 2), (1, 1), (1, 2)])
def test_the_generator_is_the_one_written_down(low, high):
    start = 2**63
    boards = roll_many(200, dice=TINY, vowels=(low, high), seed="é", start=start)
    expected = [roll_as_documented(TINY.faces, low, high, "é", start + i) for i in range(200)]
    assert [list(board.rows[0]) for board in boards] == expected


@pytest.mark.parametrize(("low", "high"), [(0, 2), (0, 0), (1, 1), (2, 2), (1, 2)])
def test_tiny_dice_fall_as_full_enumeration_says(low, high):
    fair = Counter(
        Board([order]).code
        for fall in product(*TINY.faces)
        if low <= sum(face in ("a", "e") for face in fall) <= high
        for order in permutations(fall)
    )
    count = 200_000
    seen = Counter(roll_many(count, dice=TINY, vowels=(low, high), seed=1).codes())
    assert seen.keys() == fair.keys()
    expected = {code: count * ways / fair.total() for code, ways in fair.items()}
    chi_squared = sum((seen[code] - mean) ** 2 / mean for code, mean in expected.items())
    assert chi_squared < len(fair) + 5 * (2 * len(fair)) ** 0.5


@pytest.mark.parametrize("name", ["new", "super_big"])
def test_letters_are_dealt_at_the_rate_of_the_real_dice(name):
    seen = Counter(
        t for board in roll_many(6000, dice=name, seed=2) for row in board.rows for t in row
    )
    for face, sides in Counter(face for die in Dice.named(name).faces for face in die).items():
        assert seen[face] == pytest.approx(1000 * sides, abs=5 * (1000 * sides) ** 0.5)


@pytest.mark.parametrize("vowels", range(16))
def test_every_vowel_count_is_exact(vowels):
    for code in roll_many(50, vowels=vowels, seed=3).codes():
        assert sum(map(code.count, "aeiou")) == vowels


def test_weights_beyond_64_bits():
    dice = Dice(["abbbbb"] * 400)
    assert roll(dice=dice, vowels=399).code.count("a") == 399


def test_chunks_agree_with_the_whole():
    whole = roll_many(100, vowels=(4, 7), seed=5)
    assert roll(vowels=(4, 7), seed="5") == whole[0]
    assert roll_many(30, vowels=(4, 7), seed=5, start=70) == whole[70:]


def test_rolls_without_a_seed_differ():
    assert roll() != roll()


def test_boards_are_a_sequence():
    boards = roll_many(10, dice="super_big", seed=1)
    listed = [boards[i] for i in range(10)]
    assert list(boards) == listed == list(pickle.loads(pickle.dumps(boards)))
    assert boards.codes() == [board.code for board in listed]
    for part in (slice(2, 5), slice(None, None, -3), slice(7, 2), slice(-4, 99)):
        assert list(boards[part]) == listed[part]
    assert boards[-1] == listed[9]
    with pytest.raises(IndexError):
        boards[10]


def test_a_combining_mark_stays_a_face_of_its_own():
    boards = roll_many(20, dice=Dice([["e"], ["\u0301"]], shape=(1, 2)), seed=1)
    assert {Board(code).shape for code in boards.codes()} == {(1, 2)}


@pytest.mark.parametrize("vowels", [16, -1, (0, 16)])
def test_impossible_vowels_name_the_range(vowels):
    with pytest.raises(DiceError, match="from 0 to 15"):
        roll(vowels=vowels)


def test_a_reversed_range_of_vowels_says_so():
    with pytest.raises(DiceError, match="lower end first"):
        roll(vowels=(3, 2))


@pytest.mark.parametrize("options", [{"seed": 1.5}, {"seed": True}, {"vowels": "5"}, {"dice": 3}])
def test_a_wrong_type_is_a_type_error(options):
    with pytest.raises(TypeError):
        roll(**options)


def test_bonuses_go_on_different_dice_and_change_no_letter():
    plain = roll_many(200, dice="super_big", seed=3)
    lucky = roll_many(200, dice="super_big", seed=3, bonuses=["2l", "2l", "TW"])
    assert [board.rows for board in lucky] == [board.rows for board in plain]
    assert all(sorted(board.bonuses.values()) == ["2l", "2l", "3w"] for board in lucky)
    assert len({cell for board in lucky for cell in board.bonuses}) == 36
    assert roll(seed=7, vowels=6, bonuses=["2l", "3w"]).code == "eo{2l}rt/ntae/tr{3w}hh/otlu"


@pytest.mark.parametrize(("bonuses", "message"), [(["2x"], "not a bonus"), (["2l"] * 17, "fit")])
def test_bonuses_that_cannot_be_placed(bonuses, message):
    with pytest.raises(DiceError, match=message):
        roll(bonuses=bonuses)

"""Every kernel and the depth-first search, against the naive solver and published scores."""

import random
from itertools import cycle, islice, product
from pathlib import Path

import pytest

import boggle
from boggle import Board, Dictionary, Rules, Solver
from support import naive

# On either side of a pair of boards (16 cells), one part of a cell set (32) and two (64).
SHAPES = [
    (1, 1),
    (1, 2),
    (2, 2),
    (3, 3),
    (3, 5),
    (4, 4),
    (1, 17),
    (5, 5),
    (31, 1),
    (4, 8),
    (3, 11),
    (6, 6),
    (7, 9),
    (8, 8),
    (5, 13),
    (9, 9),
    (1, 70),
]
MANY_LETTERS = [chr(0x4E00 + i) for i in range(250)]


def tallies(scores):
    return list(zip(*(column.tolist() for column in scores.to_dict().values()), strict=True))


def triples(words):
    return [(word.text, word.points, word.path) for word in words]


def assert_agrees_with_naive(solver, boards):
    words = list(solver.dictionary)
    expected = [naive.solve(board.rows, words, solver.rules.min_length) for board in boards]
    assert [triples(solver.solve(board)) for board in boards] == expected
    assert [solver.score(board) for board in boards] == [naive.tally(e)[0] for e in expected]
    codes = [board.code for board in boards]
    assert tallies(solver.score_many(codes, workers=1)) == list(map(naive.tally, expected))
    return sum(map(len, expected))


def random_case(rng, letters):
    tiles = [*letters * 3, ".", "qu", "q", *("".join(rng.choices(letters, k=n)) for n in (2, 2, 3))]
    words = ["".join(rng.choices(tiles, k=rng.randint(1, 6))) for _ in range(rng.choice([5, 300]))]
    boards = []
    for rows, columns in rng.choices(SHAPES, k=12):
        pool = rng.choice([tiles, letters])
        boards.append(Board([rng.choices(pool, k=columns) for _ in range(rows)], q="q"))
    return words, boards


@pytest.mark.parametrize("seed", range(12))
def test_random_boards_and_dictionaries(kernel, seed):
    rng = random.Random(seed)
    words, boards = random_case(rng, rng.sample("abcdeuzéßσя", rng.randint(4, 8)))
    rules = Rules(min_length=rng.randint(1, 4))
    assert_agrees_with_naive(Solver(Dictionary(words), rules=rules, kernel=kernel), boards)


@pytest.mark.parametrize("size", [26, 30, 31, 33, 63, 64, 65, 250])
def test_alphabets_on_either_side_of_each_mask_width(kernel, size):
    rng = random.Random(size)
    alphabet = MANY_LETTERS[:size]
    words, boards = list(alphabet), []
    for letters in (
        alphabet[:5],
        alphabet[-5:],
        alphabet[:: max(size // 5, 1)],
        alphabet[::64] + alphabet[1:4],
    ):
        more_words, more_boards = random_case(rng, letters)
        words += [word for word in more_words if "q" not in word]
        boards += more_boards[:5]
    solver = Solver(Dictionary(words), rules=Rules(min_length=2), kernel=kernel)
    assert assert_agrees_with_naive(solver, boards) > 0


@pytest.mark.parametrize("dice", ["new", "classic", "big", "super_big", "french"])
def test_real_dice_with_the_built_in_words(kernel, dice):
    solver = Solver("common", kernel=kernel)
    boards = boggle.roll_many(4, dice=dice, seed=dice)
    assert assert_agrees_with_naive(solver, list(boards)) > 50


@pytest.mark.parametrize("dice", ["new", "big", "super_big", "french"])
def test_the_searches_for_small_and_large_boards_agree_on_many_rolls(kernel, dice):
    solver = Solver(kernel=kernel)
    boards = boggle.roll_many(600, dice=dice, seed=1)
    listed = [triples(solution) for solution in solver.solve_many(boards)]
    assert tallies(solver.score_many(boards)) == list(map(naive.tally, listed))
    # Rows of holes make a board too large for the kernel, and move no cell.
    padded = [code + ("/" + "." * boards[0].shape[1]) * 16 for code in boards.codes()]
    assert [triples(solution) for solution in solver.solve_many(padded)] == listed


@pytest.mark.parametrize(
    ("name", "letters"), [("french", "eeasintrléèçêôùœ"), ("ngerman", "eenisratäöüß")]
)
def test_languages_with_more_letters_than_an_edge_holds(kernel, name, letters):
    file = Path("/usr/share/dict", name)
    if not file.exists():
        pytest.skip(f"needs Debian's w{name}")
    words = Dictionary.from_file(file, keep_capitalized=True)
    solver = Solver(words, kernel=kernel)
    rng = random.Random(name)
    boards = [Board("".join(rng.choices(letters, k=16))) for _ in range(300)]
    listed = [naive.tally(triples(solution)) for solution in solver.solve_many(boards)]
    assert tallies(solver.score_many(boards)) == listed
    usable = [word for word in words if set(word) <= set(letters)]
    assert triples(solver.solve(boards[0])) == naive.solve(boards[0].rows, usable)


def test_a_board_too_large_for_the_kernels(kernel):
    rng = random.Random(0)
    tiles = [*"abcdefghijklmnoprstuvwyzeeaiost", "qu", "th", "."]
    board = Board([rng.choices(tiles, k=41) for _ in range(37)])
    assert assert_agrees_with_naive(Solver("common", kernel=kernel), [board]) > 3000


@pytest.mark.parametrize("seed", range(3))
def test_a_huge_board_of_any_shape(kernel, seed):
    rng = random.Random(seed)
    letters = rng.sample("abcdefghijklmnqué", rng.randint(9, 17))
    words, _ = random_case(rng, letters)
    words += ["".join(rng.choices(letters, k=rng.randint(1, 8))) for _ in range(1000)]
    tiles = [*letters * 2, ".", "qu", letters[0] * 2, "".join(rng.choices(letters, k=3))]
    rows, columns = [(50, 50), (1, 12_000), (1500, 3)][seed % 3]
    board = Board([rng.choices(tiles, k=columns) for _ in range(rows)], q="q")
    solver = Solver(Dictionary(words), rules=Rules(min_length=2), kernel=kernel)
    assert assert_agrees_with_naive(solver, [board]) > 100


# Each is a path's steps, over and over. A large board's search folds cells onto 64 bits, so a long
# path must not take a far cell for one that it has used, nor the other way round.
WALKS = {
    "across": [(0, 1)],
    "down": [(1, 0)],
    "slanting": [(1, 1)],
    "slanting back": [(1, -1)],
    "zigzag": [(1, 1), (-1, 1)],
    "hairpins": [(0, 1)] * 9 + [(1, 0)] + [(0, -1)] * 9 + [(1, 0)],
    "curled": [
        step
        for side in range(1, 9)
        for step in [[(0, 1), (0, -1)][side % 2]] * side + [[(1, 0), (-1, 0)][side % 2]] * side
    ],
}


@pytest.mark.parametrize("walk", WALKS)
def test_long_words_on_a_large_board(kernel, walk):
    rng = random.Random(walk)
    rows = [rng.choices("abcdefghijklmnop", k=90) for _ in range(50)]
    path = [(8, 45)]
    for down, right in islice(cycle(WALKS[walk]), 39):
        path.append((path[-1][0] + down, path[-1][1] + right))
    laid = "".join(rows[row][column] for row, column in path)
    words = [text[:end] for text in (laid, laid[::-1]) for end in range(3, 41)]
    # These would need a die twice.
    words += [laid[:end] + laid[end - back] for end in range(8, 40) for back in (2, 3, 7)]
    solver = Solver(Dictionary(words), kernel=kernel)
    assert assert_agrees_with_naive(solver, [Board(rows)]) >= 76


def test_a_huge_board_whose_later_rows_have_too_many_paths():
    rng = random.Random(1)
    varied = "".join(rng.choices("abcdefgh", k=50 * 60))
    words = ["".join(rng.choices("abcdefgh", k=rng.randint(3, 7))) for _ in range(500)]
    runs = ["z" * length for length in range(3, 13)]
    board = Board(varied + "z" * 50 * 60, shape=(120, 50))
    found = triples(Solver(Dictionary(words + runs)).solve(board))
    assert found[:-10] == naive.solve(board.rows, words)
    assert found[-1][::2] == ("z" * 12, tuple((60, column) for column in range(12)))


def test_a_repeating_board_on_which_words_are_ruled_out():
    board = Board("/".join(["r[st]e" * 6, "a[in]q" * 6, "les" * 6] * 6))
    assert assert_agrees_with_naive(Solver("common"), [board]) > 100


def test_a_board_that_overflows_the_queue_gives_the_same_answer(kernel):
    words = ["".join(letters) for n in range(3, 13) for letters in product("ab", repeat=n)]
    solver = Solver(Dictionary(words), kernel=kernel)
    board = "aaaa/aaaa/aaaa/aaab"
    solution = solver.solve(board)
    assert {word.text for word in solution} == {word for word in words if word.count("b") <= 1}
    assert solver.score_many(["ab/ba", board, "ba/ab"], workers=1).score.tolist() == [
        12,
        solution.score,
        12,
    ]


def test_a_word_counts_once_however_many_paths_spell_it(kernel):
    assert Solver(Dictionary(["bee", "fee"]), kernel=kernel).score("ebe/efe") == 2


def test_words_that_share_a_suffix_are_told_apart(kernel):
    solver = Solver(Dictionary(["bat", "cat", "bats", "cats"]), kernel=kernel)
    assert solver.score("bc./at./.s.") == 4


def test_the_longest_word_is_scored_whole(kernel):
    word = "abcdefgh" * 8
    solver = Solver(Dictionary([word]), rules=Rules(points=lambda n: n), kernel=kernel)
    for board in (word + "/", "[abcdefgh]" * 8 + "/", word + "z/"):
        assert tallies(solver.score_many([board])) == [(64, 1, 64)]
        assert [found.text for found in solver.solve(board)] == [word]


def test_a_score_beyond_32_bits(kernel):
    words = Dictionary(map("".join, product("abcdefghijklmnop", repeat=5)))
    solver = Solver(words, rules=Rules(points={1: 1_000_000}), kernel=kernel)
    assert solver.score("abcdefghijklmnop") == 6712 * 1_000_000  # all paths of five cells


def test_a_fixed_batch_has_one_signature(kernel):
    solver = Solver("common", kernel=kernel)
    for workers in (1, 2, 5):
        scores = solver.score_many(boggle.roll_many(20_000, seed="signature"), workers=workers)
        assert [column.sum() for column in scores.to_dict().values()] == [1348343, 1008447, 122303]


@pytest.mark.parametrize(
    ("board", "word_list", "min_length", "count", "score"),
    [
        ("pers/latg/sine/ters", "enable2k", 3, 1045, 3625),
        ("pers/latg/sine/ters", "enable2k", 4, 952, 3532),
        ("str/eae/dlp", "enable2k", 3, 267, 545),
        ("pers/late/sind", "enable2k", 3, 600, 1651),
        ("per/sla/tes/ind", "enable2k", 3, 234, 468),
        ("ligdr/manes/ietil/dsrac/sepes", "enable2k", 3, 2344, 10406),
        ("ititi/nstie/tbuls/eutia/rsaba", "enable2k", 3, 326, 810),
        ("qaic/drne/etas/nnil", "enable2k", 3, 456, 1391),
        ("abcd/efgh/ijkl/mnop", "enable2k", 3, 16, 18),
        ("qi/te", "enable2k", 3, 4, 6),
        ("ebe/efe", "enable2k", 3, 3, 3),
        ("xx/xx", "enable2k", 3, 0, 0),
        ("best/late/pirs/seng", "yawl", 3, 1351, 4540),
        ("degos/rsnic/eital/strep/uopsd", "yawl", 3, 2893, 13625),
        ("[th]e[in]/r.[er]/aq[an]", "enable2k", 3, 9, 11),
    ],
)
def test_published_scores(request, kernel, board, word_list, min_length, count, score):
    words = request.getfixturevalue(word_list)
    solver = Solver(words, rules=Rules(min_length=min_length), kernel=kernel)
    solution = solver.solve(board)
    assert (len(solution), solution.score) == (count, score)
    assert naive.tally(triples(solution))[:2] == (score, count)
    assert solver.score_many([board] * 9, workers=1).score.tolist() == [score] * 9

"""A proof gives what trying every board gives."""

import itertools
import random

import pytest

import boggle
from boggle import _core
from boggle._puzzles.best import proof
from support import naive

SHAPES = [(1, 1), (1, 4), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3)]


def images(rows):
    """List the turns and reflections of some rows that keep their shape."""
    found = [rows, rows[::-1]]
    found += [tuple(row[::-1] for row in each) for each in found]
    return found + [tuple(zip(*each, strict=True)) for each in found if len(rows) == len(rows[0])]


def code_of(rows):
    return "".join("".join(t if t in "*." else f"[{t}]" for t in row) + "/" for row in rows)


def every_board(layout, solver):
    """List each score and board, best first, with one of those that are images of each other."""
    tiles = [solver.q if each == "q" else each for each in set("".join(solver.dictionary))]
    own = [at for at, image in enumerate(images(layout)) if image == layout]
    boards = set()
    for filling in itertools.product(tiles, repeat=code_of(layout).count("*")):
        left = iter(filling)
        turned = images(tuple(tuple(next(left) if t == "*" else t for t in row) for row in layout))
        boards.add(min(turned[at] for at in own))
    scores = solver.score_many([code_of(rows) for rows in boards]).score.tolist()
    return sorted(zip(scores, boards, strict=True), key=lambda pair: (-pair[0], pair[1]))


def random_case(rng):
    rows, columns = rng.choice(SHAPES)
    odds = rng.choice([0, 0, 0.3])
    fixed = [".", "a", "e", "qu", "x", "ta", "a|te", "a-", "-e"]
    layout = tuple(
        tuple(rng.choice(fixed) if rng.random() < odds else "*" for _ in range(columns))
        for _ in range(rows)
    )
    count = min(int(20_000 ** (1 / max(code_of(layout).count("*"), 1))), 7)
    letters = rng.choice(["aetsrqu", "quaetsr"])[:count]
    parts = [*letters, *["qu"] * ("q" in letters)]
    longest = rows * columns + 1
    words = [
        "".join(rng.choices(parts, k=rng.randint(1, longest)))
        for _ in range(rng.choice([3, 40, 400]))
    ]
    most = rng.choice([3, 30, 1_000_000])
    rules = boggle.Rules(
        min_length=rng.randint(1, 3),
        max_length=rng.choice([None, None, 4]),
        points={length: rng.randint(0, most) for length in range(1, 10)},
        diagonals=rng.random() < 0.7,
        wrap=rng.random() < 0.2,
    )
    return layout, boggle.Solver(boggle.Dictionary(words), rules=rules, q=rng.choice(["q", "qu"]))


def use_random_classes(monkeypatch, rng, solver):
    """With so few letters, the proof's own classes would leave its bounds little to do."""
    count, letters = rng.choice([1, 1, 2]), len(set("".join(solver.dictionary)))
    tiles = rng.sample(range(letters), letters)
    classes = [sorted(tiles[at::count]) for at in range(min(count, letters))]
    choose = _core.Proof.choose_classes
    monkeypatch.setattr(_core.Proof, "choose_classes", lambda self: [classes] * len(choose(self)))


def found(solutions):
    return [(each.score, each.board.rows) for each in solutions]


@pytest.mark.parametrize("seed", range(150))
def test_random_words_rules_and_layouts(monkeypatch, seed):
    rng = random.Random(seed)
    layout, solver = random_case(rng)
    every = every_board(layout, solver)
    options = {"layout": code_of(layout), "solver": solver, "workers": 1}
    if seed % 4:
        use_random_classes(monkeypatch, rng, solver)
    best = boggle.best_board(prove=True, **options)
    assert found([best])[0] in every[: sum(score == every[0][0] for score, _ in every)]
    assert best.score == sum(
        w[1] for w in naive.solve_by_rules(best.board, solver.dictionary, solver.rules)
    )

    # With little memory, classes are split for their terms, and trees fill up halfway.
    monkeypatch.setattr(proof, "_BYTES_PER_THREAD", rng.choice([2**30, 2**20, 700_000, 2**12]))
    assert boggle.best_board(prove=True, seconds=1e-9, **options) == best
    exact = rng.choice(every[:200])[0]
    for least in (every[0][0] + 1, every[0][0], exact + 1, exact):
        expected = [pair for pair in every if pair[0] >= least]
        assert found(boggle.boards_reaching(least, **options)) == expected


def test_sums_past_32_bits_are_exact():
    rows, layout = ("abc", "def", "ghi"), (("a", "b", "c"), ("d", "*", "f"), ("g", "*", "i"))
    words = [letter for row in rows for letter in row]
    for word in words:
        near = naive.touching(rows, divmod("abcdefghi".index(word[-1]), 3))
        letters = {rows[r][c] for r, c in near if 0 <= r < 3 and 0 <= c < 3}
        words += [word + letter for letter in letters - set(word)]
    rules = boggle.Rules(min_length=1, points={1: 1_000_000})
    solver = boggle.Solver(boggle.Dictionary(words), rules=rules)
    every = every_board(layout, solver)
    assert every[0][0] > 2**32
    expected = [pair for pair in every if pair[0] == every[0][0]]
    assert (
        found(boggle.boards_reaching(every[0][0], layout=code_of(layout), solver=solver))
        == expected
    )


def test_an_alphabet_too_wide_for_a_term_is_split(monkeypatch):
    rng, letters = random.Random(1), [chr(0x4E00 + at) for at in range(130)]
    words = ["".join(rng.choices(letters, k=rng.randint(2, 3))) for _ in range(9000)]
    solver = boggle.Solver(boggle.Dictionary(words), rules=boggle.Rules(min_length=2))
    layout = (("*", letters[0]), (letters[1], "*"))
    every = every_board(layout, solver)
    use_random_classes(monkeypatch, rng, solver)
    expected = [pair for pair in every if pair[0] >= every[50][0]]
    assert (
        found(boggle.boards_reaching(every[50][0], layout=code_of(layout), solver=solver))
        == expected
    )


def test_sixteen_tiles(monkeypatch):
    rng = random.Random(2)
    words = ["".join(rng.choices("ab", k=rng.randint(3, 8))) for _ in range(60)]
    solver = boggle.Solver(boggle.Dictionary(words), rules=boggle.Rules(diagonals=False))
    every = every_board((("*",) * 4,) * 4, solver)
    monkeypatch.setattr(_core.Proof, "choose_classes", lambda self: [[[0, 1]]] * 16)
    expected = [pair for pair in every if pair[0] >= every[9][0]]
    assert found(boggle.boards_reaching(every[9][0], shape=(4, 4), solver=solver)) == expected


def test_the_known_answer_for_enable(enable2k):
    boards = boggle.boards_reaching(500, solver=boggle.Solver(enable2k))
    assert (len(boards), sum(each.score for each in boards), boards[0].score) == (42, 21_568, 545)
    assert all(each.board == each.board.canonical() for each in boards)

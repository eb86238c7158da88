"""Seeded games for the property tests."""

from boggle import Board, Rules

SHAPES = [
    (1, 1),
    (1, 5),
    (2, 1),
    (1, 70),
    (2, 2),
    (3, 3),
    (4, 4),
    (5, 5),
    (2, 20),
    (8, 8),
    (9, 9),
    (3, 30),
    (2, 40),
]


def triples(words):
    return [(word.text, word.points, word.path) for word in words]


def random_game(rng):
    """Words, rules and boards that mix every kind of tile and bonus."""
    letters = rng.sample("abcdefghquéßя", rng.randint(4, 9))
    if rng.random() < 0.3:  # More letters than an edge has bits for.
        letters += [chr(0x4E00 + i) for i in range(40)]

    def run(most):
        return "".join(rng.choices(letters[:9] * 6 + letters, k=rng.randint(1, most)))

    def spelling():
        return rng.choice(["{}", "{}", "{}", "{}-", "-{}"]).format(run(2))

    def tile(special):
        if rng.random() > special:
            return run(1)
        choice = "|".join(spelling() for _ in range(rng.randint(2, 3)))
        return rng.choice(["?", ".", "qu", run(3), spelling(), choice])

    def board():
        rows, columns = rng.choice(SHAPES)
        special, lucky = rng.choice([0, 0.1, 0.3]), rng.choice([0, 0.1, 0.4])
        tiles = [[tile(special) for _ in range(columns)] for _ in range(rows)]
        bonuses = {
            (r, c): rng.choice(["2l", "3l", "9l", "2w", "3w"])
            for r in range(rows)
            for c in range(columns)
            if tiles[r][c] != "." and rng.random() < lucky
        }
        return Board(tiles, q="q", bonuses=bonuses)

    values = {run(2): rng.randint(0, 9) for _ in range(12)}
    rules = Rules(
        min_length=rng.randint(1, 3),
        points=rng.choice([None, {1: 0, 3: 4, 5: 2}]),
        letter_points=rng.choice([None, values, values]),
        max_length=rng.choice([None, None, 3, 5]),
        diagonals=rng.random() < 0.7,
        wrap=rng.random() < 0.3,
    )
    return [run(6) for _ in range(150)], rules, [board() for _ in range(8)]

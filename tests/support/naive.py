"""A solver short enough to be plainly right, which every fast path is checked against."""

from math import prod


def readings(tile, letters):
    """Yield what a tile can spell, whether only at a word's start, and whether only at its end."""
    for each in letters if tile == "?" else tile.split("|"):
        yield each.strip("-"), each.endswith("-"), each.startswith("-")


def touching(rows, cell, diagonals=True, wrap=False):
    """The cell itself may be among them, and so may some that are off the board."""
    moves = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if diagonals or not (r and c)]
    cells = {(cell[0] + down, cell[1] + right) for down, right in moves}
    return {(r % len(rows), c % len(rows[0])) for r, c in cells} if wrap else cells


def all_spellings(rows, words, diagonals=True, wrap=False):
    """Map each word on the board to every way to spell it: a (cell, letters) for each step."""
    words = set(words)
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    letters = set("".join(words))
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    spellings = {}

    def step(text, steps, cell):
        if cell not in tiles or any(cell == used for used, _ in steps):
            return
        for part, only_starts, only_ends in readings(tiles[cell], letters):
            if text + part not in prefixes or (only_starts and steps):
                continue
            taken = (*steps, (cell, part))
            if text + part in words:
                spellings.setdefault(text + part, []).append(taken)
            for other in () if only_ends else touching(rows, cell, diagonals, wrap):
                step(text + part, taken, other)

    for cell in tiles:
        step("", (), cell)
    return dict(sorted(spellings.items()))


def path_of(steps):
    return tuple(cell for cell, _ in steps)


def all_paths(rows, words):
    """Map each word on the board to all the paths that spell it, smallest first."""
    found = all_spellings(rows, words)
    return {word: sorted(set(map(path_of, ways))) for word, ways in found.items()}


def standard_points(word):
    return {5: 2, 6: 3, 7: 5}.get(len(word), 1 if len(word) < 5 else 11)


def solve(rows, words, min_length=3):
    """List (text, points, smallest path) alphabetically."""
    found = all_paths(rows, [word for word in words if len(word) >= min_length])
    return [(word, standard_points(word), paths[0]) for word, paths in found.items()]


def earnings(board, words, rules):
    """List (word, points, path) for every way to spell each word that counts."""
    values, bonuses = rules.letter_points, board.bonuses

    def factor(cell, kind):
        return int(bonuses[cell][0]) if bonuses.get(cell, "").endswith(kind) else 1

    def worth(cell, part):
        own = values.get(part, sum(values.get(letter, 0) for letter in part))
        return 0 if board[cell] == "?" else own * factor(cell, "l")

    def points(word, steps):
        times = prod(factor(cell, "w") for cell, _ in steps)
        if values is None:
            return rules.points_for(word) * times
        return sum(worth(*each) for each in steps) * times + rules.points_for(word)

    fitting = [word for word in words if rules.min_length <= len(word) <= (rules.max_length or 64)]
    found = all_spellings(board.rows, fitting, rules.diagonals, rules.wrap)
    return [(word, points(word, way), path_of(way)) for word, ways in found.items() for way in ways]


def solve_by_rules(board, words, rules, counts=lambda path: True):
    """As `solve`, under any rules. Only paths for which `counts` holds are taken."""
    best = {}
    for word, points, path in sorted(
        earnings(board, words, rules), key=lambda e: (e[0], -e[1], e[2])
    ):
        if counts(path):
            best.setdefault(word, (word, points, path))
    return list(best.values())


def tally(found):
    """The score, word count and longest length of what `solve` gave."""
    lengths = [len(text) for text, _, _ in found]
    return sum(points for _, points, _ in found), len(found), max(lengths, default=0)

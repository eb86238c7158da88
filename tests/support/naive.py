"""A solver short enough to be plainly right, which every fast path is checked against."""


def all_paths(rows, words):
    """Map each word on the board to all the paths that spell it, smallest first."""
    words = set(words)
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    paths = {}

    def walk(text, path):
        if text not in prefixes:
            return
        if text in words:
            paths.setdefault(text, []).append(path)
        r, c = path[-1]
        for cell in [(r + down, c + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]:
            if cell in tiles and cell not in path:
                walk(text + tiles[cell], (*path, cell))

    for cell, tile in tiles.items():
        walk(tile, (cell,))
    return {word: sorted(paths[word]) for word in sorted(paths)}


def standard_points(word):
    return {5: 2, 6: 3, 7: 5}.get(len(word), 1 if len(word) < 5 else 11)


def solve(rows, words, min_length=3):
    """List (text, points, smallest path) alphabetically."""
    found = all_paths(rows, [word for word in words if len(word) >= min_length])
    return [(word, standard_points(word), paths[0]) for word, paths in found.items()]


def tally(found):
    """The score, word count and longest length of what `solve` gave."""
    lengths = [len(text) for text, _, _ in found]
    return sum(points for _, points, _ in found), len(found), max(lengths, default=0)

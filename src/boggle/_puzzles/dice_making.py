"""Dice made to suit a word list.

Each letter gets faces by its share of use. The dice are then tuned: two faces are swapped, or one
is given another letter, and the change stays if the same simulated rolls hold more words.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from boggle._base.arguments import as_int_pair
from boggle._base.errors import DiceError
from boggle._base.limits import MAX_DICE, MAX_DISTINCT_FACES
from boggle._base.text import is_letters
from boggle._board.boards import packed_boards
from boggle._board.notation import Shape, token_of
from boggle._dice.dice import FACES_PER_DIE, Dice
from boggle._dice.rolling import Seed, chosen_seed
from boggle._language.languages import language_names, vowels_of
from boggle._language.spelling import spelling_for
from boggle._puzzles.draws import Draws
from boggle._solving.solver import Solver
from boggle._words.dictionary import Dictionary, DictionaryLike, words_at

_SAMPLED_WORDS = 40_000
_LONGEST_SHORT_WORD = 8
# A letter with a smaller share of use than this belongs to loanwords.
_EVERYDAY = 0.0008
# The work is counted and not timed, so that a seed gives the same dice on any machine.
_MOST_ROLLS, _MOST_TILES = 3000, 48_000
_STEPS_PER_FACE, _MOST_STEPS = 27, 2500
# Past this many dice a step costs more and a face matters less, so fewer steps are taken.
_LARGE_TRAY = 25
# How many times more, or fewer, faces than its share a letter may end with.
_LEEWAY = 1.7

# Each die's faces, as indices into the list of tiles.
_Faces = NDArray[np.uint8]


def make_dice(
    dictionary: DictionaryLike, *, shape: Shape = (4, 4), seed: Seed | None = None
) -> Dice:
    """Make cubes whose rolls hold many of a dictionary's words. A `seed` repeats them.

    Every everyday letter is on them, at about its share of use. Q comes as Qu if the words have
    it so, and the vowels are those of the dictionary's language.

    >>> dice = make_dice(Dictionary(["tea", "eat", "sea"]), shape=(2, 2), seed=1)
    >>> sorted({face for die in dice.faces for face in die})
    ['a', 'e', 's', 't']
    """
    rows, columns = shape = as_int_pair(shape, "shape", "a pair (rows, columns)")
    if rows < 1 or not 1 <= rows * columns <= MAX_DICE:
        raise DiceError(f"a tray holds from 1 to {MAX_DICE} dice, so not {rows}x{columns}")
    draws, solver = Draws(chosen_seed(seed)), Solver(dictionary)
    uses = _uses(solver.dictionary)
    counts = _face_counts(uses, rows * columns * FACES_PER_DIE)
    tiles = list(counts)
    vowels = _vowels(tiles, solver.dictionary.language)
    is_vowel = np.array([tile in vowels for tile in tiles])
    faces = _dealt(np.repeat(np.arange(len(tiles)), list(counts.values())), is_vowel, draws)
    shares = np.array([uses[tile] / uses.total() for tile in tiles])
    faces = _tuned(faces, is_vowel, shares, _TrialRolls(solver, tiles, shape, draws), draws)
    dice = sorted(sorted(tiles[face] for face in die) for die in faces)
    return Dice(dice, shape=shape, vowels="".join(vowels))


def _uses(dictionary: Dictionary) -> Counter[str]:
    """Count tiles in the words. Short ones, which boards hold, weigh as much as the whole."""
    size = min(len(dictionary), _SAMPLED_WORDS)
    words = words_at(dictionary, (n * len(dictionary) // size for n in range(size)))
    every = "".join(words)
    short = "".join(word for word in words if len(word) <= _LONGEST_SHORT_WORD) or every
    has_qu = every.count("qu") >= 0.9 * every.count("q")
    uses: Counter[str] = Counter()
    for text, weight in [(every, len(short)), (short, len(every))]:
        tiles = Counter(text.replace("qu", "q") if has_qu else text)
        for tile in filter(is_letters, tiles):
            uses["qu" if has_qu and tile == "q" else tile] += tiles[tile] * weight
    if not uses:
        raise DiceError("the dictionary has no words to make dice for")
    return uses


def _face_counts(uses: Counter[str], faces: int) -> dict[str, int]:
    """Give each everyday tile a face, and share out the rest by Sainte-Laguë's method."""
    commonest = uses.most_common(min(faces // 2, MAX_DISTINCT_FACES))
    least = _EVERYDAY * sum(use for _, use in commonest)
    counts = {tile: 1 for tile, use in commonest if use >= least}
    for _ in range(faces - len(counts)):
        counts[max(counts, key=lambda tile: uses[tile] / (2 * counts[tile] + 1))] += 1
    return counts


def _vowels(tiles: list[str], language: str | None) -> set[str]:
    if language is not None:
        return set(vowels_of(language))
    foreign = "".join(map(vowels_of, language_names()))
    known = {*vowels_of(None), *(vowel for vowel in foreign if not vowel.isascii())}
    unaccented = spelling_for(None, fold_accents=True).fold
    return {*vowels_of(None), *(tile for tile in tiles if known & {tile, unaccented(tile)})}


def _dealt(faces: NDArray[np.int64], is_vowel: NDArray[np.bool_], draws: Draws) -> _Faces:
    """Give each die a vowel and a consonant, and crowd the other vowels onto few dice.

    A roll's number of vowels then varies little by itself, yet many numbers can be asked for.
    """
    count = len(faces) // FACES_PER_DIE
    in_order = sorted(draws.shuffled(faces.tolist()), key=lambda face: not is_vowel[face])
    between = np.reshape(in_order[count:-count], (count, -1))
    return np.column_stack([in_order[:count], between, in_order[-count:]]).astype(np.uint8)


class _TrialRolls:
    """Fixed rolls, as the place in the set of each face shown, so that any dice can replay them."""

    def __init__(self, solver: Solver, tiles: Sequence[str], shape: Shape, draws: Draws) -> None:
        self._solver = solver
        self._tokens = tuple(map(token_of, tiles))
        self._shape = shape
        area = shape[0] * shape[1]
        cells = min(_MOST_ROLLS, _MOST_TILES // area) * area
        dice = np.argsort(draws.many_below(2**62, cells).reshape(-1, area))
        sides = draws.many_below(FACES_PER_DIE, cells).reshape(-1, area)
        self.places = dice * FACES_PER_DIE + sides

    def merits(self, faces: _Faces, chosen: NDArray[np.bool_] | slice) -> NDArray[np.int64]:
        """Rate some rolls by the fourth root of their words, as a poor board matters most."""
        boards = packed_boards(
            self._tokens, self._shape, faces.ravel()[self.places[chosen]].tobytes()
        )
        words = self._solver.score_many(boards, workers=1).word_count
        merits: NDArray[np.int64] = (np.sqrt(np.sqrt(words)) * 1024).astype(np.int64)
        return merits


def _tuned(
    faces: _Faces,
    is_vowel: NDArray[np.bool_],
    shares: NDArray[np.float64],
    rolls: _TrialRolls,
    draws: Draws,
) -> _Faces:
    dealt, due = np.bincount(faces.ravel()), shares * faces.size
    fewest = np.minimum(dealt, np.ceil(due / _LEEWAY))
    most = np.maximum(dealt, np.floor(due * _LEEWAY))
    merits, flaws = rolls.merits(faces, slice(None)), _flaws(faces, is_vowel)
    most_steps = _MOST_STEPS * _LARGE_TRAY // max(len(faces), _LARGE_TRAY)
    for step in range(min(_STEPS_PER_FACE * faces.size, most_steps)):
        first, second = draws.many_below(faces.size, 2)
        trial = faces.copy()
        trial.flat[first] = faces.flat[second]
        if step % 3 == 0:
            trial.flat[second] = faces.flat[first]
        counts = np.bincount(trial.ravel(), minlength=len(shares))
        if (counts < fewest).any() or (counts > most).any():
            continue
        if (new_flaws := _flaws(trial, is_vowel)) > flaws:
            continue
        changed = (trial != faces).ravel()[rolls.places].any(axis=1)
        new_merits = rolls.merits(trial, changed)
        if new_flaws < flaws or new_merits.sum() > merits[changed].sum():
            faces, flaws, merits[changed] = trial, new_flaws, new_merits
    return faces


def _flaws(faces: _Faces, is_vowel: NDArray[np.bool_]) -> int:
    """Count the ways in which dice rule boards out, as tuning for words alone would have them do.

    A roll may have from an eighth to three quarters of vowels, and show a letter twice if it has
    two faces, or three times if it has six.
    """
    dice, vowels = len(faces), is_vowel[faces]
    too_many = vowels.all(axis=1).sum() - dice // 8
    too_few = dice - dice // 4 - vowels.any(axis=1).sum()
    has_tile = np.zeros((dice, len(is_vowel)), dtype=bool)
    np.put_along_axis(has_tile, faces, True, axis=1)
    wanted = np.digitize(np.bincount(faces.ravel()), [1, 2, 6])
    return int(max(too_many, 0) + max(too_few, 0) + (wanted > has_tile.sum(axis=0)).sum())

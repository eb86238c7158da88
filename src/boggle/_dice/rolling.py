"""Fair, repeatable rolls. docs/limits.md writes down the generator, which never changes."""

import os
from collections.abc import Iterable
from functools import lru_cache
from string import ascii_lowercase
from typing import TypeAlias

from boggle import _core
from boggle._base.arguments import as_collection, as_int, as_int_pair, as_str
from boggle._base.errors import DiceError
from boggle._base.importing import importing
from boggle._base.limits import MAX_ROLLED_TILES
from boggle._base.text import utf8
from boggle._board.board import Board
from boggle._board.boards import Boards, packed_boards
from boggle._board.notation import token_of
from boggle._dice.dice import Dice, as_dice, core_of, dice_with_q, distinct_faces
from boggle._language.spelling import Q

Seed: TypeAlias = int | str
Vowels: TypeAlias = int | tuple[int, int]

_SEED_VERSION = b"boggle seed 1:"
_CERTAIN = 2**64 - 1


def roll(
    *,
    dice: Dice | str = "new",
    vowels: Vowels | None = None,
    seed: Seed | None = None,
    bonuses: Iterable[str] = (),
    q: Q = "qu",
) -> Board:
    """Shake the dice into their tray.

    `vowels` is a count or an inclusive `(low, high)`; the result is distributed as fair rolls that
    happen to have that many. A `seed` gives the same board on every platform and in every release.
    Each of the `bonuses`, such as `"2l"` or `"3w"`, goes on another die, and changes no letter.
    With `q="q"` it is the same board, with a bare Q for Qu.
    """
    return roll_many(1, dice=dice, vowels=vowels, seed=seed, bonuses=bonuses, q=q)[0]


def roll_many(
    count: int,
    *,
    dice: Dice | str = "new",
    vowels: Vowels | None = None,
    seed: Seed | None = None,
    start: int = 0,
    bonuses: Iterable[str] = (),
    q: Q = "qu",
) -> Boards:
    """Roll `count` boards as `roll` does, beginning with board number `start` of the seed."""
    dice = dice_with_q(as_dice(dice), q)
    count, start = as_int(count, "count"), as_int(start, "start")
    if count < 0 or start < 0 or start + count >= 2**64:
        raise DiceError("count and start must be 0 or more, and add up to less than 2**64")
    if count * len(dice.faces) > MAX_ROLLED_TILES:
        raise DiceError(
            f"{count:,} boards pass the limit of {MAX_ROLLED_TILES:,} tiles in one roll_many;"
            " roll them in chunks with start, or use simulate"
        )
    tokens, roller = _roller(dice, *vowel_bounds(dice, vowels))
    texts = bonus_texts(bonuses)
    return packed_boards(
        tokens, dice.shape, *roller.roll(seed_key(chosen_seed(seed)), start, count, texts)
    )


def bonus_texts(bonuses: Iterable[str]) -> list[bytes]:
    return [utf8(as_str(bonus, "each bonus")) for bonus in as_collection(bonuses, "bonuses")]


def chosen_seed(seed: Seed | None) -> Seed:
    """Return the seed, or a fresh one that JavaScript's numbers can hold."""
    if seed is None:
        return int.from_bytes(os.urandom(8)) >> 11
    return seed if isinstance(seed, str) else as_int(seed, "a seed that is not a str")


def vowel_bounds(dice: Dice, vowels: Vowels | None) -> tuple[int, int]:
    """Return the inclusive range that a `vowels` option asks of these dice."""
    if vowels is None:
        return dice.vowel_range
    if isinstance(vowels, tuple | list):
        low, high = as_int_pair(vowels, "vowels", "a count or a pair (low, high)")
    else:
        low = high = as_int(vowels, "vowels")
    core_of(dice).check_vowels((str(low), str(high)))
    return low, high


def seed_key(seed: Seed) -> tuple[int, int]:
    with importing:
        from hashlib import sha256  # It loads OpenSSL, which `import boggle` can do without.

    digest = sha256(_SEED_VERSION + utf8(str(seed))).digest()
    return int.from_bytes(digest[:8]), int.from_bytes(digest[8:16])


@lru_cache(maxsize=64)
def _roller(dice: Dice, low: int, high: int) -> tuple[tuple[str, ...], _core.Roller]:
    """Work out, for each die and each count of vowels before it, the chance that it shows one."""
    core, is_vowel = core_of(dice), core_of(dice).is_vowel
    # `ways[n]` is how many falls of the later dice end within bounds, after n vowels.
    ways = [int(low <= total <= high) for total in range(len(dice.faces) + 1)]
    rows = []
    for die in reversed(core.dice):
        vowels = sum(is_vowel[face] for face in die)
        with_vowel = [vowels * later for later in ways[1:]]
        others = len(die) - vowels
        ways = [some + others * later for some, later in zip(with_vowel, ways, strict=False)]
        chances = [
            min((some << 64) // (total or 1), _CERTAIN)
            for some, total in zip(with_vowel, ways, strict=True)
        ]
        rows.append(chances)
    faces = list(map(token_of, distinct_faces(dice)))
    tokens = _numbered(faces)
    numbers = list(map(tokens.index, faces))
    return tokens, _core.Roller(core, rows[::-1], "".join(tokens) + "/", numbers)


def _numbered(faces: list[str]) -> tuple[str, ...]:
    """Put tokens in the order of `Boards.alphabet`, where a to z are as `from_array` has them."""
    q = "[q]" if "[q]" in faces and "q" not in faces else "q"
    letters = [q if letter == "q" else letter for letter in ascii_lowercase]
    tokens = (*letters, *sorted(set(faces).difference(letters)))
    return tokens if set(letters) & set(faces) and len(tokens) < 256 else tuple(sorted(faces))

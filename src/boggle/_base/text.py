"""What counts as the same text, and as a letter, in every language."""

import re
import unicodedata
from itertools import groupby

# Word processors and web pages leave these in what is copied from them.
INVISIBLE = "\xad\u200b\u200e\u200f\u2060\ufeff"
# Marks are among the characters that are neither ASCII nor, to `re`, part of a word.
_MANY_MARKS = r"[^\w\x00-\x7f]{64,}"


def normalize(text: str) -> str:
    """Return text in lower case and NFC, with a final sigma as plain and a dotted I as `i`."""
    if text.isascii():
        return text.lower()
    # str.lower would turn a dotted capital I into two code points.
    return composed(composed(text).replace("\u0130", "i").lower().replace("\u03c2", "\u03c3"))


def utf8(text: str) -> bytes:
    """Encode a user's text for the core. Half of a surrogate pair is then one more non-letter."""
    return text.encode(errors="surrogatepass")


def composed(text: str) -> str:
    """Return text in NFC."""
    if text.isascii():
        return text
    if unicodedata.is_normalized("NFC", text):
        return text
    return unicodedata.normalize("NFC", re.sub(_MANY_MARKS, _in_canonical_order, text))


def _in_canonical_order(marks: re.Match[str]) -> str:
    """Sort a run of marks as NFC would, since `unicodedata` takes quadratic time over it."""
    points = "".join(unicodedata.normalize("NFD", mark) for mark in marks[0])
    runs = groupby(points, key=lambda point: unicodedata.combining(point) == 0)
    return "".join(point for _, run in runs for point in sorted(run, key=unicodedata.combining))


def is_letter(character: str) -> bool:
    """Say whether a code point is a letter or a combining mark."""
    return unicodedata.category(character)[0] in "LM"


def is_letters(text: str) -> bool:
    """Say whether text is one or more letters and nothing else."""
    return text.isalpha() or (text != "" and all(map(is_letter, text)))


def capitalized(tile: str) -> str:
    """Return a tile as a die shows it: `Qu`, and `ß`, whose capital would be two letters."""
    capital = tile[:1].upper()
    return capital + tile[1:] if normalize(capital) == tile[:1] else tile

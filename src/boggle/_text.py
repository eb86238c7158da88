"""What counts as the same text, and as a letter."""

import re
import unicodedata

_LATIN_AND_GREEK = "a-z\u00df-\u02af\u0370-\u03ff\u1e00-\u1fff"
_ACCENTS = f"(?<=[{_LATIN_AND_GREEK}])[\u0300-\u036f]+"


def normalize(text: str) -> str:
    """Return text in lower case and NFC, with a final sigma as plain and a dotted I as `i`."""
    if text.isascii():
        return text.lower()
    # str.lower would turn a dotted capital I into two code points.
    composed = unicodedata.normalize("NFC", text).replace("\u0130", "i")
    return unicodedata.normalize("NFC", composed.lower().replace("\u03c2", "\u03c3"))


def fold(text: str) -> str:
    """Drop the accents of Latin and Greek letters in normalised text, and spell out ligatures."""
    if text.isascii():
        return text
    bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize(
        "NFC", bare.replace("œ", "oe").replace("æ", "ae").replace("ß", "ss")
    )


def is_letter(character: str) -> bool:
    """Say whether a code point is a letter or a combining mark."""
    return unicodedata.category(character)[0] in "LM"


def is_letters(text: str) -> bool:
    """Say whether text is one or more letters and nothing else."""
    return text.isalpha() or (text != "" and all(map(is_letter, text)))


def capitalized(tile: str) -> str:
    """Return a tile as a die shows it: `Qu`, and `ß`, whose capital would be two letters."""
    capital = tile[0].upper()
    return capital + tile[1:] if normalize(capital) == tile[0] else tile

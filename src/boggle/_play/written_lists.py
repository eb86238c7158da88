"""A player's written list of words."""

import re
import unicodedata

_SEPARATORS = r"[\s,;|/、，\ufeff\u200b]+"
# "3.", "3)", "(3)", "#3", "3:" or "3". Digits alone must stand apart: "3d" is no "d".
_NUMBERING = r"^[(#]?\d+(?:[.):-]+|$)"


def split_words(text: str) -> list[str]:
    """Return the words of a written list in order, as typed, without the marks around them.

    >>> split_words("1. Eat, sea\\n2) TEAS.")
    ['Eat', 'sea', 'TEAS']
    """
    fields = (re.sub(_NUMBERING, "", field) for field in re.split(_SEPARATORS, text))
    punctuation = "".join(c for c in set(text) if unicodedata.category(c).startswith("P"))
    words = (field.strip(punctuation) for field in fields)
    return [word for word in words if word]

"""Players' names and words: text that can be seen, and which names look the same."""

import re
import unicodedata

from boggle import Dictionary
from boggle._base.limits import MAX_WORD_LETTERS
from boggle._server.rooms.errors import refusal
from boggle._server.rooms.limits import MAX_NAME_LENGTH
from boggle._words.dictionary import spell_word, spelling_of

# Persian spelling and some emoji need these two; other format characters only disguise text.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# Letters and symbols that are drawn as a gap: Hangul fillers, the blank Braille pattern and so on.
_GAPS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
# The joiners, and Unicode's other default-ignorable code points that are not format characters.
_UNSEEN = re.compile(
    f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)


def clean_name(text: str) -> str:
    return _plain_text(unicodedata.normalize("NFC", text), "name", MAX_NAME_LENGTH)


def clean_word(text: str, dictionary: Dictionary) -> str:
    """A word as the score sheet spells it. Any visible text will do: the solver judges it."""
    return _plain_text(spell_word(text, spelling_of(dictionary)), "word", MAX_WORD_LETTERS)


def name_key(name: str) -> str:
    """What two names share if players could not tell them apart."""
    return " ".join(unicodedata.normalize("NFKC", _as_seen(name)).casefold().split())


def _plain_text(text: str, what: str, limit: int) -> str:
    text = " ".join(text.split())
    if len(text) > limit:
        raise refusal("bad_text", f"{what}_too_long", most=limit)
    categories = [unicodedata.category(c) for c in _as_seen(text)]
    if all(category[0] in "MZ" or category in ("Cc", "Cf") for category in categories):
        raise refusal("bad_text", f"{what}_unseen")
    if "Cc" in categories or "Cf" in categories:
        raise refusal("bad_text", f"{what}_controls")
    return text


def _as_seen(text: str) -> str:
    return _GAPS.sub(" ", _UNSEEN.sub("", text))

"""Unicode, put into the form that the core reads: it knows only the letters of ASCII."""

import re

from boggle._language.spelling import Spelling, is_tile_letter

_BEYOND_ASCII = "(?:[A-Za-z](?=[\u0300-\u036f])|[^\x00-\x7f])+"


def lowered(text: str, spelling: Spelling) -> str:
    """Return text in NFC, with no capitals but those of ASCII, whose case the core looks at."""
    if not spelling.lowers_ascii_plainly:
        return spelling.lower(text)
    if text.isascii():
        return text
    if re.search("[A-Z]", text) and re.search("[a-z]", text):
        return re.sub(_BEYOND_ASCII, lambda found: spelling.lower(found[0]), text)
    return spelling.lower(text)


def beyond_ascii(text: str) -> list[str]:
    """List the distinct characters of a text that the core must be told about."""
    return [] if text.isascii() else [each for each in set(text) if not each.isascii()]


def non_letters(characters: list[str]) -> list[int]:
    return [ord(character) for character in characters if not is_tile_letter(character)]

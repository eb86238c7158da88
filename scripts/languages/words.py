"""A language's words: its source's entries, corrected by the labelled lists."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from inflections import Inflections, plain
from labels import expanded, listed
from sources import SOURCES

from boggle._language.languages import vowels_of
from boggle._language.spelling import spelling_for

_ROMAN_NUMERAL = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
# `hmmm` and `aaa`, but not `créée` or `Schifffahrt`.
_NOISE = re.compile(r".?(.)\1\1+.?")


class Entries(NamedTuple):
    """All in `plain` spelling, since an accent may be all that makes a word innocent."""

    words: set[str]
    offensive: set[str]
    unfit_for_kids: set[str]


def sort_entries(language: str, source: Iterable[str], inflections: Inflections) -> Entries:
    forms = inflections.forms
    words = {plain(entry) for entry in source if entry.islower() and not _NOISE.fullmatch(entry)}
    words -= {plain(entry) for entry in listed("left_out", language) if entry.islower()}
    words |= expanded("added", language, forms, words)
    offensive = expanded("offensive", language, forms, words)
    unfit = expanded("unfit_for_kids", language, forms, words)
    return Entries(words - offensive, offensive, unfit)


def spelt(language: str, entries: Iterable[str]) -> set[str]:
    """Respell entries for play, less those with other letters, with no vowel, or of numerals."""
    source = SOURCES[language]
    text = spelling_for(language).spell("\n".join(entries))
    words = set(re.findall(f"(?m)^(?=.*[{vowels_of(language)}y])[{source.alphabet}]{{2,}}$", text))
    return words - (set(filter(_ROMAN_NUMERAL.fullmatch, words)) - set(source.no_numerals.split()))

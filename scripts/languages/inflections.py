"""Which of a language's words are forms of one another, and which are spelt like names."""

from collections import defaultdict
from typing import NamedTuple

import hunspell
from sources import ITALIAN_PHRASES, SOURCES


class Inflections(NamedTuple):
    """All in `plain` spelling."""

    forms: dict[str, set[str]]  # By lemma.
    names: set[str]


def plain(text: str) -> str:
    """Return text as sources and wordfreq can agree on it: with its accents, but no ligature."""
    return text.casefold().replace("ĳ", "ij").replace("œ", "oe").replace("ё", "е")


def inflections_of(language: str) -> Inflections:
    forms, names = defaultdict(set), set()
    skipped_flags = ITALIAN_PHRASES if language == "italian" else ""
    for name in SOURCES[language].inflections.values():
        for stem in hunspell.stems(name, skipped_flags, depth=2):
            its_forms = set(plain("\n".join(stem.forms)).splitlines())
            if stem.text.islower() or (language == "german" and stem.text.istitle()):
                forms[plain(stem.lemma)] |= its_forms
            else:
                names |= its_forms
    return Inflections(dict(forms), names)

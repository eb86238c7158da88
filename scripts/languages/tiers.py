"""Sort a language's words by how many people know them, from wordfreq's frequencies.

A frequency counts every use of a spelling: as a name, in English, or as an abbreviation. So where
another such use is likely, a word is only as common as its other forms bear out, unless `known/`
vouches for it. A rare form of a common word, on the other hand, is known too.
"""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

import wordfreq
from inflections import Inflections, plain
from labels import expanded
from sources import SOURCES

# The least Zipf frequency of tiers 1 to 4. That of 3 is one word in a million, and 4 is ten.
LEAST_ZIPF = (4.5, 3.7, 2.9, 1.5)
LAST_TIER = len(LEAST_ZIPF) + 1
# Forms that add up to this make tier 3 of those that reach tier 4, and tier 4 of the rest.
_COMMON_LEMMA_ZIPF = 3.2
# Of a family this small, people know every form.
_FEW_FORMS = 8
# How much commoner a doubted word may be than its trusted forms.
_LEAD_OVER_OTHER_FORMS = 0.6
# A word is doubted if it is this much commoner in English, or hardly rarer in far languages.
_LEAD_IN_ENGLISH = 0.7
_LEAD_OVER_FAR_LANGUAGES = 0.7
# A name has no plural, so a word with this many forms in use is not one.
_TOO_MANY_FORMS_FOR_NAMES = 7
_FAR_LANGUAGES = ("cs", "fi", "hu", "id", "tr")
# Shorter words are so often abbreviations that all are doubted, but for the commonest.
_SHORTEST_TRUSTED = 4
_ZIPF_BEYOND_DOUBT = 5.2


@cache
def zipf_frequencies(code: str) -> Counter[str]:
    """Return them by `plain` spelling, with 0 for a word that wordfreq never met."""
    shares: Counter[str] = Counter()
    for word, share in wordfreq.get_frequency_dict(code).items():
        shares[plain(word)] += share
    return Counter({word: round(math.log10(share) + 9, 2) for word, share in shares.items()})


def tiers_of(language: str, words: set[str], inflections: Inflections) -> dict[str, int]:
    """Return the tier of each word that is not of the last."""
    zipf = zipf_frequencies(SOURCES[language].code)
    met = words.intersection(zipf)
    families = [forms & words for forms in inflections.forms.values() if not met.isdisjoint(forms)]
    known = expanded("known", language, inflections.forms, words)
    rare = expanded("rare", language, inflections.forms, words) & words
    names = inflections.names.difference(
        *(
            forms
            for forms in families
            if sum(zipf[w] > 2 for w in forms) >= _TOO_MANY_FORMS_FOR_NAMES
        )
    )
    doubted = {word for word in met - known if _is_doubted(word, zipf, names)}
    earned = {word: zipf[word] for word in met - doubted - rare}

    for forms, its_zipf in zip(families, _lemma_frequencies(families, earned), strict=True):
        for word in forms - rare:
            claim = min(zipf[word], its_zipf + _LEAD_OVER_OTHER_FORMS) if its_zipf else 0
            if its_zipf >= _COMMON_LEMMA_ZIPF:
                is_used = zipf[word] >= LEAST_ZIPF[3] or len(forms) <= _FEW_FORMS
                claim = max(claim, LEAST_ZIPF[2 if is_used else 3])
            earned[word] = max(earned.get(word, 0), claim)
    for word in (known & words) - rare:
        earned[word] = max(earned.get(word, 0), LEAST_ZIPF[2])
    for word in doubted | rare:
        earned[word] = max(earned.get(word, 0), min(zipf[word], LEAST_ZIPF[3]))
    tiers = {word: 1 + sum(its < least for least in LEAST_ZIPF) for word, its in earned.items()}
    return {word: tier for word, tier in tiers.items() if tier < LAST_TIER}


def _is_doubted(word: str, zipf: Counter[str], names: set[str]) -> bool:
    own = zipf[word]
    if zipf_frequencies("en")[word] > own + _LEAD_IN_ENGLISH:
        return True
    abroad = statistics.median(zipf_frequencies(code)[word] for code in _FAR_LANGUAGES)
    return own < _ZIPF_BEYOND_DOUBT and (
        word in names
        or len(word) < _SHORTEST_TRUSTED
        or abroad > max(0, own - _LEAD_OVER_FAR_LANGUAGES)
    )


def _lemma_frequencies(families: list[set[str]], trusted: Mapping[str, float]) -> list[float]:
    """Go by the forms that a family shares with no commoner one, lest it borrow their use."""
    owners: dict[str, int] = {}
    sharers = Counter(word for forms in families for word in forms if word in trusted)

    def best(forms: set[str]) -> float:
        return max((trusted[word] for word in forms if sharers[word] == 1), default=0)

    own = list(map(best, families))
    for number in sorted(range(len(families)), key=own.__getitem__):
        owners.update(dict.fromkeys(filter(trusted.__contains__, families[number]), number))
    return [
        _total(trusted[word] for word in forms if owners.get(word) == number)
        for number, forms in enumerate(families)
    ]


def _total(zipf: Iterable[float]) -> float:
    return round(math.log10(math.fsum(10**each for each in zipf) or 1), 2)

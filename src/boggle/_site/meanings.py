"""WordNet cut into small files, of which a page fetches one or two for a word."""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from threading import Lock
from typing import Any

from boggle._site.wordnet import PARTS_OF_SPEECH, WordNet
from boggle._words.short_lists import rude_words

PIECES = 509
_SENSES_SHOWN = 3
# A sense is unfit for children if it has a rude word, or one of these phrases.
_ADULT_SUBJECT = re.compile(
    r"street names?|slang terms?|illegal drug|narcotic|intercourse|lascivi|lewd|mistress|promiscu"
    r"|effemina|seduc|expletives|moral looseness|passions of the body|illegitimate offspring"
    r"|reproductive gland|that you sit on|excretory product|bowel movement|deranged"
)
# Words that a board for children avoids, but that definitions use innocently.
_INNOCENT_USE = re.compile(
    r"\b(arous\w+|breast(ed)?|horny|hump\w*|hoe\w*|erectile|booty|retards?|welsh|urine|jews"
    r"|perverts|mutilation|(either|both|the|of) sex(es)?(?! (organ|gland|act|hormone))"
    r"|the cry of an? \w+)\b"
)


def meaning_files(wordnet: WordNet) -> dict[str, Callable[[], bytes]]:
    """How to get each file, by its name. WordNet is read when the first is asked for."""
    pieces, lock = cache(partial(_make_pieces, wordnet)), Lock()

    def piece(number: int) -> bytes:
        with lock:
            return pieces()[number]

    files: dict[str, Callable[[], bytes]] = {f"{n}.json": partial(piece, n) for n in range(PIECES)}
    return {**files, "LICENSE.txt": lambda: wordnet.licence().encode()}


def _make_pieces(wordnet: WordNet) -> list[bytes]:
    """Each piece is `{"definitions", "for_kids" or "irregular": {word: {part of speech: [text]}}}`.

    `for_kids` has only the definitions that differ.
    """
    kinds = "definitions", "for_kids", "irregular"
    pieces: list[dict[str, Any]] = [
        {kind: defaultdict(dict) for kind in kinds} for _ in range(PIECES)
    ]
    is_fit = cache(partial(_is_fit, rude=set(rude_words())))  # Synonyms share their senses.
    for part in PARTS_OF_SPEECH:
        for word, senses in wordnet.senses(part):
            fit = [sense for sense in senses if is_fit(sense)][:_SENSES_SHOWN]
            # The fit senses come first, since children play with the other dictionaries too.
            shown = sorted(senses[:_SENSES_SHOWN], key=fit.__contains__, reverse=True)
            piece = pieces[_piece_of(word)]
            if shown:
                piece["definitions"][word][part] = shown
            if fit != shown:
                piece["for_kids"][word][part] = fit
        for form, words in wordnet.irregular_forms(part):
            pieces[_piece_of(form)]["irregular"][form].setdefault(part, []).extend(words)
    return [json.dumps(piece, separators=(",", ":")).encode() for piece in pieces]


def _is_fit(sense: str, rude: set[str]) -> bool:
    text = _INNOCENT_USE.sub("", sense.lower())
    return rude.isdisjoint(re.findall("[a-z]+", text)) and not _ADULT_SUBJECT.search(text)


def _piece_of(word: str) -> int:
    """Go by the first letters, which most of a word's forms share. `ui/meanings.js` must agree."""
    return int(word[:4], 36) % PIECES

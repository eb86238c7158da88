"""WordNet cut into small files, of which a page fetches one or two for a word."""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from threading import Lock
from typing import Any

from boggle._site.wordnet import PARTS, Sense, WordNet
from boggle._words.classroom import rude_words

PIECES = 509
_SENSES_SHOWN = 3
# What gives away a sense that is not for a classroom, beside the rude words themselves.
_ADULT_SUBJECT = re.compile(
    r"street names?|slang terms?|illegal drug|narcotic|intercourse|lascivi|lewd|mistress|promiscu"
    r"|effemina|seduc"
)


def meaning_files(wordnet: WordNet) -> dict[str, Callable[[], bytes]]:
    """How to get each file, by its name. WordNet is read when the first is asked for."""
    pieces, lock = cache(partial(_cut, wordnet)), Lock()

    def piece(number: int) -> bytes:
        with lock:
            return pieces()[number]

    files: dict[str, Callable[[], bytes]] = {f"{n}.json": partial(piece, n) for n in range(PIECES)}
    return {**files, "LICENSE.txt": lambda: wordnet.licence().encode()}


def _cut(wordnet: WordNet) -> list[bytes]:
    """Each piece is `{"definitions", "for_kids" or "irregular": {word: {part of speech: [text]}}}`.

    `for_kids` has only the definitions that differ.
    """
    kinds = "definitions", "for_kids", "irregular"
    pieces: list[dict[str, Any]] = [
        {kind: defaultdict(dict) for kind in kinds} for _ in range(PIECES)
    ]
    rude = set(rude_words())
    for part in PARTS:
        for word, senses in wordnet.senses(part):
            shown = [sense.definition for sense in senses][:_SENSES_SHOWN]
            fit = [sense.definition for sense in senses if _is_fit(sense, rude)][:_SENSES_SHOWN]
            piece = pieces[_piece_of(word)]
            if shown:
                piece["definitions"][word][part] = shown
            if fit != shown:
                piece["for_kids"][word][part] = fit
        for form, words in wordnet.irregular_forms(part):
            pieces[_piece_of(form)]["irregular"][form].setdefault(part, []).extend(words)
    return [json.dumps(piece, separators=(",", ":")).encode() for piece in pieces]


def _is_fit(sense: Sense, rude: set[str]) -> bool:
    """One rude synonym may be innocent in this sense, as `cock` is beside `rooster`."""
    text = sense.definition.lower()
    is_clean = rude.isdisjoint(re.findall("[a-z]+", text)) and not _ADULT_SUBJECT.search(text)
    return is_clean and len(rude.intersection(sense.synonyms)) < 2


def _piece_of(word: str) -> int:
    """By its first letters, which most of a word's forms share. `ui/meanings.js` must agree."""
    return int(word[:4], 36) % PIECES

"""Saved dictionaries. The core has their format (cpp/words/image.hpp) but no zlib."""

import zlib

from boggle import _core
from boggle._base.errors import DictionaryError
from boggle._language.languages import language_names
from boggle._language.spelling import Spelling, spelling_for

# The largest dictionary fits.
MAX_IMAGE_BYTES = 250_000_000
TIERS = bytes(range(1, 6))


def pack_image(words: _core.Dictionary, spelling: Spelling, tiers: bytes, effort: int = 9) -> bytes:
    """The tiers, if there are any, are deflated already."""
    contents = _core.image_contents(words, spelling.language or "", spelling.fold_accents)
    return _core.seal_image(zlib.compress(contents, effort), len(contents), tiers)


def unpack_image(image: bytes, name: str) -> tuple[_core.Dictionary, Spelling, bytes]:
    """The tiers stay deflated, for `unpack_tiers`."""
    try:
        stream, size, tiers = _core.open_image(image)
        words, language, fold_accents = _core.read_image_contents(_inflated(stream, size))
        if language not in ("", "english") and language not in language_names():
            raise DictionaryError(f"is spelt as {language!r}, which this version does not know")
        spelling = spelling_for(language or None, fold_accents)
        if not all(map(spelling.is_letter, words.letters())):
            raise DictionaryError("is damaged: its words hold what is not a letter")
    except DictionaryError as error:
        raise DictionaryError(f"{name} {error}") from None
    return words, spelling, tiers


def unpack_tiers(stream: bytes, word_count: int) -> bytes:
    try:
        tiers = _inflated(stream, word_count)
        if tiers.translate(None, TIERS):
            raise DictionaryError("is damaged: it has a tier that is not 1 to 5")
    except DictionaryError as error:
        raise DictionaryError(f"the dictionary's list of tiers {error}") from None
    return tiers


def _inflated(stream: bytes, size: int) -> bytes:
    inflater = zlib.decompressobj()
    try:
        contents = inflater.decompress(stream, size + 1)
    except zlib.error:
        contents = b""
    if len(contents) != size or not inflater.eof or inflater.unused_data:
        raise DictionaryError("is damaged: its contents do not unpack")
    return contents

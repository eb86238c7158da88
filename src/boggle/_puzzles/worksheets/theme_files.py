"""A file of words to hide in boards."""

import os
import re
import warnings

from boggle._base.errors import BoggleWarning, DictionaryError
from boggle._base.files import read_text
from boggle._play.written_lists import split_words
from boggle._puzzles.finding.given_words import is_word, read_words
from boggle._words.dictionary import Dictionary

_MOST_BYTES = 10_000_000
_TABLES = (".csv", ".tsv", ".json")
# In a list with clues, half of the fields are phrases.
_LEAST_SHARE_OF_WORDS = 2 / 3


def read_theme(path: str, spelt_as: Dictionary) -> list[str]:
    """Read words split by commas, or the file that is named: a word file, or a typed list."""
    given = [word.strip() for word in path.strip(", ").split(",")]
    if not os.path.exists(path) and all(is_word(word, spelt_as) for word in given):
        return read_words(given, "--theme", spelt_as)
    language, fold_accents = spelt_as.language, spelt_as.fold_accents
    lines = _typed_lines(path)
    if entries := _entries_in_rows(lines, spelt_as):
        words = Dictionary(entries, language=language, fold_accents=fold_accents)
    else:
        # With nothing to set a definition apart, "polar bear" is a phrase.
        is_bare = len(lines) > 1 and all(is_word(line.replace(" ", ""), spelt_as) for line in lines)
        words = Dictionary.from_file(
            path,
            language=language,
            fold_accents=fold_accents,
            keep_capitalized=True,
            definitions=False if is_bare else None,
        )
    if skipped := sum(words.skipped.values()):
        message = f"{path}: skipped {skipped:,} of its entries, which are not one word of letters"
        warnings.warn(message, BoggleWarning, stacklevel=1)
    return list(words)


def _typed_lines(path: str) -> list[str]:
    """Return the lines but for comments and headings, or none for a table or a pipe."""
    if path.lower().endswith(_TABLES) or not os.path.isfile(path):
        return []
    lines = read_text(path, DictionaryError, max_bytes=_MOST_BYTES).splitlines()
    return [line for line in map(str.strip, lines) if not re.match("#|.*:$|$", line)]


def _entries_in_rows(lines: list[str], spelt_as: Dictionary) -> list[str]:
    """Split lines such as `snow, sled`, of which a word file would give only the first word."""
    fields = (field for line in lines for field in re.split("[,;\t]", line))
    entries = list(filter(None, (" ".join(split_words(field)) for field in fields)))
    words = sum(is_word(entry, spelt_as) for entry in entries)
    is_list = len(entries) > len(lines) and words > _LEAST_SHARE_OF_WORDS * len(entries)
    return entries if is_list else []

"""`--theme`: words to hide in boards, or a file of them."""

import os

from boggle._puzzles.finding.given_words import is_word, read_words
from boggle._words.dictionary import Dictionary


def read_theme(path: str, spelt_as: Dictionary, encoding: str | None) -> tuple[list[str], int]:
    """Read words split by commas, or the word file that is named. Count what it skipped too."""
    given = [word.strip() for word in path.strip(", ").split(",")]
    if not os.path.exists(path) and all(is_word(word, spelt_as) for word in given):
        return read_words(given, "--theme", spelt_as), 0
    words = Dictionary.from_file(
        path,
        language=spelt_as.language,
        fold_accents=spelt_as.fold_accents,
        keep_capitalized=True,
        definitions=False,
        encoding=encoding,
    )
    return list(words), sum(words.skipped.values())

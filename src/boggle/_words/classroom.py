"""The words that a teacher would not print."""

from boggle._words.builtins import language_path, languages
from boggle._words.dictionary import Dictionary


def rude_words(language: str = "english") -> Dictionary:
    """Return a language's rude words, whichever of its lists has them."""
    return Dictionary.from_file(language_path(language, "unfit_for_kids.dawg"))


def unfit_for_kids(language: str | None = None) -> set[str]:
    """Return what a language's `kids` leaves out: its rude words, and rare spellings.

    A language with no built-in words is held to the English list.
    """
    if language is None or language not in languages():
        language = "english"
    common, kids = (Dictionary.builtin(name, language=language) for name in ("common", "kids"))
    return {*rude_words(language), *common}.difference(kids)

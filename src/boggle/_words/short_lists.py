"""What `common` and `kids` say of other lists: the words that people know, and the rude ones."""

from boggle._words.builtins import language_path, languages, name_in
from boggle._words.dictionary import Dictionary


def common_list_for(words: Dictionary) -> str | None:
    """Name the `common` of a dictionary's language, if it holds enough of those words to use it."""
    if (words.language or "english") not in languages():
        return None
    common = Dictionary.builtin(name := name_in(words.language, "common"))
    return name if 2 * sum(word in words for word in common) > len(common) else None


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

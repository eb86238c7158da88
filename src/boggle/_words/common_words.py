"""Where it makes sense to mark the words that most players know."""

from boggle._words.builtins import languages, name_in
from boggle._words.dictionary import Dictionary


def common_list_for(words: Dictionary) -> str | None:
    """Name the `common` of a dictionary's language, if it holds enough of those words to use it."""
    if (words.language or "english") not in languages():
        return None
    common = Dictionary.builtin(name := name_in(words.language, "common"))
    return name if 2 * sum(word in words for word in common) > len(common) else None

"""The names of the built-in dictionaries, and where their files are.

A language's full list has the language's name. Its others are `german_common` and `german_kids`,
or in English just `common` and `kids`.
"""

import os
from functools import cache

from boggle._base.arguments import as_str
from boggle._base.data import data_path
from boggle._base.errors import DictionaryError, quoted
from boggle._base.importing import importing
from boggle._language.languages import facts_of, has_words, language_names
from boggle._language.spelling import Spelling, spelling_for

ENGLISH_LISTS = ("english", "common", "kids")
_SHORT_LISTS = ENGLISH_LISTS[1:]
_HOW_TO_INSTALL = "run `pip install ./languages` in a checkout of boggle-engine"


def languages() -> list[str]:
    """List the languages whose words are installed, `english` first.

    >>> languages()[0]
    'english'
    """
    return ["english", *(name for name in language_names() if _installed_folder(name))]


def name_in(language: str | None, name: str) -> str:
    """Return the name of a language's own `common` or `kids`. Any other name stays as it is."""
    return (
        f"{language}_{name}" if name in _SHORT_LISTS and language not in (None, "english") else name
    )


def lists_of(language: str) -> list[str]:
    """Name a language's full list, its `common` and its `kids`."""
    return [language, *(name_in(language, name) for name in _SHORT_LISTS)]


def builtin_names() -> list[str]:
    """List the built-in dictionaries that are installed."""
    return [name for language in languages() for name in lists_of(language)]


def language_of(name: str) -> str | None:
    """Return the language of a name like a built-in's, even one that has no words."""
    if name in ENGLISH_LISTS:
        return "english"
    language = name.partition("_")[0]
    return language if language in language_names() and name in lists_of(language) else None


def is_builtin(name: str) -> bool:
    """Say whether a name is that of a built-in dictionary, installed or not."""
    return name in ENGLISH_LISTS or has_words(language_of(name) or "")


@cache
def builtin_spelling(name: str) -> Spelling:
    return spelling_for(language_of(name))


def builtin_path(name: str, language: str | None = None) -> str:
    """Return the file of a built-in dictionary, or raise an error that says how to get it."""
    if language is not None:
        facts_of(language)  # It refuses what is not a language.
    name = name_in(language, as_str(name, "the name of a built-in dictionary"))
    if (owner := language_of(name)) is None:
        raise DictionaryError(
            f"{quoted(name)} is not the name of a built-in dictionary: choose from {choices()}"
        )
    if language not in (None, owner):
        raise DictionaryError(
            f"{quoted(name)} is no list of {language}: choose {language}, common or kids"
        )
    stem = name if owner == "english" else name.partition("_")[2] or "words"
    return language_path(owner, f"{stem}.dawg")


def choices() -> str:
    """Name the built-ins, for a message."""
    others = languages()[1:]
    names = ", ".join([*ENGLISH_LISTS, *others])
    return f"{names}, or one like {name_in(others[0], 'kids')}" if others else names


def language_path(language: str, file_name: str) -> str:
    """Return one of a language's files, or raise an error that says how to get it."""
    if language == "english":
        return data_path(file_name)
    if not has_words(language):
        raise DictionaryError(
            f"{language} has a spelling but no built-in words: give a word file as the dictionary,"
            f" with {language} as its language"
        )
    if folder := _installed_folder(language):
        return os.path.join(folder, file_name)
    raise DictionaryError(f"the {language} words are not installed: {_HOW_TO_INSTALL}")


def _installed_folder(language: str) -> str | None:
    """An install without tiers is an earlier one, whose words still hold slurs."""
    with importing:
        from importlib.util import find_spec

        package = find_spec("boggle_languages")
    folders = (package and package.submodule_search_locations) or []
    own = (os.path.join(folder, language) for folder in folders)
    return next((each for each in own if os.path.isfile(os.path.join(each, "tiers.zlib"))), None)

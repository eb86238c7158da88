"""The names of the built-in dictionaries, and where their files are."""

import os
from functools import cache

from boggle._base.arguments import as_str
from boggle._base.data import data_path
from boggle._base.errors import DictionaryError, quoted
from boggle._base.importing import importing
from boggle._language.languages import has_words, language_names
from boggle._language.spelling import Spelling, spelling_for

ENGLISH_LISTS = ("english", "common", "kids")
_HOW_TO_INSTALL = "run `pip install ./languages` in a checkout of boggle-engine"


def languages() -> list[str]:
    """List the languages whose words are installed, `english` first.

    >>> languages()[0]
    'english'
    """
    return ["english", *filter(_installed_path, language_names())]


def builtin_names() -> list[str]:
    """List the built-in dictionaries that are installed."""
    return [*ENGLISH_LISTS, *languages()[1:]]


def is_builtin(name: str) -> bool:
    """Say whether a name is that of a built-in dictionary, installed or not."""
    return name in ENGLISH_LISTS or has_words(name)


@cache
def builtin_spelling(name: str) -> Spelling:
    return spelling_for("english" if name in ENGLISH_LISTS else name)


def builtin_path(name: str) -> str:
    """Return the file of a built-in dictionary, or raise an error that says how to get it."""
    if as_str(name, "the name of a built-in dictionary") in ENGLISH_LISTS:
        return data_path(f"{name}.dawg")
    if has_words(name):
        if path := _installed_path(name):
            return path
        raise DictionaryError(f"the {name} words are not installed: {_HOW_TO_INSTALL}")
    if name in language_names():
        raise DictionaryError(
            f"{name} has a spelling but no built-in words: give a word file as the dictionary,"
            f" with {name} as its language"
        )
    raise DictionaryError(
        f"{quoted(name)} is not the name of a built-in dictionary:"
        f" choose from {', '.join(builtin_names())}"
    )


def _installed_path(language: str) -> str | None:
    with importing:
        from importlib.util import find_spec

        package = find_spec("boggle_languages")
    folders = (package and package.submodule_search_locations) or []
    paths = (os.path.join(folder, language, "words.dawg") for folder in folders)
    return next(filter(os.path.isfile, paths), None)

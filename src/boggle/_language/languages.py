"""What `_data/languages.json` says of each language. docs/languages.md explains its fields."""

from collections.abc import Mapping
from typing import Any

from boggle._base.arguments import look_up
from boggle._base.data import json_data
from boggle._base.errors import BoggleError, DictionaryError


def language_names() -> list[str]:
    """List every language that has a spelling, whether or not it has words."""
    return list(_languages())


def facts_of(language: str, error: type[BoggleError] = DictionaryError) -> Mapping[str, Any]:
    return look_up(_languages(), language, "a language", error)


def has_words(language: str) -> bool:
    """Say whether a name is that of a language with words and dice, installed or not."""
    return language in _languages() and bool(facts_of(language).get("has_words"))


def vowels_of(language: str | None) -> str:
    return str(facts_of(language or "english")["vowels"])


def code_pages_of(language: str | None) -> list[str]:
    """List the encoding in which Windows saves a language, if one is named."""
    return [facts_of(language).get("code_page", "cp1252")] if language else []


def is_sign(character: str) -> bool:
    """Say whether any language counts a character as a letter although Unicode does not."""
    return any(character in facts.get("signs", "") for facts in _languages().values())


def _languages() -> Mapping[str, Mapping[str, Any]]:
    languages: Mapping[str, Mapping[str, Any]] = json_data("languages.json")
    return languages

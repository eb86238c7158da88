"""The catalogue of what players read, which the pages, the rooms and the worksheets share."""

import os

from boggle._base.data import data_path, json_data
from boggle._language.languages import facts_of


def locales() -> list[str]:
    """List the codes of the languages that have a catalogue."""
    return sorted(name.removesuffix(".json") for name in os.listdir(data_path("messages")))


def locale_of(language: str | None) -> str:
    """Return a language's code if it has a catalogue, and else that of English."""
    code: str = facts_of(language or "english")["code"]
    return code if code in locales() else "en"


def catalogue(locale: str) -> dict[str, str]:
    messages: dict[str, str] = json_data(f"messages/{locale}.json")
    return messages


def message(locale: str, key: str, /, **values: object) -> str:
    """Fill in a message. It must have one form: only the pages choose among plurals.

    >>> message("en", "refusal.list_full", most=2000)
    'A list holds at most 2,000 words a round.'
    """
    if locale == "en":
        values = {n: f"{v:,}" if isinstance(v, int) else v for n, v in values.items()}
    return catalogue(locale)[key].format_map(values)

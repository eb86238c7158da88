"""This folder's model-labelled lists. docs/languages.md says how they are written."""

import re
from collections.abc import Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent


def listed(kind: str, language: str) -> set[str]:
    """Return the entries of a list, if the language has one of that kind."""
    path = HERE / kind / f"{language}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def expanded(kind: str, language: str, forms: Mapping[str, set[str]], words: set[str]) -> set[str]:
    """Return all that a list's entries stand for. Its patterns choose among `words`."""
    entries = listed(kind, language)
    spared = {entry[1:] for entry in entries if entry.startswith("-")}
    named = {entry for entry in entries if not entry.startswith("-")}
    return _meant(named, forms, words) - _meant(spared, forms, words)


def _meant(entries: set[str], forms: Mapping[str, set[str]], words: set[str]) -> set[str]:
    patterns = {entry for entry in entries if "*" in entry}
    found = set()
    for entry in entries - patterns:
        found |= {entry[1:]} if entry.startswith("=") else {entry, *forms.get(entry, ())}
    if patterns:
        found.update(filter(re.compile("|".join(patterns).replace("*", ".*")).fullmatch, words))
    return found

"""This folder's model-labelled lists, one for each language. No native speaker has checked them.

added/           everyday words that the source lacks
left_out/        the source's entries that are no words
kept/            stems that would be taken for names or abbreviations
offensive/       what no list holds
unfit_for_kids/  what `kids` leaves out as well
known/, rare/    words that the frequencies make too rare, or too common

`left_out/` and `kept/` name single entries. In the others, `chat` stands for all the forms that the
language's Hunspell rules give it, `=chat` for that form alone, and `chat*` for every word that
starts so. A `-` before any of these spares it.
"""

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

"""Reading WordNet's database, in the format of its manual page `wndb(5)`."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from boggle._base.errors import DictionaryError

PARTS_OF_SPEECH = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}

_USUAL_FOLDERS = ("/usr/share/wordnet", "/usr/share/wordnet-3.0/dict", "/usr/local/WordNet-3.0")
_FILES = [
    name for p in PARTS_OF_SPEECH.values() for name in (f"index.{p}", f"data.{p}", f"{p}.exc")
]
_PLAIN_WORD = re.compile("[a-z]+")
# A sense is marked by a pointer to the entry for such a usage, or by the words of its definition.
_RUDE_USAGES = {"disparagement", "ethnic_slur", "obscenity"}
_RUDE_LABEL = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting|contemptuous)"
    r"( \w+)? (terms?|names?|words?|slang|reference)\b|ethnic slur"
)


class _Sense(NamedTuple):
    definition: str
    synonyms: list[str]


class WordNet:
    """A folder of WordNet's files. Only words of plain letters are read: no board has another."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "dict" if (folder / "dict").is_dir() else folder
        if missing := [name for name in _FILES if not (self._folder / name).is_file()]:
            raise DictionaryError(
                f"{folder} is not WordNet's database: it has no {missing[0]};"
                " Debian's wordnet-base puts one in /usr/share/wordnet"
            )

    @staticmethod
    def installed() -> "WordNet | None":
        """The database that WordNet's own `WNSEARCHDIR` names, or else one in a usual place."""
        named = os.environ.get("WNSEARCHDIR")
        for folder in [named] if named else _USUAL_FOLDERS:
            try:
                return WordNet(Path(folder))
            except DictionaryError:
                continue
        return None

    def licence(self) -> str:
        """The notice that must go with every copy, which heads each file on numbered lines."""
        lines = (line.strip() for line in self._lines("index.adv") if line.startswith(" "))
        return "".join(line.partition(" ")[2] + "\n" for line in lines)

    def senses(self, part: str) -> Iterator[tuple[str, list[str]]]:
        """Each word of a part of speech with its senses, the most used first.

        Slurs, obscenities, names and abbreviations are left out.
        """
        data, index = f"data.{PARTS_OF_SPEECH[part]}", f"index.{PARTS_OF_SPEECH[part]}"
        # An entry's key is its offset in bytes, but seeking fails in a copy with other line ends.
        entries = {line[:8]: line for line in self._lines(data)}
        rude_pointers = self._rude_pointers
        for number, line in enumerate(self._lines(index), 1):
            if not _PLAIN_WORD.fullmatch(word := line.partition(" ")[0]):
                continue
            fields = line.split()
            try:
                its_entries = [entries[key] for key in fields[-int(fields[2]) :]]
                senses = [
                    _sense(entry)
                    for entry in its_entries
                    if not any(p in entry for p in rude_pointers)
                ]
            except (IndexError, KeyError, ValueError):
                raise DictionaryError(
                    f"{self._folder / index}, line {number}: {data} has no entry for {word!r};"
                    " one of them is cut or altered"
                ) from None
            yield word, [sense.definition for sense in senses if _is_plain_sense_of(word, sense)]

    @cached_property
    def _rude_pointers(self) -> list[str]:
        entries = (line.split(maxsplit=5) for line in self._lines("data.noun"))
        return [f";u {entry[0]} n" for entry in entries if _RUDE_USAGES.intersection(entry[4:5])]

    def irregular_forms(self, part: str) -> Iterator[tuple[str, list[str]]]:
        """Each form that no ending explains, such as `geese`, with the words that it comes from."""
        for line in self._lines(f"{PARTS_OF_SPEECH[part]}.exc"):
            form, _, words = line.partition(" ")
            if _PLAIN_WORD.fullmatch(form):
                yield form, list(filter(_PLAIN_WORD.fullmatch, words.split()))

    def _lines(self, name: str) -> list[str]:
        return (self._folder / name).read_text("utf-8-sig", errors="replace").splitlines()


def _sense(entry: str) -> _Sense:
    head, _, gloss = entry.partition("|")
    _, _, _, count, *rest = head.split()
    # An adjective may end in where it stands, as `alone(p)` does.
    synonyms = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
    return _Sense(re.split(r'[;:]\s*"', gloss, maxsplit=1)[0].strip(" ;"), synonyms)


def _is_plain_sense_of(word: str, sense: _Sense) -> bool:
    """A name has a capital, and so has an abbreviation, unless it is a synonym's initials."""
    initials = ("".join(re.findall("(?:^|[_-])(.)", other)) for other in sense.synonyms)
    return (
        word in sense.synonyms and word not in initials and not _RUDE_LABEL.search(sense.definition)
    )

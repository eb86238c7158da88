"""Expand a Hunspell dictionary's stems by its own affix rules.

Hunspell's `unmunch` misreads UTF-8, and writes out forms that are only parts of compounds.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/hunspell")


class Stem(NamedTuple):
    text: str
    flags: Sequence[str]
    forms: list[str]
    # What it is an irregular form of, where the dictionary says, or else its own text.
    lemma: str


class _Affixes:
    """The suffixes of an `.aff` file, but for those that join another word with a hyphen."""

    def __init__(self, path: Path) -> None:
        content = path.read_bytes()
        self.encoding = re.findall(rb"SET (\S+)", content)[0].decode()
        self._marks: dict[str, str] = {}
        # By flag, and then by what a suffix cuts off and how the stem must end.
        self._suffixes: dict[str, dict[tuple[str, re.Pattern[str]], list[tuple[str, list[str]]]]]
        self._suffixes = defaultdict(lambda: defaultdict(list))
        for line in content.decode(self.encoding).splitlines():
            match line.split():
                case ["SFX", flag, cut, added, condition, *_]:
                    suffix, _, flags = added.partition("/")
                    if "-" not in suffix:
                        fitting = cut.strip("0"), re.compile(f"{condition}$")
                        self._suffixes[flag][fitting].append((suffix.strip("0"), self.split(flags)))
                case [key, flag]:
                    self._marks[key] = flag
        self.no_word = {self._marks.get("FORBIDDENWORD"), self._marks.get("ONLYINCOMPOUND")}
        self._unfinished = {*self.no_word, self._marks.get("NEEDAFFIX")}

    def split(self, flags: str) -> list[str]:
        patterns = {"long": "..", "num": "[0-9]+"}
        return re.findall(patterns.get(self._marks.get("FLAG", ""), "."), flags)

    def forms(self, text: str, flags: Sequence[str], depth: int) -> Iterator[str]:
        if self._unfinished.isdisjoint(flags):
            yield text
        for flag in flags if depth else ():
            for (cut, ending), suffixes in self._suffixes[flag].items():
                if text.endswith(cut) and ending.search(text):
                    for suffix, later_flags in suffixes:
                        yield from self.forms(
                            text.removesuffix(cut) + suffix, later_flags, depth - 1
                        )


def stems(name: str, skipped_flags: str = "", depth: int = 1) -> Iterator[Stem]:
    """Yield each entry with its whole words, which have up to `depth` suffixes."""
    affixes = _Affixes(FOLDER / f"{name}.aff")
    skipped = set(skipped_flags)
    for line in (FOLDER / f"{name}.dic").read_text(affixes.encoding).splitlines()[1:]:
        text, _, written = re.split(r"\t| \w\w:", line)[0].strip().partition("/")
        lemma = re.search(r"(?: st:|\[\$)(\w+)", line)
        flags = [flag for flag in affixes.split(written) if flag not in skipped]
        if text[:1].isalpha() and affixes.no_word.isdisjoint(flags):
            forms = list(affixes.forms(text, flags, depth))
            yield Stem(text, flags, forms, lemma[1] if lemma else text)

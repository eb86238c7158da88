"""Make the built-in English dictionaries from Debian's `scowl` package (made with 2020.12.07)."""

import re
import sys
from pathlib import Path

from boggle import Dictionary
from boggle._language.spelling import spelling_for
from boggle._words.dictionary import image_of

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
SOURCE = (
    "The English words are a modified version of SCOWL 2020.12.07. Its source can be had from\n"
    "http://wordlist.aspell.net/ and https://sources.debian.org/src/scowl/\n\n"
)
HERE = Path(__file__).resolve().parent
DATA = HERE.parents[1] / "src" / "boggle" / "_data"

# SCOWL's sizes: each holds the words of the smaller ones, and rarer words.
TINY, SMALL, BASIC, EVERYDAY, SPELLING_CHECKER, LARGE = 10, 20, 35, 40, 60, 80
MAIN_SPELLINGS = ("english", "american", "british", "british_z", "canadian")


def rows(name: str) -> list[list[str]]:
    """Return the words of each line of one of this folder's lists."""
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def listed(name: str) -> set[str]:
    return {word for words in rows(name) for word in words}


def words_up_to(size: int, spellings: tuple[str, ...] = ("*",)) -> set[str]:
    """Return SCOWL's plain words up to a size, with no capital or apostrophe, and ours."""
    entries = (
        entry
        for spelling in spellings
        for file in SCOWL.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= size
        for entry in file.read_text(encoding="utf-8").split()
    )
    folded = map(spelling_for("english").spell, filter(str.islower, entries))
    added = {word for level, *words in rows("added.txt") if int(level) <= size for word in words}
    return {word for word in folded if re.fullmatch("[a-z]+", word)} | added


def word_lists() -> dict[str, set[str]]:
    offensive = listed("offensive.txt")
    unfit = offensive | listed("unfit_for_kids.txt")
    english = words_up_to(LARGE) - offensive - listed("broken.txt")
    # The game shows players the common words that they missed, so only basic rude ones are common.
    common = english & (words_up_to(BASIC) | (words_up_to(EVERYDAY) - unfit))
    common -= listed("rare.txt")
    usual = words_up_to(EVERYDAY, MAIN_SPELLINGS) | listed("everyday_variants.txt")
    kids = (common & usual) - unfit
    return {"english": english, "common": common, "kids": kids, "unfit_for_kids": unfit}


def tiers_of(lists: dict[str, set[str]]) -> dict[str, int]:
    common = lists["common"]
    tiers = dict.fromkeys(lists["english"], 5)
    tiers |= dict.fromkeys(words_up_to(SPELLING_CHECKER), 4)
    tiers |= dict.fromkeys(common, 3)
    tiers |= dict.fromkeys(common & words_up_to(SMALL, MAIN_SPELLINGS), 2)
    return tiers | dict.fromkeys(common & words_up_to(TINY, MAIN_SPELLINGS), 1)


def main(folder: Path) -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package")
    lists = word_lists()
    tiers = tiers_of(lists)
    for name, words in lists.items():
        dictionary = Dictionary(words, language="english")
        its_tiers = () if name == "unfit_for_kids" else map(tiers.__getitem__, dictionary)
        (folder / f"{name}.dawg").write_bytes(image_of(dictionary, its_tiers))
        print(f"{name}: {len(words):,} words")
    notice = SOURCE + SCOWL_COPYRIGHT.read_text(encoding="utf-8")
    (folder / "SCOWL-COPYRIGHT.txt").write_text(notice, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DATA)

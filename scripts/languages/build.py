"""Make the files of `languages/` from Debian's packages and wordfreq: `build.py [LANGUAGE...]`."""

import sys
import zlib
from pathlib import Path

from inflections import inflections_of
from notices import packages_of, tiers_notice, words_notice
from sources import SOURCES
from tiers import LAST_TIER, tiers_of
from words import sort_entries, spelt

from boggle import Dictionary
from boggle._language.spelling import spelling_for
from boggle._words.dictionary import image_of

PACKAGE = Path(__file__).resolve().parents[2] / "languages" / "boggle_languages"
LAST_COMMON_TIER = 3


def files_of(language: str) -> dict[str, bytes]:
    inflections = inflections_of(language)
    entries = sort_entries(language, SOURCES[language].entries(), inflections)
    words = Dictionary(spelt(language, entries.words), language=language)
    of_entries, spell = tiers_of(language, entries.words, inflections), spelling_for(language).spell
    # Where entries differ only in their accents, the commonest comes last and stays.
    tiers = {
        spell(entry): of_entries[entry]
        for entry in sorted(of_entries, key=lambda e: -of_entries[e])
    }
    known = {entry for entry, tier in of_entries.items() if tier <= LAST_COMMON_TIER}
    common = spelt(language, known)
    # Dice have no accents, so a child cannot tell `cágado` from the obscenity.
    kids = spelt(language, known - entries.unfit_for_kids) - spelt(language, entries.offensive)
    rude = spelt(language, entries.offensive | entries.unfit_for_kids) - kids

    def with_tiers(listed: set[str]) -> bytes:
        dictionary = Dictionary(listed, language=language)
        return image_of(dictionary, map(tiers.__getitem__, dictionary))

    print(f"{language}: {len(words):,} words, {len(common):,} common, {len(kids):,} for kids")
    return {
        "words.dawg": image_of(words),
        "tiers.zlib": zlib.compress(bytes(tiers.get(word, LAST_TIER) for word in words), 9),
        "common.dawg": with_tiers(common),
        "kids.dawg": with_tiers(kids),
        "unfit_for_kids.dawg": image_of(Dictionary(rude, language=language)),
        "LICENSE.txt": words_notice(language).encode(),
        "TIERS-LICENSE.txt": tiers_notice(language).encode(),
    }


def main() -> None:
    languages = sys.argv[1:] or list(SOURCES)
    needed = [package for language in languages for package in packages_of(language)]
    if missing := [name for name in needed if not Path("/usr/share/doc", name).is_dir()]:
        raise SystemExit(f"first run: apt-get install {' '.join(missing)}")
    for language in languages:
        (PACKAGE / language).mkdir(exist_ok=True)
        for name, content in files_of(language).items():
            (PACKAGE / language / name).write_bytes(content)


if __name__ == "__main__":
    main()

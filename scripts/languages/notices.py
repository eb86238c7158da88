"""The credits and licences that go with a language's files."""

import subprocess
from importlib.metadata import version
from pathlib import Path

from sources import SOURCES

# Debian's copyright files only refer to these, where the other licences are quoted in full.
_LICENCE_TEXTS = {
    "GPL-2.0-only": ["GPL-2"],
    "GPL-2.0-or-later": ["GPL-2"],
    "GPL-3.0-only": ["GPL-3", "LGPL-3"],
    "Apache-2.0": ["Apache-2.0"],
}


def packages_of(language: str) -> list[str]:
    source = SOURCES[language]
    return list(dict.fromkeys([*source.packages, *source.inflections]))


def words_notice(language: str) -> str:
    source, packages = SOURCES[language], packages_of(language)
    versions = ", ".join(_field(name, "${Package} ${Version}") for name in packages)
    heading = (
        f"The {language.capitalize()} word list\n\n"
        f"Credit: {source.credit}\n"
        f"Licence: {source.licence}\n"
        f"Made from Debian's {versions}\n\n"
        "The source of those packages can be had from:\n"
        + "".join(dict.fromkeys(map(_source_address, packages)))
        + "\nThis is a modified version. scripts/languages/, in the source distribution of\n"
        "boggle-engine, left out names, abbreviations, numerals, slurs and obscenities, added\n"
        "everyday words, respelt all for play, and compiled it.\n"
        "Iterating over the dictionary gives the list as text.\n"
    )
    texts = [
        Path("/usr/share/common-licenses", name).read_text(encoding="utf-8")
        for name in _LICENCE_TEXTS.get(source.licence, [])
    ]
    copyrights = (_copyright_of(name, source.inflections.get(name)) for name in packages)
    return f"\n{'=' * 80}\n\n".join([heading, *copyrights, *texts])


def tiers_notice(language: str) -> str:
    return f"""The {language.capitalize()} tiers

tiers.zlib, and the choice and tiers of the words in common.dawg and kids.dawg, are adapted from the
data of wordfreq {version("wordfreq")}, by Robyn Speer: https://github.com/rspeer/wordfreq

Licence: CC-BY-SA-4.0, https://creativecommons.org/licenses/by-sa/4.0/
The words themselves are under the terms in LICENSE.txt.

scripts/languages/tiers.py, in the source distribution of boggle-engine, discounted names and
foreign words, and reduced the frequencies to five tiers.

wordfreq draws on:
- Google Books Ngram Viewer, http://books.google.com/ngrams
- the Leeds Internet Corpus, of the University of Leeds Centre for Translation Studies
- Wikipedia, ParaCrawl, and counts of words on Twitter
- OPUS OpenSubtitles 2018, from the OpenSubtitles project, http://www.opensubtitles.org/
- the SUBTLEX lists, by Marc Brysbaert and others, which are freely available:
  http://crr.ugent.be/programs-data/subtitle-frequencies
"""


def _field(package: str, template: str) -> str:
    command = ["dpkg-query", "--show", f"--showformat={template}", package]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def _source_address(package: str) -> str:
    return _field(
        package, "  https://sources.debian.org/src/${source:Package}/${source:Version}/\n"
    )


def _copyright_of(package: str, hunspell_name: str | None) -> str:
    text = Path("/usr/share/doc", package, "copyright").read_text(encoding="utf-8")
    # All of LibreOffice's dictionaries share one file.
    if hunspell_name and "Upstream-Name: libreoffice-dictionaries" in text:
        starts = tuple(
            f"Files: dictionaries/{name}/*" for name in (hunspell_name, hunspell_name[:2])
        )
        text = next(part for part in text.split("\n\n") if part.startswith(starts)) + "\n"
    return f"From the copyright file of {package}:\n\n{text}"

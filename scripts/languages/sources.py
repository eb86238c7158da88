"""Where each language's entries come from: Debian 12's packages."""

import re
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import german
import hunspell
from labels import listed

LATIN = "abcdefghijklmnopqrstuvwxyz"
# The flags of hunspell-it that join pronouns to a verb, cut it short or spell out numbers.
ITALIAN_PHRASES = "DEGHIKLMPabchjlmv|!£@&()="
# These join pronouns to a participle, and are also all that gives it a feminine and plurals.
_ITALIAN_PARTICIPLES = set("EGH")
# It lists many gerunds, irregular forms and abstract nouns bare, among surnames with no capital.
_ITALIAN_ENDING = re.compile(
    "([ae]ndo|[sz]ione|t[àù]|ismo|ezza|mente|([^e]s|ett|v|bb|nn|qu)ero|ia(mo|te)|[gc][ao]no"
    "|r(à|ò|ai|ei|emm?o|ete|anno|est[ei]|ebbe)|isc[aeo]|[aei](v[ao]|vamo|vate|vano|ss[ei]|ssimo))$"
)
_PORTUGUESE_WE_FORM = re.compile("((?<!íss)(?<!ôn)[aeiír]|^[fs]o|po)mos$")


class Source(NamedTuple):
    packages: list[str]
    # By package, the Hunspell dictionaries whose rules give a word's other forms.
    inflections: dict[str, str]
    # The language's code in wordfreq.
    code: str
    credit: str
    licence: str
    alphabet: str
    entries: Callable[[], Iterable[str]]
    # Words that read as Roman numerals too.
    no_numerals: str = ""


def _plain(name: str, encoding: str = "utf-8") -> list[str]:
    return Path("/usr/share/dict", name).read_text(encoding=encoding).splitlines()


def _aspell(code: str) -> list[str]:
    def run(*arguments: str, given: bytes = b"") -> bytes:
        command = ["aspell", "--encoding=utf-8", *arguments]
        return subprocess.run(command, input=given, capture_output=True, check=True).stdout

    return run("-l", code, "expand", given=run("-d", code, "dump", "master")).decode().split()


def _hunspell(name: str, is_word: Callable[[str], object], skipped_flags: str = "") -> list[str]:
    """Doubt each stem that takes no ending: that is where the abbreviations and names are."""
    stems = hunspell.stems(name, skipped_flags)
    trusted = (stem for stem in stems if len(stem.forms) > 1 or is_word(stem.text))
    return [form for stem in trusted for form in stem.forms]


def _german() -> list[str]:
    words = set(_plain("ngerman"))
    dropped = german.names(words, listed("kept", "german"), listed("left_out", "german"))
    return [word.lower() if word.istitle() else word for word in words - dropped]


def _italian() -> list[str]:
    kept = listed("kept", "italian")
    participles = (
        stem.text[:-1] + ending
        for stem in hunspell.stems("it_IT", depth=0)
        if stem.text.endswith("o") and not _ITALIAN_PARTICIPLES.isdisjoint(stem.flags)
        for ending in "oaie"
    )
    others = _hunspell(
        "it_IT", lambda stem: stem in kept or _ITALIAN_ENDING.search(stem), ITALIAN_PHRASES
    )
    return [*_plain("italian"), *participles, *others]


def _spanish() -> list[str]:
    """COES lacks many nouns, so add the stems on which two other lists agree."""
    coes, headwords = _aspell("es"), set(_plain("spanish"))
    lacking = headwords.difference(coes)
    return coes + [f for s in hunspell.stems("es_ES") if s.text in lacking for f in s.forms]


def _swedish() -> list[str]:
    kept = listed("kept", "swedish")
    return _plain("swedish", "latin-1") + _hunspell("sv_SE", kept.__contains__)


def _danish() -> list[str]:
    """The plain list lacks many forms of its own words."""
    words = set(_plain("danish"))
    return [*words, *(f for s in hunspell.stems("da_DK") if s.lemma in words for f in s.forms)]


def _portuguese() -> list[str]:
    brazilian = set(_plain("brazilian"))
    # It has `amamo` for the sake of `amamo-nos`, and both lists have `ceá` for that of `ceá-lo`.
    cut_short = {word[:-1] for word in brazilian if _PORTUGUESE_WE_FORM.search(word)}
    words = {*_plain("portuguese"), *(brazilian - cut_short)}
    cuts = {"ear": "eá", "oer": "oê", "ter": "tê", "por": "pô"}
    return list(words - {word[:-3] + cuts[word[-3:]] for word in words if word[-3:] in cuts})


SOURCES = {
    "french": Source(
        ["wfrench"],
        {"hunspell-fr-classical": "fr"},
        "fr",
        "Paul Leyland and the maintainers of wfrench",
        "GPL-2.0-or-later",
        LATIN,
        lambda: _plain("french"),
        no_numerals="ci dix li mi xi",
    ),
    "german": Source(
        ["wngerman", "hunspell-de-de", "trans-de-en"],
        {"hunspell-de-de": "de_DE"},
        "de",
        "igerman98 by Björn Jacke; nouns were told from names with Ding by Frank Richter",
        "GPL-2.0-or-later",
        LATIN + "äöü",
        _german,
        no_numerals="mix",
    ),
    "spanish": Source(
        ["aspell-es", "wspanish"],
        {"hunspell-es": "es_ES"},
        "es",
        "COES by Santiago Rodríguez and Jesús Carretero; RLA-ES by Santiago Bosio and others",
        "GPL-2.0-only",
        LATIN + "ñ",
        _spanish,
        no_numerals="di mi vi",
    ),
    "italian": Source(
        ["witalian", "hunspell-it"],
        {"hunspell-it": "it_IT"},
        "it",
        "Davide G. M. Salvetti; LibreItalia and the authors of the Italian Writing Aids",
        "GPL-3.0-only",
        LATIN,
        _italian,
        no_numerals="ci di li mi vi",
    ),
    "portuguese": Source(
        ["wportuguese", "wbrazilian"],
        {"hunspell-pt-pt": "pt_PT"},
        "pt",
        "José João de Almeida and others; br.ispell by Ricardo Ueda Karpischek and others",
        "GPL-2.0-only",
        LATIN + "ç",
        _portuguese,
        no_numerals="li mi vi",
    ),
    "catalan": Source(
        ["wcatalan"],
        {"hunspell-ca": "ca"},
        "ca",
        "Ignasi Labastida i Juan, Joan Moratinos and others",
        "GPL-2.0-or-later",
        LATIN + "ç·",
        lambda: _plain("catalan"),
        no_numerals="di ix li mi mix vi",
    ),
    "dutch": Source(
        ["wdutch"],
        {"hunspell-nl": "nl"},
        "nl",
        "OpenTaal",
        "BSD-3-Clause OR CC-BY-3.0",
        LATIN,
        lambda: _plain("dutch"),
        no_numerals="mi mix",
    ),
    "swedish": Source(
        ["wswedish", "hunspell-sv"],
        {"hunspell-sv": "sv_SE"},
        "sv",
        "Skåne/Sjælland Linux User Group; Göran Andersson",
        "GPL-3.0-only",
        LATIN + "åäö",
        _swedish,
        no_numerals="di liv mix vi",
    ),
    "danish": Source(
        ["wdanish"],
        {"hunspell-da": "da_DK"},
        "da",
        "Den store danske ordliste, by Skåne Sjælland Linux User Group; Stavekontrolden",
        "GPL-2.0-only",
        LATIN + "æøå",
        _danish,
        no_numerals="di li liv lix mi vi",
    ),
    "polish": Source(
        ["wpolish"],
        {"hunspell-pl": "pl_PL"},
        "pl",
        "the Polish Alternative Dictionary Editing Team (sjp.pl)",
        "Apache-2.0",
        "aąbcćdeęfghijklłmnńoóprsśtuwyzźż",
        lambda: _plain("polish"),
        no_numerals="ci cli li mdli mi",
    ),
    "russian": Source(
        ["aspell-ru"],
        {"hunspell-ru": "ru_RU"},
        "ru",
        "Alexander I. Lebedev",
        "LicenseRef-Lebedev",
        "абвгдежзийклмнопрстуфхцчшщъыьэюя",
        lambda: _aspell("ru"),
    ),
    "ukrainian": Source(
        ["wukrainian"],
        {"hunspell-uk": "uk_UA"},
        "uk",
        "Andriy Rysin and the other authors of spell-uk",
        "GPL-2.0-or-later",
        "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        lambda: _plain("ukrainian"),
    ),
}

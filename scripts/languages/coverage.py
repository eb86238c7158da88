"""Print the table of docs/languages.md that says how many common words each list holds."""

import re

import wordfreq
from sources import LATIN, SOURCES

from boggle import Dictionary
from boggle._language.spelling import spelling_for

COMMONEST = 5000


def row(language: str, code: str, alphabet: str) -> str:
    spell = spelling_for(language).spell
    playable = re.compile(f"[{alphabet}]{{3,}}")
    shares = wordfreq.get_frequency_dict(code)
    entries = wordfreq.top_n_list(code, 2 * COMMONEST)
    commonest = [entry for entry in entries if playable.fullmatch(spell(entry))][:COMMONEST]
    words, common = (Dictionary.builtin(name, language=language) for name in (language, "common"))
    held = [entry for entry in commonest if entry in words]
    use = sum(map(shares.__getitem__, held)) / sum(map(shares.__getitem__, commonest))
    sizes = f"{round(len(words), -3):,} | {round(len(common), -3):,}"
    return f"| `{language}` | {sizes} | {len(held) / COMMONEST:.1%} | {use:.1%} |"


if __name__ == "__main__":
    print(row("english", "en", LATIN))
    for name, source in SOURCES.items():
        print(row(name, source.code, source.alphabet))

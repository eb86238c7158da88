"""Print the table of docs/languages.md that says how many common words each list holds."""

import re

import wordfreq
from sources import SOURCES

from boggle import Dictionary
from boggle._language.spelling import spelling_for

COMMONEST = 5000


def row(language: str) -> str:
    source, spell = SOURCES[language], spelling_for(language).spell
    playable = re.compile(f"[{source.alphabet}]{{3,}}")
    shares = wordfreq.get_frequency_dict(source.code)
    entries = wordfreq.top_n_list(source.code, 2 * COMMONEST)
    commonest = [entry for entry in entries if playable.fullmatch(spell(entry))][:COMMONEST]
    words, common = (Dictionary.builtin(name, language=language) for name in (language, "common"))
    held = [entry for entry in commonest if entry in words]
    use = sum(map(shares.__getitem__, held)) / sum(map(shares.__getitem__, commonest))
    sizes = f"{round(len(words), -3):,} | {round(len(common), -3):,}"
    return f"| `{language}` | {sizes} | {len(held) / COMMONEST:.1%} | {use:.1%} |"


if __name__ == "__main__":
    print(*map(row, SOURCES), sep="\n")

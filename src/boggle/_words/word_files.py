"""A word file's text, reduced to one entry a line. docs/dictionaries.md has the grammar."""

import re
from collections.abc import Iterator

from boggle._base.errors import DictionaryError
from boggle._base.json_input import parse_json
from boggle._base.text import INVISIBLE
from boggle._language.spelling import Spelling
from boggle._words.word_lines import WORD_HEADINGS, entries_of_lines

# The largest dictionary fits, and a gzip that unpacks without end is stopped early.
MAX_WORD_FILE_BYTES = 250_000_000
_BLOCK_SIZE = 1 << 20
_JSON_START = r'\s*(?:```\w*\s*)?(?:\[\s*["\[\]{]|\{\s*["}])'
_ODD_SPACES = "\v\f\x85\xa0\u2002\u2003\u2007\u2009\u2028\u2029\u202f\u3000"


def read_entries(name: str, text: str, definitions: bool | None) -> str:
    """Return the entries as they are written, each on a line. Some may be no words."""
    for odd in _ODD_SPACES + INVISIBLE:
        text = text.replace(odd, " " * (odd in _ODD_SPACES))
    if re.match(_JSON_START, text):
        entries = _json_entries(name, re.sub("(?m)^```.*", "", text), definitions)
        text = "\n".join(entry.strip().replace("\n", " ") for entry in entries)
        return text.encode(errors="replace").decode()  # JSON can spell half of a surrogate pair.
    if re.search(r"(?i)\.[ct]sv(\.gz)?$", name):
        text = re.sub(rf'(?i)\A\s*"?(?:{"|".join(WORD_HEADINGS)})"?[ ,;\t]*\n', "\n", text)
    if text.partition("\n")[0].isdigit() or any(sign in text for sign in ' \t,;|:=#/%`"['):
        return "\n".join(entries_of_lines(name, text, definitions))
    return text


def blocks_of(entries: str) -> Iterator[str]:
    start = 0
    while start < len(entries):
        end = entries.find("\n", start + _BLOCK_SIZE) + 1 or len(entries)
        yield entries[start:end]
        start = end


def without_names(name: str, entries: str, spelling: Spelling, is_asked: bool) -> tuple[str, int]:
    """Drop and count the words that have a capital, unless nine in ten have one."""
    if entries == entries.lower():  # Several times as fast as `islower`.
        return entries, 0
    kept, words, names = [], 0, 0
    for block in blocks_of(entries):
        lines = block.split("\n")
        found = [line for line in lines if line.isalpha() or _is_word(line, spelling)]
        capitalized = [word for word in found if word != word.lower()]
        words, names = words + len(found), names + len(capitalized)
        dropped = set(capitalized)
        kept.append("\n".join(line for line in lines if line not in dropped))
    if 10 * names >= 9 * words:
        return entries, 0
    if not is_asked and names > max(100, words / 4):
        raise DictionaryError(
            f"{name}: {names:,} of {words:,} words have a capital. Keep them with"
            " keep_capitalized=True (--keep-capitalized) or language='german', or skip them as"
            " names with keep_capitalized=False (--no-keep-capitalized)"
        )
    return "\n".join(kept), names


def _is_word(line: str, spelling: Spelling) -> bool:
    # A language may drop a sign or count it as a letter, as Ukrainian does its apostrophe.
    spelt = spelling.spell(line)
    return spelt != "" and all(map(spelling.is_letter, spelt))


def _json_entries(name: str, text: str, definitions: bool | None) -> list[str]:
    try:
        value = parse_json(text)
    except ValueError as fault:
        raise DictionaryError(f"{name}: {fault}") from None
    while isinstance(value, dict):
        nested = [key for key, part in value.items() if isinstance(part, list | dict)]
        is_named = len(nested) == 1 and nested[0].lower() in WORD_HEADINGS
        if not nested or (definitions and not is_named):
            value = list(value)
        elif is_named or len(value) == 1:
            value = value[nested[0]]
        else:
            raise DictionaryError(
                f"{name}: the words may be the object's keys, such as {nested[0]!r}, or what those"
                " hold. For the keys give definitions=True (--definitions), or else put the words"
                " in one array"
            )
    assert isinstance(value, list)
    for index, entry in enumerate(value):
        if not isinstance(entry, str):
            raise DictionaryError(
                f'{name}, index {index}: expected a word in quotes, as in ["cat", "dog"]'
            )
    return value

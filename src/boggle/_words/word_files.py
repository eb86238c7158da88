"""Word files as people save them, reduced to one entry a line.

Each step works on blocks of whole lines, and first asks with a fast scan whether a block needs it,
so that a clean list passes through without a loop over its lines.
"""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse, pairwise
from typing import BinaryIO

from boggle._base.errors import BoggleWarning, DictionaryError, quoted
from boggle._base.files import open_text
from boggle._base.json_input import parse_json
from boggle._base.text import is_letters
from boggle._language.spelling import Spelling
from boggle._words import hunspell
from boggle._words.definitions import without_definitions
from boggle._words.word_columns import (
    WORD_HEADINGS,
    Columns,
    count_lines_with_fields,
    header_delimiter,
)

# The largest dictionary fits, and a gzip that unpacks without end is stopped early.
MAX_WORD_FILE_BYTES = 250_000_000
_SAMPLE_LINES = 200

_JSON_START = r'\s*(?:\[\s*["\[\]{]|\{\s*["}])'
_ODD_SPACES = "\v\f\x85\xa0\u2002\u2003\u2007\u2009\u2028\u2029\u202f\u3000"
_INVISIBLE = "\xad\u200b\u200e\u200f\u2060"
_EDGES = " \t,;|"
_COMMENT_STARTS = ("#", "//", "%", "; ", ";;")
_QUOTED_CELL = r'(?<=[\t,;])"(?:[^"]|"")*+"(?=[\t,;\n])'


def read_word_file(
    file: BinaryIO,
    spelling: Spelling,
    *,
    keep_capitalized: bool,
    definitions: bool | None,
) -> tuple[Iterable[str], dict[str, int]]:
    """Return blocks of a file's entries, one a line and not yet normalised, and the skip counts.

    The blocks can be iterated once. Entries that are not words are left for the caller to count.
    """
    with open_text(file, DictionaryError, max_bytes=MAX_WORD_FILE_BYTES) as text:
        name, blocks = text.name, [block for block in text if not block.isspace()]
    blocks[:2] = ["".join(blocks[:2])]  # A last line with no line end comes in a block of its own.
    if all(map(_is_clean, blocks)) and not _has_lone_heading(name, blocks[0]):
        return _drained(blocks), {}
    if blocks[0].startswith("```"):  # Pasted with its Markdown fence.
        blocks = [re.sub("(?m)^```.*", "", block) for block in blocks]
    if re.match(_JSON_START, blocks[0]):
        blocks = [_json_entries(name, "".join(blocks))]
    else:
        blocks = _text_entries(name, blocks, definitions)
    keeps = keep_capitalized or spelling.nouns_have_capitals
    capitalized = 0 if keeps else _drop_capitalized(name, blocks, spelling)
    return _drained(blocks), {"capitalized": capitalized} if capitalized else {}


def _is_clean(block: str) -> bool:
    return block.isascii() and not block.encode().translate(None, b"abcdefghijklmnopqrstuvwxyz\n")


def _has_lone_heading(name: str, block: str) -> bool:
    """Tell whether a spreadsheet's one column is headed "word", which elsewhere is a word."""
    is_spreadsheet = re.search(r"(?i)\.[ct]sv(\.gz)?$", name) is not None
    return is_spreadsheet and block.partition("\n")[0].strip('"').lower() in WORD_HEADINGS


def _drained(blocks: list[str]) -> Iterator[str]:
    """Yield the blocks, letting go of each, so that a large list is never held twice."""
    blocks.reverse()
    while blocks:
        yield blocks.pop()


def _json_entries(name: str, text: str) -> str:
    try:
        entries = parse_json(text)
    except ValueError as fault:
        raise DictionaryError(f"{name}: {fault}") from None
    if isinstance(entries, dict):
        values = list(entries.values())
        is_wrapper = len(values) == 1 and isinstance(values[0], list)  # {"words": [...]}
        entries = values[0] if is_wrapper else list(entries)
    assert isinstance(entries, list)
    for index, entry in enumerate(entries):
        if not isinstance(entry, str):
            raise DictionaryError(
                f'{name}, index {index}: expected a word in quotes, as in ["cat", "dog"]'
            )
    text = _lines(entry.strip().replace("\n", " ") for entry in entries)
    # JSON can spell half of a surrogate pair, which is no character.
    return text.encode(errors="replace").decode()


def _text_entries(name: str, blocks: list[str], definitions: bool | None) -> list[str]:
    if any('"' in block for block in blocks):
        # A quoted definition may run over several lines, and so over two blocks.
        blocks = [re.sub(_QUOTED_CELL, lambda cell: cell[0].replace("\n", " "), "".join(blocks))]
    blocks[0] = _without_title(blocks[0])
    blocks = [block for block in map(_tidied, _drained(blocks)) if block]
    if not blocks:
        return blocks
    first_line, _, rest = blocks[0].partition("\n")
    if has_count := first_line.isdigit() and bool(rest):
        blocks[0] = rest
    is_one_line = len(blocks) == blocks[0].count("\n") == 1 and not definitions
    if is_one_line and not (has_count and hunspell.is_hunspell(name, blocks, has_count)):
        blocks = [_one_line_entries(blocks[0])]
    if hunspell.is_hunspell(name, blocks, has_count):
        return _as_stems(name, blocks, hunspell.stems)
    return _as_stems(name, _first_fields(name, blocks, definitions), hunspell.without_stray_flags)


def _first_fields(name: str, blocks: list[str], definitions: bool | None) -> list[str]:
    """Keep only the word of each line that has more."""
    sample = blocks[0].split("\n", _SAMPLE_LINES)[:-1]
    with_fields = 0 if definitions is False else sum(map(count_lines_with_fields, blocks))
    if with_fields and (definitions or _is_in_columns(blocks, sample, with_fields)):
        if not definitions:
            _warn_of_words_in_rows(name, sample)
        columns = Columns.recognize(sample)
        blocks[0] = blocks[0].split("\n", columns.heading_lines)[-1]
        return [_lines(columns.words(block)) for block in _drained(blocks)]
    if _has_lone_heading(name, blocks[0]):
        blocks[0] = blocks[0].partition("\n")[2]
    if with_fields and any(blocks):
        _warn_of_words_in_rows(name, [line for line in sample if _has_any(line, ",;\t")])
        reading = without_definitions(blocks)
        blocks = reading.blocks
        if reading.doubtful_line is not None:
            _warn_of_doubt(name, reading.doubtful_line, reading.took_definitions)
    return [_unquoted(block) for block in blocks]


def _lines(entries: Iterable[str]) -> str:
    return "\n".join([*filter(None, entries), ""])


def _has_any(block: str, characters: str) -> bool:
    return any(character in block for character in characters)


def _without_title(block: str) -> str:
    """Drop an opening phrase that a colon or an underline, or a capital and a gap, sets apart."""
    title = re.match(r"\s*+(.*+)\n([-=]{3,}\n|[\s,;]*\n)?", block[:1000])
    if title is None or not block[title.end() :].strip():
        return block
    phrase, below = title[1].strip(_EDGES + '"'), title[2] or ""
    is_set_apart = below.startswith(("-", "=")) or (below and re.match(r"[A-Z][a-z]+ \D", phrase))
    return block[title.end() :] if is_set_apart or phrase.endswith(":") else block


def _tidied(block: str) -> str:
    """Drop comments, blank lines, and the spaces and empty cells at the ends of lines."""
    for space in _ODD_SPACES:
        block = block.replace(space, " ")
    for mark in _INVISIBLE:
        block = block.replace(mark, "")
    if not (_has_any(block, _EDGES + "#/%") or "\n\n" in block or block.startswith("\n")):
        return block
    if "#" in block:
        block = re.sub(r"[ \t]#.*", "", block)
    return _lines(
        line.strip(_EDGES)
        for line in block.split("\n")
        if not line.lstrip().startswith(_COMMENT_STARTS)
    )


def _one_line_entries(line: str) -> str:
    entries = line.strip("[]\n").translate(dict.fromkeys(map(ord, _EDGES), "\n"))
    return _unquoted(re.sub("\n\n+", "\n", entries + "\n"))


def _unquoted(block: str) -> str:
    if not (block.startswith("'") or '"' in block):
        return block
    return re.sub(r"""(?m)^(["']) *+(.*)\1$""", lambda cell: cell[2].rstrip(), block)


def _is_in_columns(blocks: list[str], sample: list[str], with_fields: int) -> bool:
    """Tell whether there is a header, or 90% of the lines below any title have further fields."""
    if header_delimiter(sample):
        return True
    top = sample[0]
    has_title = len(sample) > 2 and not count_lines_with_fields(top)
    has_title = has_title and (not top.islower() or top in WORD_HEADINGS)
    return with_fields >= 0.9 * (sum(block.count("\n") for block in blocks) - has_title)


def _warn_of_words_in_rows(name: str, sample: list[str]) -> None:
    """Speak up if what follows each first word looks like more words, and not like definitions."""
    text = "\n".join(sample)
    words = re.split(r"[\s,;]+", text)
    if not all(map(is_letters, words)):
        return
    is_sorted = len(words) >= 6 and all(first <= second for first, second in pairwise(words))
    is_grid = text.count(",") + text.count(";") + text.count("\t") >= 2 * len(sample)
    if is_sorted or is_grid or len(words) > 50 * len(sample):
        _warn(
            f"{name} has several words on each line, and only the first of each was read; "
            "to read them all, put one word on each line"
        )


def _warn_of_doubt(name: str, line: str, took_definitions: bool) -> None:
    phrases, defined = "phrases, and skipped", "a word and its definition"
    _warn(
        f"{name}: lines such as {quoted(line)} were read as "
        + (
            f"{defined}; if they are phrases, say so with definitions=False (--no-definitions"
            if took_definitions
            else f"{phrases}; if each is {defined}, say so with definitions=True (--definitions"
        )
        + " on the command line)"
    )


def _as_stems(name: str, blocks: list[str], cut: Callable[[str], str]) -> list[str]:
    stems = list(map(cut, blocks))
    if stems != blocks:
        _warn(
            f"{name} is a Hunspell dictionary, so only its stems were read, and inflections such "
            "as plurals are missing; Hunspell's unmunch can write the full list"
        )
    return stems


def _drop_capitalized(name: str, blocks: list[str], spelling: Spelling) -> int:
    """Remove proper nouns and abbreviations in place, unless nearly every word has a capital."""
    mixed = [index for index, block in enumerate(blocks) if not block.islower()]
    if not mixed:
        return 0
    entries = sum(block.count("\n") for block in blocks)
    if _is_in_capitals(blocks, entries, spelling):
        return 0
    capitalized = 0
    for index in mixed:
        lines = blocks[index].split("\n")[:-1]
        rest = list(filterfalse(set(_capitalized_words(lines, spelling)).__contains__, lines))
        capitalized += len(lines) - len(rest)
        blocks[index] = _lines(rest)
    if capitalized >= entries / 4:
        _warn(
            f"{name}: {capitalized:,} of {entries:,} entries have a capital, and were skipped as "
            "proper nouns; if they are ordinary words, keep them with "
            "keep_capitalized=True (--keep-capitalized on the command line)"
        )
    return capitalized


def _is_in_capitals(blocks: list[str], entries: int, spelling: Spelling) -> bool:
    """Tell whether 90% of the words have a capital."""
    words = lower_case = 0
    for block in blocks:
        lines = [line for line in block.split("\n") if _is_word(line, spelling)]
        words += len(lines)
        lower_case += sum(line == line.lower() for line in lines)
        if 10 * lower_case > entries:
            return False
    return 10 * lower_case <= words


def _capitalized_words(lines: list[str], spelling: Spelling) -> list[str]:
    candidates = filterfalse(str.islower, lines)
    return [line for line in candidates if line != line.lower() and _is_word(line, spelling)]


def _is_word(line: str, spelling: Spelling) -> bool:
    if line.isalpha():
        return True
    # A language may drop a sign or count it as a letter, as Ukrainian does its apostrophe.
    spelt = spelling.spell(line)
    return spelt != "" and all(map(spelling.is_letter, spelt))


def _warn(message: str) -> None:
    warnings.warn(message, BoggleWarning, stacklevel=2)

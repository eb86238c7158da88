"""Word files in which only some lines go on after the word, with a definition or another spelling.

Such a line must be told from a phrase, since `ice cream` does not put `ice` in the dictionary.
"""

import re
from dataclasses import dataclass
from itertools import islice

from boggle._base.importing import importing

_SAMPLE_LINES = 200
_HEAD = r'(?m)^"?([^\s",;|:=]++)"?'
# After one word, no phrase has a delimiter, a dash, a bracket or a wide gap.
_SET_APART = r"(?: *+(?:[\t,;|=]|:(?!//))| ++(?:[-–—]++ |[(\[{</])| {3})"
_SPACED = r"(?m)^(\S++) ++(.++)"
# Two or three words make a phrase, and most definitions are longer.
_WORDS_IN_A_DEFINITION = 2.25
_ALIKE = 0.75


@dataclass(frozen=True)
class Reading:
    """The entries of a file, and a line that could have been read the other way, if any was."""

    blocks: list[str]
    took_definitions: bool = False
    doubtful_line: str | None = None


def without_definitions(blocks: list[str]) -> Reading:
    """Cut the lines that have definitions down to their words, and leave phrases whole."""
    in_capitals = _is_list_in_capitals(blocks[0])
    blocks = [_without_marked(block, in_capitals) for block in blocks]
    lines = (found for block in blocks if " " in block for found in re.finditer(_SPACED, block))
    sample = [(found[1], found[2]) for found in islice(lines, _SAMPLE_LINES)]
    if not sample:
        return Reading(blocks)
    example = " ".join(sample[-1])
    is_evident = 2 * sum(_is_evident(*line) for line in sample) > len(sample)
    if is_evident and (len(sample) > 1 or "[" in example):
        return Reading([_without_spaced(block) for block in blocks], True)

    spaced = sum(len(re.findall(" .*", block)) for block in blocks)
    share = spaced / sum(block.count("\n") for block in blocks)
    if len(sample) == 1 or share < 0.1 or not _has_new_heads(sample, blocks[0]):
        return Reading(blocks)
    if sum(len(rest.split()) for _, rest in sample) > _WORDS_IN_A_DEFINITION * len(sample):
        return Reading([_without_spaced(block) for block in blocks], True, example)
    return Reading(blocks, False, example if len(sample) > 2 and share >= 0.2 else None)


def _is_list_in_capitals(block: str) -> bool:
    lone_words = [found[0] for found in islice(re.finditer(r"(?m)^\S++$", block), _SAMPLE_LINES)]
    return 2 * sum(map(str.isupper, lone_words)) > len(lone_words)


def _without_marked(block: str, in_capitals: bool) -> str:
    """Cut lines whose word is set apart by a sign, or in a list of capitals by small letters."""
    if not in_capitals:
        return re.sub(f"{_HEAD}{_SET_APART}.*", r"\1", block)

    def cut(line: re.Match[str]) -> str:
        is_marked = line[2] is None or not line[2].isupper()
        return line[1] if is_marked and line[1].isupper() else line[0]

    return re.sub(rf"{_HEAD}(?:{_SET_APART}| ++(\S++)).*", cut, block)


def _without_spaced(block: str) -> str:
    def cut(line: re.Match[str]) -> str:
        return line[1] if " " in line[2] or _is_evident(line[1], line[2]) else line[0]

    return re.sub(_SPACED, cut, block)


def _is_evident(word: str, rest: str) -> bool:
    """Tell a part of speech in square brackets, a count, or the same word spelt another way."""
    if rest.endswith("]") or re.fullmatch(r"[\d.,]+", rest):
        return True
    if " " in rest or len(word) + len(rest) > 100 or word == rest:
        return False
    with importing:
        from difflib import SequenceMatcher

    return word[0] == rest[0] and SequenceMatcher(None, word, rest).ratio() >= _ALIKE


def _has_new_heads(sample: list[tuple[str, str]], block: str) -> bool:
    """A defined word is listed once. `ice` and `ice age` are often listed with `ice cream`."""
    heads = {word for word, _ in sample}.difference(block.split("\n"))
    return len(heads) >= 0.8 * len(sample)

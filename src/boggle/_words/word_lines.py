"""The entries of a word file whose lines hold more than a word each."""

import csv
import re
from itertools import pairwise

from boggle._base.errors import DictionaryError, quoted
from boggle._base.text import is_letters

WORD_HEADINGS = ("word", "words", "term", "lemma", "entry", "headword")
_HEADER_WITHIN = 5
_SEPARATORS = "\t,;|"
_EDGES = " " + _SEPARATORS
_NUMBER = r"[-+]?\d[\d.,]*+(?:[eE][-+]?\d+)?%?"
_QUOTED_CELL = r'(?<=[\t,;])"(?:[^"]|"")*+"(?=[\t,;\n])'
_COMMENT = r"(?m)^ *+(?:[#%]|//|;[; ]|```|sep=).*|[ \t]#.*"
_RULE = re.compile(r"[-=|: ]{3,}")
# Bullets, ranks, and cells that hold a number.
_BEFORE = re.compile(r"(?:[-+*•] ++|\(?\d++[.):][ \t]++|\"?\d[\d.]*+\"?[\t,;|]++ *+)*+")
# An entry, and the sign that sets the rest of its line apart.
_SET_APART = re.compile(
    r'("[^"]*+"|(?:(?!{0}).)*+) ?({0}|$)'.format(r" ?(?:[\t,;|=]|:(?!//))| (?:[-–—]++ |[(\[{</])")
)
_COUNTED = re.compile(rf"(?:{_NUMBER} )*+(\S++)(?: {_NUMBER})*+")
_DEFINED_CAPITALS = re.compile(r"([^\W\d]{2,}+) (\S++)")
_HUNSPELL_FLAGS = re.compile(r"(?<=\w\w[^\W\dA-Z])/[a-z]*+[A-Z0-9]\S*| [a-z]{2}:\S")
_HUNSPELL_STEM = (
    "is a Hunspell stem, which lacks its plurals and other forms. Expand the list with Hunspell's"
    " `unmunch`, or take the stems alone with definitions=True (--definitions)"
)


def entries_of_lines(name: str, text: str, definitions: bool | None) -> list[str]:
    if '"' in text:
        text = re.sub(_QUOTED_CELL, lambda cell: cell[0].replace("\n", " "), text)
    numbered = enumerate(re.sub(_COMMENT, "", text).split("\n"), 1)
    lines = {number: line for number, line in numbered if line.strip(_EDGES)}
    _drop_title(lines)
    in_column = _take_column(lines)
    if len(lines) == 1 and not in_column and not definitions:
        line = next(iter(lines.values())).strip("[]" + _EDGES)
        if not re.search(r"[:=(\[]| - ", line) and not _HUNSPELL_FLAGS.search(line):
            separator = f"[{_SEPARATORS}]" if _separator(line) else " "
            return [_unquoted(entry) for entry in re.split(separator, line)]
    return _Entries(name, definitions).of(lines) + in_column


def _drop_title(lines: dict[int, str]) -> None:
    """Drop a title that a colon, an underline or a gap sets apart, and a count on top."""
    for top, below in pairwise(list(lines)[:2]):
        title = lines[top].strip(_EDGES + '"')
        has_gap = " " in title and below > top + 1 and below + 1 in lines and not title.islower()
        is_underlined = re.fullmatch("[-=]{3,}", lines[below])
        if title.endswith(":") or title.isdigit() or has_gap or is_underlined:
            del lines[top]
    for number in list(lines)[:_HEADER_WITHIN]:
        if _RULE.fullmatch(lines[number]):
            del lines[number]


def _take_column(lines: dict[int, str]) -> list[str]:
    """Remove a header and the rows below it, if there is one, and return their words."""
    rows = [n for n in list(lines)[:_HEADER_WITHIN] if _separator(lines[n])]
    for number, below in pairwise(rows):
        separator = _separator(lines[number])
        header, first = (_cells(lines[each], separator) for each in (number, below))
        named = [at for at, cell in enumerate(header) if cell.lower() in WORD_HEADINGS]
        is_text = [not re.fullmatch(_NUMBER, cell) for cell in first]
        is_above_numbers = not all(is_text) and (named or len(list(filter(None, header))) > 1)
        names = [cell for cell in header if cell and not re.fullmatch(_NUMBER, cell)]
        has_names = named and number == rows[0] and len(names) > 1
        if has_names or (is_above_numbers and names == list(filter(None, header))):
            texts = [at for at, cell in enumerate(first) if cell and is_text[at]]
            column = next((at for at in named if all(is_text[at : at + 1])), [*texts, 0][0])
            table = [lines.pop(each) for each in list(lines) if each >= number][1:]
            titles = [lines.pop(each) for each in rows if named and each < number]
            return titles + [(_cells(row, separator)[column:] or [row])[0] for row in table]
    return []


class _Entries:
    """Reads lines with no header. `definitions` settles those that can be read in two ways."""

    def __init__(self, name: str, definitions: bool | None) -> None:
        self._name, self._definitions = name, definitions
        self._entries: list[str] = []
        # Lines of several words with nothing between the first and the rest but a space.
        self._spaced: list[tuple[int, str, str, str]] = []
        self._signs: set[str] = set()  # Those that follow a lone word.

    def of(self, lines: dict[int, str]) -> list[str]:
        in_capitals = 2 * sum(line[:2].isupper() for line in lines.values()) > len(lines)
        for number, line in lines.items():
            if line.isalpha():
                self._entries.append(line)
            else:
                tidy = re.sub(" {2,}", lambda gap: " \t"[len(gap[0]) > 2], line.strip(_EDGES))
                self._add(number, _BEFORE.sub("", tidy, 1), in_capitals)
        return self._entries + self._spaced_entries()

    def _add(self, number: int, line: str, in_capitals: bool) -> None:
        if in_capitals and self._definitions is not False:
            found = _DEFINED_CAPITALS.match(line)
            is_defined = found and (found[2] != found[2].upper() or line.endswith("]"))
            if found and is_defined and found[1].isupper():
                return self._entries.append(found[1])
        found = _SET_APART.match(line)
        entry, sign = (_unquoted(found[1]), found[2].strip(" ")) if found else (line, "")
        rest = line[found.end() :] if found else ""
        if in_capitals and sign == ":" and not entry.isupper() and not self._definitions:
            return self._entries.append(line)  # A remark such as `Source: a club` is no word.
        flags = _HUNSPELL_FLAGS.search(line[: len(entry) + 2])
        if flags or ("/" in entry and re.search(r"(?i)\.dic(\.gz)?$", self._name)):
            self._settle(number, line, _HUNSPELL_STEM)
            return self._entries.append(re.split("[/ ]", entry)[0] if self._definitions else line)
        if sign and sign in _SEPARATORS and not self._definitions:
            cells = _cells(rest, sign)
            if any(is_letters(c) and not (entry.isupper() and c != c.upper()) for c in cells):
                self._settle(number, line, _either("several words"))
                return self._entries.extend([entry, *cells])
        may_be_heading = sign == ":" and not self._definitions and "," in rest
        if may_be_heading and any(map(is_letters, cells := _cells(rest, ","))):
            self._settle(number, line, _either("a heading and its words"))
            return self._entries.extend(cells)
        if " " in entry:
            return self._spaced.append((number, line, entry, sign))
        self._signs.add(sign)
        return self._entries.append(entry)

    def _spaced_entries(self) -> list[str]:
        """These are phrases, unless most of them are a word and its count."""
        counted = [_COUNTED.fullmatch(entry) for _, _, entry, _ in self._spaced]
        has_counts = 2 * sum(map(bool, counted)) > max(2, len(counted))
        are_most = len(counted) > len(self._entries)
        separators = self._signs.intersection(_SEPARATORS + ":=-–—(")
        entries = []
        for count, (number, line, entry, sign) in zip(counted, self._spaced, strict=True):
            if count and (self._definitions or (has_counts and self._definitions is None)):
                entry = count[1]
            elif self._definitions and sign not in separators:
                entry = entry.split()[0]
            elif not has_counts and (are_most or line.endswith("]")):
                self._settle(number, line, _either("a phrase to skip"))
            entries.append(entry)
        return entries

    def _settle(self, number: int, line: str, doubt: str) -> None:
        if self._definitions is None:
            raise DictionaryError(f"{self._name}, line {number}: {quoted(line)} {doubt}")


def _either(reading: str) -> str:
    return (
        f"may be a word and its definition, or {reading}. Say which, with definitions=True or"
        " False (--definitions or --no-definitions)"
    )


def _separator(line: str) -> str:
    return max(_SEPARATORS, key=line.count) if re.search(f"[{_SEPARATORS}]", line) else ""


def _cells(line: str, separator: str) -> list[str]:
    if '"' not in line or len(line) > csv.field_size_limit():
        return [cell.strip() for cell in line.split(separator)]
    return [c.strip() for c in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _unquoted(entry: str) -> str:
    entry = entry.strip()
    return entry[1:-1].strip() if entry[:1] in "\"'" and entry[:1] == entry[-1:] else entry

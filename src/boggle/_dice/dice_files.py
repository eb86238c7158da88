"""Files of dice as people keep them, reduced to one die after another."""

import os
import re
from typing import Any, TypeAlias

from boggle._base.errors import DiceError, quoted
from boggle._base.files import Encoding, read_text
from boggle._base.json_input import parse_json
from boggle._base.text import INVISIBLE
from boggle._language.languages import code_pages_of

# Its place in the file, and the die as `Dice` takes it: a run, or its faces.
Die: TypeAlias = tuple[str, str | list[str]]

MAX_DICE_FILE_BYTES = 1_000_000
# No real die has a face this long, so such fields are whole dice, several to the line.
_SHORTEST_RUN = 5
# Fewer dice between two gaps are a part of a set.
_SMALLEST_SET = 9

_IGNORED = f"[{INVISIBLE}\"'“”‘’]"
# A Markdown fence or rule, a spreadsheet's note of its separator, or a title that ends in a colon.
_NOT_A_DIE = r"(?i)```.*|[-=]{3,}|sep=.?|//.*|.*:"
_HEADING = r"(?i)(?:die|dice|cube|faces?|sides?|letters)?[ _]?\d*"
_LABEL = r"(?i)^(?:(?:die|dice|cube) ?)?#?\d+(?:[.):]|(?=[\s,;]))[\s,;]*|^[-•]\s+"
# A lone `#` among faces is a hole, so a remark must start with a word.
_REMARK = r" (?:# [^\W\d]{3}|//).*"
_JOINED_BY_HYPHENS = r"\w\w?(?:-\w\w?){3,}"


def read_dice_file(
    path: str | os.PathLike[str], encoding: str | None, language: str | None, count: int
) -> list[Die]:
    """Return the dice. If the file has several sets, `count` says how many dice are wanted."""
    saved_as = Encoding(encoding, code_pages_of(language))
    name, text = os.fsdecode(path), read_text(path, DiceError, saved_as, MAX_DICE_FILE_BYTES)
    if re.match(r'\s*\[\s*["\[]', text):
        return _json_dice(name, text)
    lines = [_bare(line) for line in re.sub(_IGNORED, "", text).split("\n")]
    has_rows_of_runs = sum(map(_is_phrase, lines)) >= sum(map(bool, lines)) / 2
    sets: list[list[Die]] = [[]]
    for number, line in enumerate(lines, 1):
        fields = _fields(line)
        runs = list(filter(_is_run, fields))
        is_title = not sets[-1] and _is_phrase(line) and not (has_rows_of_runs and runs == fields)
        if not line or is_title:
            sets.append([])
        elif len(fields) == 1 or runs == fields:
            sets[-1] += [(f"line {number}", run) for run in fields]
        elif runs:
            raise DiceError(
                f"{name}, line {number}: {quoted(runs[0])} is long for a face;"
                " remove it, or put it in brackets if it is one"
            )
        else:
            sets[-1].append((f"line {number}", _faces(fields)))
    sizes = [len(dice) for dice in sets if dice]
    if len(sizes) < 2 or min(sizes) < _SMALLEST_SET or sum(sizes) == count:
        return [die for dice in sets for die in dice]
    if sizes.count(count) != 1:
        raise DiceError(
            f"{name} has sets of {' and '.join(map(str, sizes))} dice; choose one by its shape"
            " (shape=, --shape), or give it a file of its own"
        )
    return next(dice for dice in sets if len(dice) == count)


def _json_dice(name: str, text: str) -> list[Die]:
    try:
        listed: Any = parse_json(text)
    except ValueError as fault:
        raise DiceError(f"{name}: {fault}") from None
    for index, die in enumerate(listed):
        if not isinstance(die, str | list) or not all(isinstance(face, str) for face in die):
            raise DiceError(
                f'{name}, index {index}: write a die as "aaeegn", or as a list of faces'
            )
    return [(f"index {i}", d if isinstance(d, str) else _faces(d)) for i, d in enumerate(listed)]


def _faces(fields: list[str]) -> list[str]:
    return ["qu" if face in ("q", "Q") else face for face in fields]


def _bare(line: str) -> str:
    """Return a line with plain spaces and no label or remark. It is empty if it holds no die."""
    line = " ".join(line.split()).lstrip(" ,;")
    bare = line.rstrip(" ,;")
    if re.fullmatch(_NOT_A_DIE, bare) or _is_comment(bare) or _is_header(bare):
        return ""
    return re.sub(_REMARK, "", re.sub(_LABEL, "", line))


def _fields(line: str) -> list[str]:
    line = line.strip(" ,;")
    return re.split("-" if re.fullmatch(_JOINED_BY_HYPHENS, line) else " ?[,;] ?| ", line)


def _is_run(field: str) -> bool:
    return len(field) >= _SHORTEST_RUN and not re.fullmatch(r"\[[^\]]*\]", field)


def _is_comment(line: str) -> bool:
    """Tell a comment from a cube whose first face is a hole, which is written `#` too."""
    fields = _fields(line)
    faces = list(line) if len(fields) == 1 else fields
    return line.startswith("#") and (len(faces) != 6 or any(len(face) > 2 for face in faces))


def _is_phrase(line: str) -> bool:
    """Tell whether a line has a separator and a word, and is not mostly single letters."""
    cells = re.split("[ ,;]+", line)
    letters = sum(len(cell) == 1 and cell.isalpha() for cell in cells)
    return len(cells) > max(1, 2 * letters) and any(re.match(r"[^\W\d]{4}", c) for c in cells)


def _is_header(line: str) -> bool:
    return all(re.fullmatch(_HEADING, cell) for cell in re.split("[,; ]+", line))

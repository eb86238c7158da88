import json
import re

import pytest

from boggle import Dice, DiceError, Rules

NEW = Dice.named("new")
FACES = [[face.capitalize() for face in die] for die in NEW.faces]
RUNS = ["".join(die) for die in FACES]


def lines(separator, form="{faces}\n"):
    return "".join(form.format(n=n, faces=separator.join(die)) for n, die in enumerate(FACES, 1))


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8", **options):
        (tmp_path / "dice.txt").write_bytes(content.encode(encoding))
        return Dice.from_file(tmp_path / "dice.txt", **options)

    return read


FORMS = {
    "runs": lines(""),
    "lower case": lines("").lower(),
    "capitals": lines("").upper(),
    "q for Qu": lines("").replace("Qu", "Q"),
    "commas": lines(","),
    "commas and spaces": lines(", "),
    "semicolons": lines(";", "{faces};;\r\n"),
    "spaces, and q for Qu": lines(" ").replace("Qu", "q"),
    "tabs": lines("\t"),
    "no-break spaces": lines("\xa0"),
    "byte order mark": "\ufeff" + lines(",", "{faces}\r\n"),
    "blank lines": lines("", "\n  {faces} \n").rstrip(),
    "quoted cells": lines('","', '"{faces}"\n'),
    "quoted runs": lines("", '"{faces}",\n'),
    "numbered": lines("", "{n}. {faces}\n"),
    "labelled": lines(" ", "Die {n}: {faces}\n"),
    "header": "sep=;\nDie;Face 1;Face 2;3;4;5;6\n" + lines(";", "{n};{faces}\n"),
    "title and comments": "The dice in our box\n# from 1992\n#\n" + lines("") + "// the end\n",
    "Markdown": "```\n" + lines("", "- {faces}\n") + "```\n",
    "one line": ", ".join(RUNS),
    "one line under a title": "My dice\n" + " ".join(RUNS),
    "hyphens": lines("-"),
    "remarks": lines(" ", "{faces}  # worn\n"),
    "one column": "Dice\n" + lines(""),
    "a title as long as dice": "Unsere Würfel\n" + lines(""),
    "a spreadsheet's title": "Boggle;;;;;;\nWürfel;1;2;3;4;5;6\n" + lines(";", "{n};{faces}\n"),
    "a form for each line": "\n".join(["", ",", ";", " "][n % 4].join(FACES[n]) for n in range(16)),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_dice(read, form):
    assert read(FORMS[form]) == NEW


def test_files_from_windows(read):
    assert read(lines("\t", "{faces}\r\n"), "utf-16") == NEW
    assert read("Ä;Ö;Ü", "cp1252", language="german").faces == (("ä", "ö", "ü"),)
    assert read("Д;Ж;Э", "cp1251", language="russian").faces == (("д", "ж", "э"),)
    with pytest.raises(DiceError, match=r"line 1: .*--encoding"):
        read("Ä;Ö;Ü", "cp1252")


def test_dice_may_be_a_json_list(read):
    assert read(json.dumps([list(die) for die in FACES])) == NEW
    assert read(json.dumps(["".join(die) for die in FACES])) == NEW
    with pytest.raises(DiceError, match="index 1: write a die"):
        read('["aaeegn", 7]')


def test_a_shape_chooses_among_several_sets(read):
    text = "Small:\n" + "abcdef\n" * 9 + "\nNew:\n" + lines(" ")
    assert read(text, shape=(4, 4)) == NEW
    with pytest.raises(DiceError, match=r"sets of 9 and 16 dice.*--shape"):
        read(text)


@pytest.mark.parametrize(
    ("line", "faces"),
    [
        ("bma[q]jo", "b m a q j o"),
        ("b,m,a,[Q],j,o", "b m a q j o"),
        ("An Er He In Qu Th", "an er he in qu th"),
        ("###eio", ". . . e i o"),
        ("# # # e i o", ". . . e i o"),
        ("N\u0303 a", "ñ a"),
        ("d i e", "d i e"),
        ("tion a b [ation]", "tion a b ation"),
        ("re- -ing a|b ?", "re- -ing a|b ?"),
    ],
)
def test_faces(read, line, faces):
    assert read(line).faces == (tuple(faces.split()),)


def test_options(read):
    dice = read("ay\nby", shape=(1, 2), vowels="y", rules="big")
    assert (dice.shape, dice.vowels, dice.rules) == ((1, 2), "y", Rules.named("big"))


@pytest.mark.parametrize("line", ["IİK", "I İ K"])
def test_a_language_gives_vowels_and_capitals(read, line):
    dice = read(line, language="turkish")
    assert (dice.faces, set(dice.vowels)) == ((("ı", "i", "k"),), set("aeıioöuü"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "dice.txt is empty"),
        ("# nothing yet", "dice.txt: a set needs at least one die"),
        ("abc\n\nab4", "dice.txt, line 3, face 3: '4'"),
        ("a,b,c,checked", "dice.txt, line 1: 'checked' is long for a face"),
        ("a,,b", "dice.txt, line 1, face 2"),
        ("\n".join(RUNS[1:]), "dice.txt: 15 dice do not make a square"),
        ("Mine\n" + lines(""), "line 1 was read as a die of 4 faces, where most have 6"),
        ("ab\n" * 441, "400 dice"),
    ],
    ids=range(8),
)
def test_errors_name_the_place(read, content, message):
    with pytest.raises(DiceError, match=re.escape(message)):
        read(content)

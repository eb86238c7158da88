"""The words and dice of each language. These need `pip install ./languages`."""

import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import boggle
from boggle import Dice, Dictionary, Solver, roll, roll_many
from boggle._words.dictionary import words_at
from support import naive

boggle_languages = pytest.importorskip("boggle_languages")

# By language: everyday inflected words, and then names, abbreviations and numerals.
WORDS = {
    "french": ("sommes étaient irai chevaux yeux œufs belles mangeons", "france qqn cm déc"),
    "german": (
        "Häuser Kindern ging gegessen große Straßen läuft Äpfel Polizei Milch Café die ins deutsch",
        "Berlin Goethe Europa Anna Rhein Deutschland usw bzw evtl Lkw GmbH",
    ),
    "spanish": ("casas niños comimos fueron tuvo luces árboles mujeres", "madrid etc km xiv"),
    "italian": ("gatte uomini erano mangiamo uova bevevo vivranno taxi", "milano vannini ecc kg"),
    "portuguese": ("cães irmãos falamos foram corações registro cosmo", "lisboa pedro etc saímo"),
    "catalan": ("gossos dones mengem col·legis places cançons vaig", "barcelona rpm cm"),
    "dutch": ("huizen kinderen liep gegeten mooie meisjes eieren", "amsterdam btw hbo mmm"),
    "swedish": ("husen hundarna gick ätit böcker äpplen ostar öar okej", "stockholm abc dvd"),
    "danish": ("børnene hunde gik spiser bøger mænd æbler øer", "danmark dvd edb cm"),
    "polish": ("koty dzieci poszedł jadłem książki żółwie ręce idę", "warszawa itd prof iii"),
    "russian": ("кошки люди шёл идёт книги ежи читаю хорошие", "москва млн англ проф"),
    "ukrainian": ("коти діти йшов їжаки м'ячі жінки читаю ґанку", "україна грн млн"),
}
NUMERALS = ["ii", "iii", "iv", "vii", "viii", "xii", "xiv", "xix", "xx", "mcm"]
# Letters that every player expects, though they are rare; and letters of loanwords.
RARE_AND_ALIEN = {
    "french": ("jqxyz", "éç"),
    "german": ("jäöü", "éß"),
    "spanish": ("ñjxyz", "kwá"),
    "italian": ("hz", "jkwxy"),
    "portuguese": ("çjx", "kwy"),
    "catalan": ("çhy", "kwñ·"),
    "dutch": ("cfz", "që"),
    "swedish": ("åäöx", "qwé"),
    "danish": ("æøå", "qwxz"),
    "polish": ("ąćęłńóśźż", "qvx"),
    "russian": ("йфцщэ", "ё"),
    "ukrainian": ("єїщф", "ыё"),
}


@pytest.fixture(params=WORDS)
def language(request):
    return request.param


def test_all_are_listed():
    assert boggle.languages() == ["english", *WORDS]


def test_everyday_words_are_in_and_names_are_out(language):
    dictionary = Dictionary.builtin(language)
    everyday, others = map(str.split, WORDS[language])
    assert dictionary.language == language
    assert [word for word in everyday if word not in dictionary] == []
    assert [word for word in others + NUMERALS if word in dictionary] == []


def test_each_kernel_agrees_with_the_naive_solver(language):
    dictionary = Dictionary.builtin(language)
    boards = [roll(dice=language, seed=1), roll(dice=language, seed=2)]
    boards.append(roll(dice=f"{language}_big", seed=1))
    text = "\n".join(dictionary)
    for board in boards:
        # Only to save time: a word with a letter that the board lacks cannot be on it.
        letters = "".join(tile for row in board.rows for tile in row)
        expected = naive.solve(board.rows, re.findall(f"(?m)^[{letters}]+$", text))
        for kernel in boggle.kernels():
            found = Solver(dictionary, kernel=kernel).solve(board)
            assert sorted((word.text, word.points, word.path) for word in found) == expected


def test_rolls_are_rich_in_words(language):
    counts = Solver(language).score_many(roll_many(2000, dice=language, seed=1)).word_count
    worst_twentieth, median = np.percentile(counts, [5, 50])
    assert worst_twentieth >= 20
    assert median >= 60


@pytest.mark.parametrize("suffix", ["", "_big"])
def test_dice_show_the_languages_letters(language, suffix):
    dice, dictionary = Dice.named(language + suffix), Dictionary.builtin(language)
    faces = Counter("".join(face for die in dice.faces for face in die))
    uses = Counter("".join(words_at(dictionary, range(0, len(dictionary), 101))))
    for letter, count in uses.items():
        if (share := count / uses.total()) > 0.01:
            assert 0.45 < faces[letter] / faces.total() / share < 2.2, letter
    rare, alien = RARE_AND_ALIEN[language]
    assert set(rare) <= set(faces) <= set(uses) - set(alien)


def test_each_list_has_its_licence_and_credit(language):
    text = Path(*boggle_languages.__path__, language, "LICENSE.txt").read_text("utf-8")
    assert re.search(r"Credit: .+\nLicence: .+\nMade from Debian's .+ \d", text)


def test_german_nouns_are_told_from_names():
    """Pin the figures of docs/languages.md."""
    lines = Path(__file__).with_name("german_sample.txt").read_text("utf-8").split("\n\n")
    names, nouns = (part.partition("\n")[2].split() for part in lines[1:])
    german = Dictionary.builtin("german")
    assert (len(nouns), sum(noun in german for noun in nouns)) == (443, 433)
    assert (len(names), sum(name in german for name in names)) == (57, 3)

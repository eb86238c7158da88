import re
from importlib import resources

import pytest

from boggle import Dictionary
from boggle._words.short_lists import unfit_for_kids

DATA = resources.files("boggle") / "_data"


@pytest.fixture(scope="module")
def english():
    return Dictionary.builtin("english")


@pytest.mark.parametrize(
    ("name", "about"), [("english", 255_000), ("common", 47_000), ("kids", 45_000)]
)
def test_a_list_is_plain_sorted_and_unique(name, about):
    words = list(Dictionary.builtin(name))
    assert re.fullmatch("[a-z]+", "".join(words))
    assert words == sorted(set(words))
    assert len(words) == pytest.approx(about, rel=0.02)


def test_each_list_is_part_of_the_next(english):
    assert set(Dictionary.builtin("kids")) < set(Dictionary.builtin("common")) < set(english)


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("color colour realize realise cafe cafes qi", id="every spelling"),
        pytest.param("app apps bio bot max stat", id="filed as abbreviations"),
        pytest.param("lede ledes niner storyline taekwondo barcode", id="taken for very rare"),
        pytest.param("negligee vivandiere loonies alumni", id="the whole of a broken entry"),
        pytest.param("ass cock chink dyke prick retard tit shitake", id="an innocent sense"),
    ],
)
def test_english_holds(english, words):
    assert [word for word in words.split() if word not in english] == []


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("london susan nasa etc dept kb dont", id="names and short forms"),
        pytest.param("neglig negligs vivandire", id="broken at an accent"),
        pytest.param("looneyies looneyier shuckses alumnuses", id="made by a rule"),
        pytest.param("hospholipase analyticalally lovaebility", id="misspelt"),
        pytest.param("pilly lilly ceteris aswell rockandroll", id="pieces and phrases"),
        pytest.param("shit bullshitting fucked wop kikes", id="obscenities and slurs"),
    ],
)
def test_english_lacks(english, words):
    assert [word for word in words.split() if word in english] == []


def test_common_and_kids_hold_everyday_words():
    words = "grandma grandpa snowman laptop cupcake online smartphone superhero ninja donut colour"
    for name in ("common", "kids"):
        assert [word for word in words.split() if word not in Dictionary.builtin(name)] == []


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("ass cock prick pussy bitch tit chink fagot", id="whatever its other senses"),
        pytest.param("asses bitchiest raped raping sexier damned penises", id="inflections"),
        pytest.param("shit fucking whore wop", id="what english lacks too"),
    ],
)
def test_kids_lacks_what_is_unfit(words):
    assert set(words.split()) <= set(unfit_for_kids())
    assert set(unfit_for_kids()).isdisjoint(Dictionary.builtin("kids"))


def test_kids_lacks_rare_spellings():
    rare = {"cigaret", "werwolf", "shaykh", "gasolene", "bowlder"}
    assert rare <= set(Dictionary.builtin("common")) - set(Dictionary.builtin("kids"))


def test_kids_spares_words_that_only_contain_a_rude_one():
    words = """class assess grape scrap therapist peacock cocktail title hello shell butter button
        analysis cucumber raccoon spice heroine holy prickly pimple farther pussycat brass"""
    assert [word for word in words.split() if word not in Dictionary.builtin("kids")] == []


def test_the_notices_ship_with_the_words():
    notices = (DATA / "SCOWL-COPYRIGHT.txt").read_text(encoding="utf-8")
    assert "Kevin Atkinson" in notices
    assert "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved." in notices

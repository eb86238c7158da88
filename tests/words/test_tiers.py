"""Which words people know."""

import pickle
from collections import Counter

import pytest

from boggle import Dictionary, DictionaryError

ENGLISH = {"cat": 1, "pizza": 2, "otter": 3, "Café": 2, "aloe": 4, "qat": 5, "xyz": None, "": None}


@pytest.fixture(scope="module")
def english():
    return Dictionary.builtin()


def test_a_word_has_a_tier_and_no_word_has_none(english):
    assert {word: english.tier(word) for word in ENGLISH} == ENGLISH


def test_common_is_the_first_three_tiers(english):
    assert english.up_to_tier(3) == Dictionary.builtin("common", language="english")
    assert english.up_to_tier(5) == english
    assert set(Counter(map(english.tier, english.up_to_tier(2)))) == {1, 2}


@pytest.mark.parametrize("name", ["common", "kids"])
def test_a_shorter_list_has_the_same_tiers(english, name):
    words = Dictionary.builtin(name)
    assert list(map(words.tier, words)) == list(map(english.tier, words))
    assert words.tier("qat") is None


def test_regional_slang_and_old_spellings_are_not_common(english):
    assert min(map(english.tier, ["reis", "rego", "utes", "tost"])) == 4


@pytest.mark.parametrize("options", [{}, {"language": "english"}])
def test_ones_own_list_takes_its_languages_tiers(options):
    own = Dictionary(["cat", "café", "zzyzx"], **options)
    assert [own.tier(word) for word in ("CAT", "café", "zzyzx", "dog")] == [1, 2, 5, None]
    assert list(own.up_to_tier(1)) == ["cat"]
    assert own.up_to_tier(2).language == own.language


def test_tiers_outlast_editing_pickling_and_saving(english, tmp_path):
    edited = english.up_to_tier(2).edited(add=["otter", "zzyzx"], remove=["aardvark", "able"])
    edited.save(tmp_path / "words")
    for words in (
        edited,
        pickle.loads(pickle.dumps(edited)),
        Dictionary.from_file(tmp_path / "words"),
    ):
        assert [words.tier(word) for word in ("cat", "pizza", "otter", "zzyzx")] == [1, 2, 3, 5]


@pytest.mark.parametrize(
    ("tier", "error"), [(0, DictionaryError), (6, DictionaryError), (2.0, TypeError)]
)
def test_only_the_five_tiers_are_taken(english, tier, error):
    with pytest.raises(error, match="tier must be"):
        english.up_to_tier(tier)


def test_a_language_with_no_words_has_no_tiers(tmp_path):
    turkish = Dictionary(["kapı"], language="turkish")
    turkish.save(tmp_path / "words")
    with pytest.raises(DictionaryError, match="turkish has no built-in words, and so no tiers"):
        Dictionary.from_file(tmp_path / "words").tier("kapı")

import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import Dictionary, DictionaryError
from boggle._language.languages import facts_of, language_names, vowels_of
from boggle._language.spelling import is_tile_letter, spelling_for

SPELLINGS = [
    ("english", "Café Œuvre", "cafe oeuvre"),
    ("french", "Ça Noël CŒUR où", "ca noel coeur ou"),
    ("german", "SCHÖN Straße STRAẞE Café Übel", "schön strasse strasse cafe übel"),
    ("spanish", "NIÑO añadió pingüino", "niño añadio pinguino"),
    ("italian", "Città perché", "citta perche"),
    ("portuguese", "AÇÃO avô", "açao avo"),
    ("catalan", "COL·LEGI coŀlegi cançó", "col·legi col·legi canço"),
    ("dutch", "IJs Ĳs één ruïne", "ijs ijs een ruine"),
    ("swedish", "Åsna ÄLG öl idé", "åsna älg öl ide"),
    ("danish", "ÆBLE øl år idé", "æble øl år ide"),
    ("polish", "ZAŻÓŁĆ gęślą jaźń", "zażółć gęślą jaźń"),
    ("russian", "ЁЖ мой за\u0301мок", "еж мой замок"),
    ("ukrainian", "ЇЖАК м'яч м’яч мʼяч ґанок край", "їжак мяч мяч мяч ґанок край"),
    ("turkish", "KAPI İKİ çağ göz şu kâr", "kapı iki çağ göz şu kar"),
    ("greek", "ΛΌΓΟΣ λόγος προϊόν", "λογοσ λογοσ προιον"),
    ("hebrew", "שלום ש\u05b8\u05c1לו\u05b9ם מלך כף ארץ בן", "שלומ שלומ מלכ כפ ארצ בנ"),
    ("persian", "می\u200cروم كتاب علي آب", "میروم کتاب علی آب"),
]
LETTERS = "aeiIİınNlŀß·ёеѐйשםيك'\u0301\u0303\u0308\u05b8\u200c ñöæ"


def test_every_language_is_tried():
    assert [language for language, _, _ in SPELLINGS] == language_names()


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(("language", "written", "spelt"), SPELLINGS, ids=language_names())
def test_words_are_held_and_looked_up_in_their_spelling(language, written, spelt, form, tmp_path):
    words = unicodedata.normalize(form, written).split()
    dictionary = Dictionary(words, language=language)
    assert (list(dictionary), dictionary.language) == (sorted(set(spelt.split())), language)
    assert all(word in dictionary for word in words)
    (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
    read = Dictionary.from_file(tmp_path / "words.txt", language=language, keep_capitalized=True)
    assert read == dictionary


@pytest.mark.parametrize(
    ("language", "word", "other"),
    [("spanish", "niño", "nino"), ("german", "schön", "schon"), ("turkish", "kapı", "kapi")],
)
@pytest.mark.parametrize("fold_accents", [False, True])
def test_a_languages_own_letters_are_never_folded(language, word, other, fold_accents):
    assert other not in Dictionary([word], language=language, fold_accents=fold_accents)


@given(st.sampled_from(language_names()), st.text(LETTERS, max_size=8))
def test_a_spelt_word_spells_as_itself(language, text):
    spell = spelling_for(language).spell
    assert spell(spell(text)) == spell(text)


@pytest.mark.parametrize("language", language_names())
def test_a_boards_signs_and_a_languages_vowels_are_left_alone(language):
    text = "[a|b]{2l}/?.-,\n" + vowels_of(language)
    assert spelling_for(language).spell(text) == text


@pytest.mark.parametrize(
    ("language", "tiles", "drawn"),
    [
        (None, "qu ß i ı", "Qu ß I ı"),
        ("turkish", "i ı ş", "İ I Ş"),
        ("dutch", "ij i", "IJ I"),
        ("catalan", "l·l ç", "L·L Ç"),
    ],
)
def test_capitals_read_back_as_their_tiles(language, tiles, drawn):
    spelling = spelling_for(language)
    assert [spelling.capitalized(tile) for tile in tiles.split()] == drawn.split()
    assert spelling.lower(drawn) == tiles


def test_only_catalan_words_hold_a_raised_dot():
    assert not Dictionary(["col·legi"], language="spanish")
    assert [is_tile_letter(sign) for sign in "·-'•"] == [True, False, False, False]


@pytest.mark.parametrize(
    ("language", "name", "words"),
    [("catalan", "Marcel·lí", "col·legi casa"), ("ukrainian", "Мар'я", "м'яч кіт")],
)
def test_a_name_is_skipped_whatever_signs_it_holds(language, name, words, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join([name, *words.split() * 3]), encoding="utf-8")
    read = Dictionary.from_file(tmp_path / "words.txt", language=language)
    assert read == Dictionary(words.split(), language=language)


def test_the_language_is_part_of_a_dictionarys_value():
    turkish = Dictionary(["kapı"], language="turkish")
    assert turkish != Dictionary(["kapı"])
    assert pickle.loads(pickle.dumps(turkish)).language == "turkish"
    assert list(turkish.edited(add=["ILIK"], remove=["KAPI"])) == ["ılık"]


def test_english_is_no_more_than_folded_accents():
    assert set(facts_of("english")) == {"code", "has_words", "vowels"}
    english, folded = Dictionary(["é"], language="english"), Dictionary(["é"], fold_accents=True)
    assert (english, hash(english)) == (folded, hash(folded))


def test_an_unknown_language_lists_the_known():
    with pytest.raises(DictionaryError, match=r"'klingon' is not .* english, french"):
        Dictionary([], language="klingon")
    with pytest.raises(TypeError, match="language must be a str"):
        Dictionary([], language=1)


def test_a_ligature_with_marks_folds_all_the_way():
    assert spelling_for("english").spell("ß\u05b8\u0301") == "ss\u05b8"


def test_every_latin_and_greek_letter_folds_to_its_first_part_in_nfd():
    spelling, ligatures = spelling_for("english"), {"æ": "ae", "œ": "oe", "ß": "ss"}
    for point in [*range(0xC0, 0x2B0), *range(0x370, 0x400), *range(0x1E00, 0x2000)]:
        if (letter := chr(point)).isalpha() and spelling.lower(letter) == letter:
            bare = unicodedata.normalize("NFD", letter)[0]
            assert spelling.fold(letter) == ligatures.get(bare, bare)

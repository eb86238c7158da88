import gzip
import json
import unicodedata
from pathlib import Path

import pytest

from boggle import Dictionary, DictionaryError
from boggle._words import word_files

pytestmark = pytest.mark.filterwarnings("error")

WORDS = ["zebra", "apple", "café", "null", "word", "mango"]


def each(line, top=""):
    return top + "".join(line.format(w=word, W=word.upper(), n=n) for n, word in enumerate(WORDS))


@pytest.fixture
def load(tmp_path):
    def load(content, name="words.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Dictionary.from_file(path, **options)

    return load


FORMS = {
    "plain": each("{w}\n"),
    "gzipped UTF-16 with CRLF": gzip.compress(each("{w}\r\n").encode("utf-16")),
    "decomposed accents": unicodedata.normalize("NFD", each("{w}\n")),
    "stray spaces and blank lines": each("\n \xa0{w}\u200b\t\n"),
    "all capitals": each("{W}\n"),
    "all capitals under a title": each("{W}\n", "my own list\n"),
    "comments": each("{w}  # a note\n", "# by me\n// v2\n; old\n"),
    "a title": each("{w}\n", "My word list\n"),
    "an underlined title": each("{w}\n", "words\n=====\n"),
    "counts": each("{w} {n}\n"),
    "counts, spaced out": each("{w} {n}\n\n"),
    "counts under a title": each("{W} {n}\n", "Top words of the year\n"),
    "counts under a header": each("{w}\t{n}\n", "term\tcount\n"),
    "counts under a foreign header": each("{w};{n}\n", "mot;fréquence\n"),
    "counts first": each("  {n} {w}\n"),
    "numbered": each("{n}. {w}\n"),
    "bullets": each("- {w}\n"),
    "definitions after capitals": each("{W} a thing, and/or Another\n"),
    "definitions after a colon": each("{w}: a thing\n"),
    "definitions under a title": each('{W}\ta "thing [n]\n', "Club Words (2019). All here.\n\n"),
    "quoted": each('"{w}"\n'),
    "empty cells": each(",{w},,\n,,,\n"),
    "quoted definitions": each('"{w}","a ""thing"",\nreally\nso"\n', "Term,Definition\n"),
    "a named column": each('{n},"x, y",{w}\n', "id,notes,term\n"),
    "a named column beside a phrase": each("noun,{w}\n", "Part of speech,Word\n"),
    "a named column beside a year": each("noun,{w},{n}\n", "pos,word,2020\n"),
    "one line of mixed separators": "zebra, apple; café, null|word\tmango",
    "a data frame's index": each("{n},{w}\n", ",term\n"),
    "a header of two rows": each("{w},{n}\n", "Details,Values\nword,count\n"),
    "a Markdown fence": f"```json\n{json.dumps(WORDS)}\n```\n",
    "a JSON array": json.dumps(WORDS),
    "an indented JSON array": json.dumps(WORDS, indent=2),
    "JSON keys": json.dumps(dict.fromkeys(WORDS, 1)),
    "a wrapped JSON array": json.dumps({"words": WORDS}),
    "wrapped JSON keys": json.dumps({"words": dict.fromkeys(WORDS, 1)}),
    "one line of spaces": each("{w} "),
    "one line of commas": each('"{w}", '),
    "one line under a comment": each("{w};", "# my words\n"),
    "one line under a title": each("{w} ", "My words:\n"),
    "a Python list": repr(WORDS),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_words(load, form):
    assert list(load(FORMS[form])) == sorted(WORDS)


@pytest.mark.parametrize("line", ["{w}\n", "{W}\n", "{w} {n}\n", '{w},"a\nb"\n'])
def test_a_file_of_many_blocks_reads_as_one(load, monkeypatch, line):
    monkeypatch.setattr(word_files, "_BLOCK_SIZE", 32)
    assert list(load(each(line) * 5)) == sorted(WORDS)


def test_a_lone_heading_is_a_word_except_in_a_spreadsheet(load):
    assert list(load("word\ncat\n")) == ["cat", "word"]
    assert list(load("word\ncat\n", name="words.csv")) == ["cat"]


def test_skipped_entries_are_counted_by_reason(load):
    lines = [*WORDS, "don't", "Bob's", "e.g.", "and/or", "ice cream", "Paris", "pH", "a" * 65]
    dictionary = load("\n".join(lines))
    assert list(dictionary) == sorted(WORDS)
    assert dictionary.skipped == {"not_letters": 5, "capitalized": 2, "too_long": 1}


@pytest.mark.parametrize("text", ["cat,1\nice cream,2\ndog,3\n", '["cat", "ice\\ncream", "dog"]'])
def test_a_phrase_in_one_cell_is_not_cut_into_words(load, text):
    assert list(load(text)) == ["cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "EAT to take food [v]\nEATING\nSEA salt water [n -S]\nSEATING\nTEAS\n",
        "EAT eet\nEATING\nSEA\nSEATING\nTEAS\nICE CREAM\nICE LOLLY a frozen sweet\n",
        "Source: a club\nEAT <eats=v>\nEATING\nSEA\nSEATING\nTEAS\n",
        "eat\tto take food\neating\nsea\nseating\nteas\nice cream\nhot dog\ta snack\n",
        "eat - to take food\neating\nsea: salt water\nseating (n)\nteas\n",
        "eat 12\neating\nsea 7\nseating\nteas\n",
        'word,definition\neat,"to take food, as at noon"\neating,\nsea,\nseating,\nteas,\n',
        "sep=,\ndefinition,word\nto take food,eat\n,eating\n,sea\n,seating\n,teas\n,ice cream\n",
        '"eat","to take food"\n"eating"\n"sea"\n"seating"\n"teas"\n',
    ],
)
def test_only_some_lines_need_have_a_definition(load, text):
    assert list(load(text)) == ["eat", "eating", "sea", "seating", "teas"]


@pytest.mark.parametrize(
    "phrases",
    [
        "ice cream",
        "ICE CREAM\nhot dog",
        "kick the bucket\nrock and roll",
        "once in a blue moon",
        "catch 22",
        "sing song\nmish mash",
        "cat nap\ncat o nine tails\ndog days",
    ],
)
def test_phrases_in_a_plain_list_stay_out(load, phrases):
    assert list(load(f"cat\ndog\n{phrases}\nemu\n")) == ["cat", "dog", "emu"]


@pytest.mark.parametrize(
    ("text", "defined", "undefined"),
    [
        ("snow, sled\nice, cold\n", "ice snow", "cold ice sled snow"),
        ("polar bear\nsea lion\nred fox\nelk\n", "elk polar red sea", "elk"),
        ("eat to take food [v]\neating\nsea\n", "eat eating sea", "eating sea"),
        ("pets: cat, dog, guinea pig\nwild: elk, fox\n", "pets wild", "cat dog elk fox"),
    ],
)
def test_lines_that_can_mean_two_things_name_the_option(load, text, defined, undefined):
    with pytest.raises(DictionaryError, match=r"words.txt, line 1: '.*--no-definitions"):
        load(text)
    assert list(load(text, definitions=True)) == defined.split()
    assert list(load(text, definitions=False)) == undefined.split()


def test_a_phrase_before_a_definition_stays_whole(load):
    text = "apple - a fruit\nice cream - a dessert\npear (n)\nhot dog (n)\n"
    assert list(load(text, definitions=True)) == ["apple", "pear"]


def test_json_keys_that_hold_lists_may_be_words_or_headings(load):
    text = '{"easy": ["cat"], "hard": ["scat"]}'
    with pytest.raises(DictionaryError, match=r"'easy'.*--definitions"):
        load(text)
    assert list(load(text, definitions=True)) == ["easy", "hard"]


def test_a_russian_list_in_windows_1251_gives_its_words(load):
    words = ["город", "дерево", "книга", "кошка", "молоко", "река", "слово", "собака"]
    assert list(load("\n".join(words).encode("cp1251"))) == words


def test_an_encoding_can_be_named(load):
    assert list(load("кот".encode("koi8-r"), encoding="koi8-r")) == ["кот"]


def test_capitals_are_kept_from_nine_entries_in_ten(load):
    assert list(load("CAT\n" * 9 + "dog\n")) == ["cat", "dog"]
    assert list(load("CAT\n" * 8 + "dog\n" * 2)) == ["dog"]


def test_many_capitals_may_be_names_or_nouns(load):
    text = "Straße\ngehen\n" * 101
    with pytest.raises(DictionaryError, match=r"101 of 202 .*keep_capitalized"):
        load(text)
    assert list(load(text, keep_capitalized=True)) == ["gehen", "straße"]
    assert list(load(text, keep_capitalized=False)) == ["gehen"]


def test_a_name_with_a_sign_of_its_language_is_still_a_name(load):
    words = load("м'ята\nкіт\nсад\nліс\nМар'яна\n", language="ukrainian")
    assert (len(words), words.skipped["capitalized"]) == (4, 1)


def test_words_with_a_languages_signs_show_that_a_list_is_not_in_capitals(load):
    words = load("Марія\n" + "м'яч\n" * 9, language="ukrainian")
    assert (len(words), "м'яч" in words, words.skipped["capitalized"]) == (1, True, 1)


@pytest.mark.parametrize(
    "text",
    [
        "3\nwalk/DGS\ncat/ms\tpo:noun\nthe\n",
        "3\nwalk/DGS\ncat po:noun is:singular\nthe\n",
        "3\nwalk/12,7\ncat/ms\nthe\n",
        "walk/DGS\ncat\nthe\n",
        "WALK/DGS\nCAT/S\nTHE\n",
    ],
)
def test_hunspell_stems_are_refused_unless_they_are_asked_for(load, text):
    with pytest.raises(DictionaryError, match=r"(?i)line \d: 'walk/.*unmunch"):
        load(text, name="en.dic")
    dictionary = load(text, name="en.dic", definitions=True)
    assert list(dictionary) == ["cat", "the", "walk"]
    assert not any(dictionary.skipped.values())


@pytest.mark.parametrize("case", [str.lower, str.upper])
@pytest.mark.parametrize("slashed", ["and/or", "km/h", "and/or\nhis/her\nw/o"])
def test_a_count_on_top_and_a_slash_do_not_make_a_list_hunspell(load, slashed, case):
    words = load(case(f"3\ncat\n{slashed}\ndog\n"))
    assert (list(words), words.skipped["not_letters"]) == (["cat", "dog"], slashed.count("/"))


def test_scripts_with_marks_and_without_capitals_load(load):
    assert list(load("हिन्दी\nλόγος\nçay\nკატა\nİzmir\n")) == ["çay", "λόγοσ", "हिन्दी", "კატა"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("# nothing\n", "no usable word"),
        ("12\n34\n", "no usable word"),
        ("[]", "no usable word"),
        ('["cat", "dog"', "not valid JSON"),
        ('["cat", null]', "index 1"),
        ("[" * 100_000, "JSON"),
    ],
    ids=lambda text: text[:14],
)
def test_a_file_without_words_is_an_error(load, text, cause):
    with pytest.raises(DictionaryError, match=cause):
        load(text)


def debian_list(name):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"needs Debian's word list {path}")
    return path


@pytest.mark.parametrize(
    ("name", "word", "most_skipped"),
    [("american-english", "zebra", 0.4), ("french", "été", 0.02), ("spanish", "año", 0.001)],
)
def test_debians_lists_load(name, word, most_skipped):
    dictionary = Dictionary.from_file(debian_list(name))
    skipped = sum(dictionary.skipped.values())
    assert word in dictionary
    assert "aaron" not in dictionary
    assert skipped <= most_skipped * (len(dictionary) + skipped)


def test_debians_german_list_keeps_its_nouns_on_request():
    path = debian_list("ngerman")
    with pytest.raises(DictionaryError, match="keep_capitalized"):
        Dictionary.from_file(path)
    assert "straße" in Dictionary.from_file(path, keep_capitalized=True)

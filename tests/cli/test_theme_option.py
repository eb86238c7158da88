import pytest

import boggle
from boggle._cli.worksheet import read_theme


def read(tmp_path, text, name="theme.txt", encoding="utf-8", dictionary=None):
    (path := tmp_path / name).write_bytes(text.encode(encoding))
    return read_theme(str(path), dictionary or boggle.Dictionary.builtin("kids"), None)


@pytest.mark.parametrize(
    "text",
    [
        "snow\nSled\nCafé\n",
        "snow sled café",
        "Winter words:\r\n1. snow\r\n2. sled\r\n\r\n3. café\r\n",
        "snow, sled,\ncafé\n",
        "# Week 3\nsnow\tsled\ncafé\n",
        "snow - it is white\nsled - you ride it\ncafé - a warm place\n",
        "snow, it is white\nsled, you ride it\ncafé, a warm place\n",
        '["snow", "sled", "café"]',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_reads_the_same_however_it_was_typed(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding=encoding) == (["cafe", "sled", "snow"], 0)


@pytest.mark.parametrize("text", ["word,hint\nsnow,ice\nsled,toy", "Clue,Word\nice,snow\ntoy,sled"])
def test_a_table_gives_only_its_column_of_words(tmp_path, text):
    assert read(tmp_path, text, "theme.csv") == (["sled", "snow"], 0)


@pytest.mark.parametrize("text", ["polar bear\nsnow\nsled\nice", "snow, sled, polar bear\nice\n"])
def test_a_phrase_is_skipped_and_counted(tmp_path, text):
    assert read(tmp_path, text) == (["ice", "sled", "snow"], 1)


def test_phrases_alone_are_not_cut_to_their_first_words(tmp_path):
    with pytest.raises(boggle.DictionaryError, match="no usable word"):
        read(tmp_path, "polar bear\nice cream\nhot cocoa\n")


def test_words_take_the_dictionarys_spelling(tmp_path):
    spanish = boggle.Dictionary(["año"], language="spanish")
    assert read(tmp_path, "Año, día", dictionary=spanish) == (["año", "dia"], 0)

import sys

import pytest

import boggle
from boggle import Dice, Dictionary, DictionaryError, Solver
from support.processes import run


@pytest.fixture
def without_the_data(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "boggle_languages", None)
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("without_the_data")
def test_a_missing_language_says_what_to_install(tmp_path):
    (tmp_path / "german").mkdir()
    assert boggle.languages() == ["english"]
    for load in (Dictionary.builtin, Solver):
        with pytest.raises(DictionaryError, match=r"german .*pip install \./languages"):
            load("german")
    assert Dice.named("german").shape == (4, 4)


def test_an_earlier_install_of_the_languages_is_not_used(tmp_path):
    folder = tmp_path / "boggle_languages" / "german"
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    Dictionary(["haus"], language="german").save(folder / "words.dawg")
    done = run([sys.executable, "-m", "boggle", "solve", "ha/us", "-d", "german"], cwd=tmp_path)
    assert "the german words are not installed" in done.stderr


def test_a_language_with_only_a_spelling_asks_for_words():
    with pytest.raises(DictionaryError, match="turkish has a spelling but no built-in words"):
        Dictionary.builtin("turkish")


def test_a_built_in_name_wins_over_a_file_unless_it_is_written_as_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kids").write_text("tea\n")
    assert Solver("kids").dictionary == Dictionary.builtin("kids")
    assert list(Solver("./kids").dictionary) == ["tea"]

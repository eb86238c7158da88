"""Reading WordNet's files, on a small database in their format."""

import pytest

from boggle import DictionaryError
from boggle._site.wordnet import WordNet
from support.processes import run_boggle

FILES = {
    "index.noun": (
        "  1 A notice  \n"
        "die n 5 0 2 0 00000002 00000001 00000003 00000005 00000006  \n"
        "loaded_die n 1 0 1 0 00000001\n"
    ),
    "data.noun": (
        '00000001 06 n 01 die 0 000 | a cube with letters; it rolls; "throw the die"  \n'
        "00000002 15 n 01 Die 0 000 | a town  \n"
        "00000003 18 n 01 die 0 001 ;u 00000004 n 0000 | a person  \n"
        "00000004 10 n 01 ethnic_slur 0 000 | an insult  \n"
        "00000005 18 n 01 die 0 000 | offensive term for a person  \n"
        "00000006 18 n 02 die 0 day_in_exile 0 000 | a day  \n"
    ),
    "noun.exc": "dice die\nloaded_dice loaded_die\n",
    "index.adv": "  1 A notice  \n  2   \n  3 Its end  \n",
}


def database(folder, line_end="\n", start="", **changes):
    folder.mkdir(exist_ok=True)
    for part in ("noun", "verb", "adj", "adv"):
        for name in (f"index.{part}", f"data.{part}", f"{part}.exc"):
            text = changes.get(name.replace(".", "_"), FILES.get(name, ""))
            (folder / name).write_text(start + text, "utf-8", newline=line_end)
    return folder


@pytest.mark.parametrize(("line_end", "start"), [("\n", ""), ("\r\n", "\ufeff")])
def test_senses_come_without_examples_names_abbreviations_or_slurs(tmp_path, line_end, start):
    database(tmp_path / "dict", line_end, start)
    wordnet = WordNet(tmp_path)
    assert list(wordnet.senses("noun")) == [("die", ["a cube with letters; it rolls"])]
    assert list(wordnet.irregular_forms("noun")) == [("dice", ["die"])]
    assert wordnet.licence() == "A notice\n\nIts end\n"


def test_a_cut_database_is_refused_with_the_place(tmp_path):
    with pytest.raises(DictionaryError, match=r"index\.noun, line 2: data\.noun has no entry"):
        list(WordNet(database(tmp_path, data_noun="")).senses("noun"))


def test_a_folder_that_is_not_wordnet_writes_no_site(tmp_path):
    done = run_boggle("site", tmp_path / "site", "--wordnet", tmp_path)
    assert done.returncode == 2
    assert "is not WordNet's database: it has no index.noun" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_wordnets_own_variable_says_where_it_is_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    assert WordNet.installed() is None
    database(tmp_path)
    assert WordNet.installed().licence().startswith("A notice")

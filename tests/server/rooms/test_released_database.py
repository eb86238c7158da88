"""The database that release 1.0.0 left when it was killed in mid-match."""

import pytest

from boggle import Dictionary
from boggle._play.host_config import HostConfig
from boggle._server.solvers import Solvers
from support.released_rooms import SHOWN, restore, token


@pytest.fixture
def site(unstarted_site):
    restore(unstarted_site)
    unstarted_site.start()
    return unstarted_site


def back(site, name, code):
    return site.visit(token(name, code), code)


def test_a_round_in_play_goes_on_to_the_next(site):
    shown = SHOWN["MIDWAY"]
    ann, bo = back(site, "Ann", "MIDWAY"), back(site, "Bø", "MIDWAY")
    assert (ann.own_list, bo.own_list) == (shown["Ann"], shown["Bø"])
    assert (bo.room["rows"], bo.room["round_number"], bo.room["host"]) == (shown["rows"], 2, 0)
    assert bo.column("total") == list(map(int, shown["totals"]))
    assert bo.room["settings"] == {
        "language": "english",
        "dice": "new",
        "vowels": 6,
        "diagonals": True,
        "dictionary": "english",
        "rules": None,
        "min_length": 3,
        "seconds": 30,
        "target": 100,
        "rules_version": 1,
    }
    assert site.join("Cy", "MIDWAY").seat["seat"] == 2
    site.end_round(ann, bo)
    assert bo.sheets[1] == {"beanfeast": "shared", "adherent": "ok"}
    site.next_round(ann, bo)
    assert bo.column("total") == [8 + 11, 1 + 11, 0]


def test_results_open_with_the_hosts_ruling_which_can_be_undone(site):
    shown = SHOWN["SCORED"]
    ann = back(site, "Ann", "SCORED")
    assert {*ann.sheets[0], *ann.sheets[1]} == set(shown["lists"])
    assert (ann.column("total"), ann.room["winners"]) == ([11, 2], [0])
    assert (ann.summary["allowed"], len(ann.summary["missed"])) == ([shown["accepted"]], 32)
    assert ann.act("allow", text=shown["accepted"], allowed=False) is None
    assert ann.column("total") == [11, 0]


def test_a_word_file_called_french_is_never_swapped_for_the_built_in(site):
    assert site.open(token("Ann", "OWNFRE"), "OWNFRE").next("farewell")["code"] == "room_unplayable"
    words = Dictionary.from_file(site.data.with_name("french"))
    site.restart(Solvers(HostConfig(own_dictionaries={"french": words})))
    ann = back(site, "Ann", "OWNFRE")
    site.next_round(ann)
    assert ann.write("bonjour") == "not_in_dictionary"
    assert ann.write("thé") != "not_in_dictionary"

"""What each language leaves out, and which of its words people know."""

import json
import re
from pathlib import Path

import pytest

import boggle
from boggle import Dictionary, DictionaryError, Solver
from boggle._words.short_lists import rude_words
from support.processes import run_boggle

boggle_languages = pytest.importorskip("boggle_languages")

# By language: slurs and obscenities; innocent words that look like them; what only `kids` lacks.
RUDE = {
    "french": ("merde enculés chiait nègres pute", "fous pissenlit dispute conte", "sexe viols"),
    "german": ("Neger Negern Fotze fickte Arsches", "Marsch Barsch Vögel", "Sex Idioten"),
    "spanish": ("mierdas jodieron putas maricones", "cono disputa computar", "sexo drogas"),
    "italian": ("cazzi stronza fottuti froci", "piscina cazzuola inculcare", "sesso stupri"),
    "portuguese": ("merdas caralho cagou putas", "disputa cura computador", "sexo estupro"),
    "catalan": ("merdes collons cagava xarnegos", "disputa vagin collar", "sexe drogues"),
    "dutch": ("kut neukte hoeren negers lullen", "kaken piste kneuzen", "seks idioten"),
    "swedish": ("fittan knullade negrer kukar", "rövare fanns slut", "porr idioter"),
    "danish": ("fisse røvhuller neger negre kneppede", "røver pisk skidt", "lort idioter"),
    "polish": ("kurwą chujem jebali gównie", "cechuje ciocie szczycie", "seksu idioci"),
    "russian": ("блядь шлюхами говна жидов", "страхует хлеб мандат какая", "секса идиоты"),
    "ukrainian": ("курви гівна жидів мудаки", "гімну рідко мандат", "сексу ідіоти"),
}
# Everyday words that the source lacks, and its entries that are no words.
CORRECTED = {
    "french": ("info labos internet ordis", "inte eyes dog"),
    "german": ("Mami naja rüber Apps", "testpin"),
    "spanish": ("des sisal astiles blogs", "drías"),
    "italian": ("sposati sposate salpata selfie", "traila"),
    "portuguese": ("gols tchau", "sras ceá"),
    "catalan": ("web tieta tiets videojocs", "csins"),
    "dutch": ("selfies name", "free talk"),
    "swedish": ("imorse knas", "isbn away"),
    "danish": ("sværger afsted blogs", "emacs"),
    "polish": ("tłum was one same", "persil wait"),
    "russian": ("онлайн блогом", "тыс"),
    "ukrainian": ("область посол", "нзіма"),
}
# Words that a child knows, and words of the list that owe their frequency to something else.
KNOWN = {
    "french": ("chat maisons mangeons nez sport jus", "benoît jacques claude"),
    "german": ("Katze Häuser liefen Kuh Sport", "pascal after"),
    "spanish": ("gato casas comimos puerta siete", "diego alonso"),
    "italian": ("gatto case mangiamo oro zio", "orlando veronica"),
    "portuguese": ("gato casas comemos dez rei", "silva pereira"),
    "catalan": ("gat cases mengem riu germà", "miquel pujol"),
    "dutch": ("kat huizen liepen straat oma", "jan hans"),
    "swedish": ("katt husen sprang små tio", "sven olle"),
    "danish": ("kat huse løber blå syv mariehøne", "jan frank"),
    "polish": ("kot domy jemy tydzień słońce kaczka sowy", "janusz black"),
    "russian": ("кот домами едим сто ухо", "марсель вероника"),
    "ukrainian": ("кіт будинки їмо зима щастя заєць", "герман шевчук"),
}


@pytest.fixture(params=RUDE)
def language(request):
    return request.param


def lists_of(language):
    return [Dictionary.builtin(name, language=language) for name in (language, "common", "kids")]


def holders(lists, words):
    """Give the ways in which the lists hold the words: one way, if all are held alike."""
    ways = {}
    for word in words.split():
        ways.setdefault(tuple(word in each for each in lists), []).append(word)
    return ways


def test_slurs_and_obscenities_are_in_no_list(language):
    offensive, lookalikes, unfit = RUDE[language]
    lists = lists_of(language)
    assert holders(lists, offensive) == {(False, False, False): offensive.split()}
    assert holders(lists[:1], lookalikes) == {(True,): lookalikes.split()}
    assert holders(lists, unfit) == {(True, True, False): unfit.split()}
    assert all(word in rude_words(language) for word in f"{offensive} {unfit}".split())


def test_everyday_words_count_and_junk_does_not(language):
    everyday, junk = CORRECTED[language]
    ways = holders(lists_of(language)[:1], f"{everyday} {junk}")
    assert ways == {(True,): everyday.split(), (False,): junk.split()}


def test_a_word_is_not_common_for_a_name_that_is_spelt_like_it(language):
    known, names = KNOWN[language]
    ways = holders(lists_of(language), f"{known} {names}")
    assert ways == {(True, True, True): known.split(), (True, False, False): names.split()}


def test_the_short_lists_agree_with_the_tiers(language):
    words, common, kids = lists_of(language)
    assert words.up_to_tier(3) == common
    assert set(common).difference(rude_words(language)) == set(kids)
    sample = list(kids)[::97]
    assert list(map(kids.tier, sample)) == list(map(words.tier, sample))
    assert set(map(words.tier, sample)) == {1, 2, 3}


def test_the_notices_say_where_the_sources_are(language):
    folder = Path(*boggle_languages.__path__, language)
    assert re.search(r"can be had from:\n  https://", (folder / "LICENSE.txt").read_text("utf-8"))
    assert "CC-BY-SA-4.0" in (folder / "TIERS-LICENSE.txt").read_text("utf-8")


def test_the_data_stays_small():
    files = Path(*boggle_languages.__path__).glob("*/*.*")
    assert 4e6 < sum(file.stat().st_size for file in files) < 10e6


def test_ones_own_list_takes_its_languages_tiers():
    own = Dictionary(["Haus", "Quux"], language="german")
    assert (own.tier("HAUS"), own.tier("quux"), own.tier("und")) == (1, 5, None)


def test_a_list_of_another_language_is_refused():
    with pytest.raises(DictionaryError, match="'french' is no list of german"):
        Dictionary.builtin("french", language="german")


def test_the_commands_take_the_languages_own_short_lists():
    board = boggle.roll(dice="german", seed=3)
    done = run_boggle("solve", board.code, "--language", "german", "-d", "kids", "--json")
    kids = Solver(Dictionary.builtin("kids", language="german"))
    assert (
        json.loads(done.stdout)
        == kids.solve(board).to_dict()
        != Solver("german").solve(board).to_dict()
    )


def test_a_worksheet_keeps_its_languages_rude_words_off_the_boards():
    done = run_boggle("worksheet", "--language", "dutch", "--count", "12", "--seed", "1")
    drawings = re.findall(r"(?s)<svg.*?</svg>", done.stdout)
    boards = {"".join(re.findall(r">(\w+)</text>", drawing)) for drawing in drawings}
    assert len(boards) == 12
    rude = Solver(rude_words("dutch"))
    assert rude.score_many([board.lower().replace("qu", "q") for board in boards]).score.sum() == 0
    assert rude.score_many(boggle.roll_many(12, dice="dutch", seed=1)).score.sum() > 0

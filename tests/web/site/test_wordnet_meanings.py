"""`ui/meanings.js`, on the installed WordNet."""

import pytest

pytestmark = pytest.mark.needs("wordnet")

LOOK_UP = """async ([word, forKids]) => {
    const { src } = document.querySelector("script[type=module]");
    return (await import(new URL("../../ui/meanings.js", src))).meaningOf(word, forKids);
}"""
LEMMAS = {
    "plasters": ["plaster"],
    "geese": ["goose"],
    "boxes": ["box"],
    "cries": ["cry"],
    "firemen": ["fireman"],
    "saw": ["saw", "see"],
    "hoping": ["hope"],
    "hopping": ["hop"],
    "rated": ["rate"],
    "dying": ["dying", "die"],
    "latest": ["latest", "late"],
    "happier": ["happy"],
    "seed": ["seed"],
    "sing": ["sing"],
    "boss": ["boss"],
    "constructor": ["constructor"],
    "valueof": [],
    "schön": [],
    "": [],
}


def test_a_form_has_the_meanings_of_the_words_that_it_comes_from(page):
    page.goto("/rules")
    found = {word: page.evaluate(LOOK_UP, [word]) for word in LEMMAS}
    lemmas = {word: [*dict.fromkeys(m["lemma"] for m in found[word])] for word in LEMMAS}
    assert lemmas == LEMMAS
    assert found["geese"][0]["part"] == "noun"
    assert "birds" in found["geese"][0]["definition"]


def test_a_word_costs_one_small_file_and_a_failure_is_not_kept(page):
    page.goto("/rules")
    page.route("**/meanings/*", lambda route: route.abort(), times=1)
    assert page.evaluate(LOOK_UP, ["plasters"]) == []
    fetched = []
    page.on("response", lambda response: fetched.append(response))
    assert page.evaluate(LOOK_UP, ["plasters"]) != []
    (piece,) = (response for response in fetched if "/meanings/" in response.url)
    assert len(piece.body()) < 100_000


def test_no_meaning_is_a_slur_or_a_name_and_kids_are_spared_more(page):
    def meanings(word, for_kids=False):
        return " ".join(m["definition"] for m in page.evaluate(LOOK_UP, [word, for_kids]))

    page.goto("/rules")
    assert "shovel" in meanings("spade")
    assert "Black" not in meanings("spade")
    assert "homosexual" not in meanings("fairies")
    assert meanings("was").startswith("have the quality of being")
    assert meanings("who") == ""
    assert meanings("tarts").index("pie") < meanings("tarts").index("sexual")
    assert "sexual" not in meanings("tarts", for_kids=True)
    assert "street name" not in meanings("soap", for_kids=True)
    assert "pie" in meanings("tarts", for_kids=True)
    assert "chicken" in meanings("rooster", for_kids=True)
    assert "reproductive gland" not in meanings("nut", for_kids=True)
    main_senses = {
        "child": "young person",
        "funny": "laughter",
        "robin": "songbird",
        "dam": "barrier",
    }
    for word, sense in main_senses.items():
        assert sense in meanings(word, for_kids=True)

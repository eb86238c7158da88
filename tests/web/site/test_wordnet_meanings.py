"""`ui/meanings.js`, on the installed WordNet."""

import pytest

pytestmark = pytest.mark.needs("wordnet")

LOOK_UP = """async (word) => {
    const { src } = document.querySelector("script[type=module]");
    return (await import(new URL("../../ui/meanings.js", src))).meaningOf(word);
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
    found = {word: page.evaluate(LOOK_UP, word) for word in LEMMAS}
    lemmas = {word: [*dict.fromkeys(m["lemma"] for m in found[word])] for word in LEMMAS}
    assert lemmas == LEMMAS
    assert found["geese"][0]["part"] == "noun"
    assert "birds" in found["geese"][0]["definition"]


def test_a_word_costs_one_small_file_and_a_failure_is_not_kept(page):
    page.goto("/rules")
    page.route("**/meanings/*", lambda route: route.abort(), times=1)
    assert page.evaluate(LOOK_UP, "plasters") == []
    fetched = []
    page.on("response", lambda response: fetched.append(response))
    assert page.evaluate(LOOK_UP, "plasters") != []
    (piece,) = (response for response in fetched if "/meanings/" in response.url)
    assert len(piece.body()) < 100_000

"""The catalogue of what players read."""

import re
from pathlib import Path

import pytest

from boggle._language.languages import facts_of, has_words, language_names
from boggle._language.messages import catalogue, locales

ROOT = Path(__file__).parents[2]
ENGLISH = catalogue("en")


def forms(message):
    return message if isinstance(message, dict) else {None: message}


def names(text):
    return set(re.findall(r"\{(\w*)\}|[{}]", text))


def test_every_language_with_words_has_a_catalogue():
    codes = [facts_of(name)["code"] for name in language_names() if has_words(name)]
    assert locales() == sorted(codes)


@pytest.mark.parametrize("locale", locales())
def test_a_catalogue_has_every_message_with_its_names_and_its_plurals(locale):
    messages = catalogue(locale)
    assert list(messages) == list(ENGLISH)
    plurals = {"one", "other"} | ({"few", "many"} if locale in ("pl", "ru", "uk") else set())
    for key, english in ENGLISH.items():
        assert set(forms(messages[key])) == ({None} if isinstance(english, str) else plurals), key
        wanted = names(next(iter(forms(english).values())))
        assert all(text and names(text) == wanted for text in forms(messages[key]).values()), key


def test_the_pages_html_has_no_text_of_its_own_and_names_only_messages():
    """In the scripts, `tsc` checks the keys."""
    pages = [path.read_text("utf-8") for path in ROOT.glob("web/pages/*/index.html")]
    keys = re.findall(r'data-(?:text|label|placeholder|alt)="([^"]*)"', "".join(pages))
    assert len(keys) > 100
    assert set(keys) - set(ENGLISH) == set()
    assert set(re.findall("[A-Za-z]+", re.sub("<[^>]*>", " ", "".join(pages)))) == {"Boggle"}

import pytest
from playwright.sync_api import expect

from support.browser import button, enter, open_board
from support.server import LiveServer


@pytest.mark.needs("wordnet")
def test_a_word_shows_the_meaning_of_its_lemma_until_it_is_let_go(page):
    open_board(page)
    enter(page, "planters")
    button(page, "planters").click()
    meaning = page.get_by_text("planter noun the owner or manager of a plantation")
    expect(meaning).to_be_visible()
    button(page, "planters").click()
    expect(meaning).to_be_hidden()


@pytest.mark.needs("wordnet")
def test_kids_see_only_fit_senses_and_no_link_to_the_others(page):
    open_board(page, "ta/rt", dictionary="kids")
    enter(page, "tart")
    button(page, "tart").click()
    panel = page.locator(".meaning")
    expect(panel).to_contain_text("pie")
    expect(panel).not_to_contain_text("sexual")
    expect(panel.get_by_role("link")).to_have_count(0)


def test_without_wordnet_there_is_a_link_and_nothing_is_loaded_from_outside(page, tmp_path):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    with LiveServer(tmp_path / "rooms.db", "--no-wordnet") as server:
        page.goto(f"{server.url}/?board=ea/st")
        enter(page, "east")
        button(page, "east").click()
        link = page.get_by_role("link", name="Wiktionary")
        expect(link).to_have_attribute("href", "https://en.wiktionary.org/wiki/east#English")
        expect(page.locator(".meaning")).to_have_text("Look up “east” in Wiktionary")
    assert all(url.startswith(server.url) for url in requests)

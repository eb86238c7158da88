"""The pages' own text, in the player's language."""

import pytest
from playwright.sync_api import expect

from boggle._language.messages import catalogue, locales
from support.browser import assert_accessible, button, phone, tiles
from support.rooms import site, unstarted_site  # noqa: F401
from support.server import LiveServer

# The controls whose text runs out of them, or out of the window.
CRAMPED = """() => [...document.querySelectorAll("nav > *, button, label")].filter((e) =>
  e.checkVisibility() && (e.scrollWidth > e.clientWidth + 1 && e.clientWidth > 0
    || e.getBoundingClientRect().right > innerWidth)).map((e) => e.textContent)"""


def test_a_page_follows_the_browser_and_then_the_players_choice(new_page):
    page, fetched = new_page(locale="pt-BR"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/rules")
    expect(page.locator("html")).to_have_attribute("lang", "pt")
    assert [url.rpartition("/")[2] for url in fetched if "/messages/" in url] == ["pt.json"]
    menu = page.locator("#translation")
    assert sorted(menu.evaluate("menu => [...menu.options].map(o => o.value)")) == locales()

    menu.select_option(label="Deutsch")
    expect(page.get_by_text(catalogue("de")["translation.model_made"])).to_be_visible()
    page.goto("/")
    expect(button(page, "Neues Spielfeld")).to_be_visible()


@pytest.mark.needs("languages")
def test_a_first_visit_plays_in_the_browsers_language_unless_the_host_named_one(new_page, tmp_path):
    page = new_page(locale="ru")
    page.goto("/")
    assert not "".join(tiles(page)).isascii()
    with LiveServer(tmp_path / "rooms.db", "--language", "english") as server:
        page.goto(server.url)
        assert "".join(tiles(page)).isascii()


def test_a_room_refuses_in_the_players_language(site, new_page):  # noqa: F811
    page = new_page(locale="de")
    page.goto(f"{site.url}/r/NOSUCH")
    refusal = catalogue("de")["refusal.no_room"].format(code="NOSUCH")
    expect(page.get_by_text(refusal)).to_be_visible()


@pytest.mark.parametrize("locale", locales())
def test_every_page_fits_the_narrowest_phone(new_page, locale):
    page = new_page(locale=locale, **phone(320, 568))
    for address in ["/?board=ea/st", "/table", "/solve"]:
        page.goto(address)
        expect(page.locator("#layout")).to_be_visible()
        assert page.evaluate(CRAMPED) == [], address
        assert page.evaluate("document.documentElement.scrollWidth") == 320, address
        assert page.locator("nav").bounding_box()["height"] < 50, address
    if locale in ("de", "ru"):
        assert_accessible(page)

"""The game with no server behind it: its downloads, offline play, and new versions."""

import pytest
from playwright.sync_api import expect

import boggle
from support.browser import button, choose_settings, enter, listed, tiles
from support.driven import ENTER
from support.firefox import open_firefox
from support.released_pages import SOLO_GAMES
from support.server import LiveServer

LINK = "?v=1&board=pers/latg/sine/ters&dice=new&vowels=any&dictionary=english&min=3&time=180"
VERSION = "document.querySelector('script[src]').src.split('/static/')[1].split('/')[0]"


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def found(page):
    return listed(page.locator("#found"))


def wait_until(page, condition):
    """Playwright's own wait takes a promise for true."""
    page.evaluate(
        f"""async () => {{
            for (let tries = 0; !({condition}); tries++) {{
                if (tries > 600) throw new Error("it never came true");
                await new Promise((resolve) => setTimeout(resolve, 50));
            }}
        }}"""
    )


def wait_until_kept(page, versions=1, dictionaries=2):
    names = "(await caches.keys())"
    words = f"(await caches.open({names}.find((name) => name.endsWith('dictionaries'))))"
    wait_until(
        page,
        f"""navigator.serviceWorker.controller?.state === "activated"
        && !(await navigator.serviceWorker.ready).installing && {names}.length === {versions + 1}
        && (await {words}.keys()).length === {dictionaries}""",
    )


def score_with_real_dice(page):
    page.get_by_role("link", name="Real dice").click()
    page.get_by_label("Letters on the board").fill("pers latg sine ters")
    page.locator("#players textarea").first.fill("1. plaster, 2. tales")
    button(page, "Score the round").click()
    expect(page.locator("#sheet")).to_contain_text("plaster")


def test_one_small_visit_is_enough_to_play_offline(host, page):
    page.goto(host.root)
    wait_until_kept(page)
    assert sum(size for _, size in host.sent) < 1_000_000  # From a host that does not compress.
    words = {path.split("/")[-1].split("-")[0] for path, _ in host.sent if ".dawg" in path}
    assert words == {"english", "common"}
    assert {path.split("/")[-1] for path, _ in host.sent if "/messages/" in path} == {"en.json"}
    expect(button(page, "Create room")).to_have_count(0)
    installability = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {e["errorId"] for e in installability["installabilityErrors"]} <= {"in-incognito"}

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.root + LINK)
    enter(page, "plaster")
    expect(found(page)).to_have_count(1)
    score_with_real_dice(page)
    page.get_by_role("link", name="Solve").click()
    page.get_by_label("Letters").fill("qi te")
    expect(listed(page).first).to_have_text("quiet")
    page.get_by_role("link", name="Rules").click()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(found(page)).to_have_count(1)


def test_the_game_outlives_boggle_serve(page, tmp_path):
    with LiveServer(tmp_path / "games.db") as server:
        page.goto(f"{server.url}/{LINK}")
        wait_until_kept(page)
    page.reload()
    enter(page, "plaster")
    expect(found(page)).to_have_count(1)
    page.goto(f"{server.url}/table")
    expect(page.get_by_label("Letters on the board")).to_be_visible()


@pytest.mark.needs("languages")
def test_a_language_is_fetched_when_it_is_chosen_and_then_kept(host, page):
    page.goto(host.root)
    wait_until_kept(page)
    host.sent.clear()
    choose_settings(page, {"Language": "French"})
    wait_until_kept(page, dictionaries=4)
    sent = [path.split("/")[-1].split("-")[0] for path, _ in host.sent]
    assert sorted(sent) == ["french", "french_common"]

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.root}?board=et/se&language=french")
    enter(page, "ÉTÉS")
    expect(found(page)).to_have_text(["etes"])


@pytest.mark.parametrize(
    ("file", "spoil"),
    [
        ("dictionaries/", lambda content: content[: len(content) // 2]),
        ("english-", lambda content: bytes(len(content))),
        ("core.wasm", lambda content: bytes(len(content))),
        ("worker-thread.js", lambda content: None),
        ("site.json", lambda content: content[:100]),
    ],
)
def test_a_spoilt_download_gives_a_retry_and_loses_nothing(host, page, file, spoil):
    host.alter = lambda path, content: spoil(content) if file in path else content
    page.goto(host.root + LINK)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    if in_play := file in ("dictionaries/", "english-"):
        enter(page, "plaster")
    host.alter = lambda path, content: content
    button(page, "Retry").click()
    enter(page, "pear")
    expect(found(page)).to_have_count(1 + in_play)
    button(page, "Finish the round now").click()
    expect(page.get_by_text("Common words missed")).to_be_visible()


def test_a_browser_without_webassembly_is_told_so(host, page):
    page.add_init_script("delete globalThis.WebAssembly")
    host.alter = lambda path, content: None if "core.wasm" in path else content  # For the worker.
    page.goto(host.root)
    expect(page.get_by_role("alert")).to_contain_text("needs a newer browser")


def test_a_new_version_waits_for_the_round_and_then_replaces_the_old(host, page):
    page.goto(host.root + LINK)
    enter(page, "plaster")
    wait_until_kept(page)
    old = page.evaluate(VERSION)
    host.publish(dictionary="kids")

    page.reload()
    wait_until_kept(page, versions=2, dictionaries=3)
    other_tab = page.context.new_page()
    other_tab.goto(host.root + "table.html")
    expect(other_tab.get_by_label("Letters on the board")).to_be_visible()
    page.reload()
    expect(found(page)).to_have_count(1)
    assert page.evaluate(VERSION) == other_tab.evaluate(VERSION) == old
    other_tab.close()

    host.stop()
    button(page, "Finish the round now").click()
    page.reload()
    expect(page.locator(f"script[src]:not([src*='{old}'])")).to_have_count(1)
    expect(page.locator("#score")).to_have_text("5")
    wait_until_kept(page, versions=1, dictionaries=3)


def test_a_version_that_has_not_all_arrived_is_never_used(host, page):
    page.goto(host.root)
    wait_until_kept(page)
    old = page.evaluate(VERSION)
    host.publish(dice="big")
    host.alter = lambda path, content: bytes(len(content)) if "tray.js" in path else content
    page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update())")
    wait_until_kept(page)
    assert any("tray.js" in path and old not in path for path, _ in host.sent)
    page.reload()
    assert (len(tiles(page)), page.evaluate(VERSION)) == (16, old)


def test_a_site_that_is_taken_down_lets_go_of_its_address(host, page):
    page.goto(host.root)
    wait_until_kept(page)
    next(host.folder.rglob("service-worker.js")).unlink()
    page.reload()
    wait_until(page, "!(await navigator.serviceWorker.getRegistration())")


def test_it_plays_over_plain_http_on_a_home_network(host, new_page):
    page = new_page(service_workers="allow")

    def from_the_loopback(route):
        url = route.request.url.replace("http://boggle.test", host.url)
        route.fulfill(response=route.fetch(url=url))

    page.context.route("http://boggle.test/**", from_the_loopback)
    page.goto(host.root.replace(host.url, "http://boggle.test"))
    assert page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    button(page, "Board of the day").click()
    expect(page.locator("#day")).to_contain_text("Board of the day")
    choose_settings(page, {"Shortest word": "4 letters"})
    score_with_real_dice(page)


def test_a_hosts_own_words_and_dice_are_played(host, page):
    words = boggle.Dictionary(["año", "ñoa"], language="spanish")
    dice = boggle.Dice(["a", "ñ", "o", "ó"])
    own = {"own_dictionaries": {"ours": words}, "own_dice": {"tiny": dice}}
    host.publish(language="spanish", dictionary="ours", dice="tiny", **own)
    page.goto(host.root)
    assert sorted(tiles(page)) == ["A", "O", "Ñ", "Ó"]
    enter(page, "AÑÓ", "ano")
    expect(found(page)).to_have_count(1)
    expect(page.locator("#refused-count")).to_have_text("1")


def test_firefox_plays_and_goes_on_offline(host, tmp_path):
    with open_firefox(tmp_path / "profile") as firefox:
        firefox.goto(host.root + LINK)
        firefox.click("#start")
        firefox.click("#entry input")
        firefox.type(f"plaster{ENTER}")
        firefox.wait_for_text("1 word · 5 points")
        firefox.wait_for("navigator.serviceWorker.controller?.state === 'activated'")

        host.stop()
        firefox.goto(host.root)
        firefox.wait_for_text("1 word · 5 points")
        firefox.click("#entry input")
        firefox.type(f"pear{ENTER}")
        firefox.wait_for_text("2 words · 6 points")


def test_a_translation_that_was_chosen_is_kept_for_offline_play(host, page):
    page.goto(host.root + LINK)
    wait_until_kept(page)
    page.get_by_label("Translation").select_option(label="Svenska")
    expect(page.locator("html")).to_have_attribute("lang", "sv")
    wait_until(page, "navigator.serviceWorker.controller.scriptURL.endsWith('sv')")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.root + "table.html")
    expect(page.locator("#board")).to_be_visible()


def test_two_sites_on_one_host_keep_their_own_rounds_and_what_a_release_left(host, page):
    host.publish(place="other")
    host.publish(place="")
    page.goto(host.root + "rules.html")
    page.evaluate("kept => Object.assign(localStorage, kept)", SOLO_GAMES["paused"]["storage"])
    page.goto(host.root)
    expect(found(page)).to_have_text(["quiet"])
    page.goto(f"{host.url}/{LINK}")
    enter(page, "plaster")
    for address, words in [
        (f"{host.url}/other/", []),
        (host.root, ["quiet"]),
        (host.url, ["plaster"]),
    ]:
        page.goto(address)
        tiles(page)
        expect(found(page)).to_have_text(words)

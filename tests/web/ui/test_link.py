import re

import pytest
from playwright.sync_api import expect

from support.browser import LINK, button, choose_settings, enter, listed, open_board, tiles

OLD = LINK.replace("time=30", "time=180")

# Opens every beginning of a link, without loading the page again.
READ_EACH = """
async (links) => {
  const script = document.querySelector("script[type=module]").src;
  const { readLink } = await import(new URL("../../ui/link.js", script));
  const { loadChoices } = await import(new URL("../../ui/engine.js", script));
  const results = [];
  for (const link of links) {
    const query = link.slice(link.indexOf("?"));
    results.push(await readLink(query, await loadChoices()).catch(({ message }) => message));
  }
  return results;
}
"""


def shared_link(page):
    button(page, "Share").click()
    return page.get_by_role("textbox", name="Link").input_value()


def test_a_share_link_carries_the_board_and_its_settings(page, new_page):
    open_board(page, "qi[q]/te[th]/sß.", dice="classic", vowels=4)
    choose_settings(
        page, {"Time": "1:00", "Shortest word": "4 letters", "Dictionary": "Common English"}
    )
    enter(page, "quite")
    link = shared_link(page)
    assert link.endswith("&dice=classic&vowels=4&dictionary=common&min=4&time=60")

    friend = new_page()
    friend.goto(link)
    assert tiles(friend) == ["Qu", "I", "Q", "T", "E", "Th", "S", "ß", ""]
    expect(friend.get_by_role("timer")).to_have_text("1:00")
    enter(friend, "quiet", "tie")
    expect(friend.get_by_role("status")).to_have_text("tie: too short")
    expect(listed(friend)).to_have_text(["quiet"])
    expect(friend.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize("kind", ["new", "old"])
def test_a_link_cut_anywhere_gives_its_own_board_or_a_plain_message(page, kind):
    page.goto(OLD)
    tiles(page)
    link = shared_link(page) if kind == "new" else OLD
    cuts = [link[:end] for end in range(link.index("v=1") + 3, len(link))]
    for cut, result in zip(cuts, page.evaluate(READ_EACH, cuts), strict=True):
        if isinstance(result, str):
            assert result.startswith("That link cannot be opened: "), cut
        else:
            assert kind == "old", cut
            assert result["board"]["code"] == "pers/latg/sine/ters", cut
            assert result["settings"]["seconds"] == 180 or result["note"], cut


def test_what_mail_does_to_a_link_is_mended(page):
    page.goto(OLD)
    new = shared_link(page)
    links = ["/?v=1&board=pers/latg/sine/ters."]
    for link in [OLD, new]:
        links += [link + end for end in [".", ").", ",", "%3E", "%20"]]
        links += [link.replace("&", escaped) for escaped in ["&amp;", "&amp;amp;", "&#38;"]]
    for link, result in zip(links, page.evaluate(READ_EACH, links), strict=True):
        assert result["board"]["code"] == "pers/latg/sine/ters", link
        assert result["settings"]["seconds"] == 180, link
        assert not result["note"], link


def test_a_check_shows_a_changed_letter_and_vouches_for_an_unusual_time(page):
    page.goto("/?time=18&board=pers/latg/sine/ters")
    link = shared_link(page)
    links = [link.replace("pers", "pars"), link.replace("min=3", "min=4"), link]
    *changed, whole = page.evaluate(READ_EACH, links)
    assert all("cut short or changed" in message for message in changed)
    assert (whole["settings"]["seconds"], whole["note"]) == (18, "")


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("v=1&board=pers/latg", "it was cut short"),
        ("board=abc", "it was cut short or changed"),
        ("v=3&board=ea/st", "it is from a newer version"),
        ("board=ea/st&time=soon", "its time makes no sense"),
        ("board=ea/st&min=0", "its shortest word makes no sense"),
        ("board=ea/st&dice=loaded", "this game does not have its dice"),
        ("board=ea/st&language=welsh", "it is in Welsh, .*pip install ./languages"),
    ],
)
def test_a_broken_link_says_so_and_gives_a_fresh_board(page, query, reason):
    page.goto(f"/?{query}")
    message = re.compile(f"That link cannot be opened: {reason}")
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert len(tiles(page)) == 16


def test_a_link_to_a_dictionary_that_the_server_lacks_keeps_its_board(page):
    open_board(page, "ea/st", dictionary="welsh")
    expect(page.get_by_role("alert")).to_contain_text("lacks the link’s dictionary")
    assert tiles(page) == list("EAST")


def test_a_link_is_copied_over_plain_http(page, server):
    # The loopback counts as secure, so its answers are passed off as another host's.
    home = "http://boggle.test"
    page.context.route(
        f"{home}/**",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(home, server.url))
        ),
    )
    page.goto(home + LINK)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    enter(page, "eat")
    expect(listed(page)).to_have_text(["eat"])
    link = shared_link(page)
    expect(page.get_by_text("Copied.")).to_be_visible()
    button(page, "Done").click()
    field = page.get_by_role("textbox", name="Room code")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(link)


@pytest.mark.parametrize(("version", "die"), [(1, "Qu"), (2, "Q")])
def test_only_a_link_of_the_first_version_has_qu_under_word_hunt(page, version, die):
    open_board(page, "qi/te", v=version, rules="word_hunt")
    assert tiles(page) == [die, "I", "T", "E"]
    enter(page, "quit", "tie")
    expect(listed(page)).to_have_count(1 if die == "Q" else 2)

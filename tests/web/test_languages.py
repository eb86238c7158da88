"""Playing in another language, on every page."""

import pytest
from playwright.sync_api import expect

import boggle
from support.browser import (
    button,
    choose_settings,
    dealt,
    enter,
    listed,
    open_board,
    phone,
    tiles,
)
from support.real_dice import expect_row, field, score
from support.room_page import join, start, write
from support.server import LiveServer

# The faces whose letters reach the edge of their die.
OVERFLOWING = """(faces) => faces.filter((face) => {
  const letters = document.createRange();
  letters.selectNodeContents(face);
  return letters.getBoundingClientRect().width > 0.9 * face.offsetWidth;
}).map((face) => face.textContent)"""


def longest_word(page, language):
    rows = [row.split() for row in page.get_by_role("row").all_inner_texts()]
    board = boggle.Board(rows, q="q", language=language)
    return max((word.text for word in boggle.solve(board, dictionary=language)), key=len)


@pytest.mark.needs("languages")
def test_one_choice_holds_for_new_boards_links_real_dice_and_rooms(page, new_page):
    page.goto("/")
    dealt(page, lambda: choose_settings(page, {"Language": "Russian"}))
    dealt(page, lambda: page.get_by_role("slider").fill("6"))
    letters = tiles(page)
    assert sum(tile in "АЕИОУЫЭЮЯ" for tile in letters) == 6
    word = longest_word(page, "russian")
    enter(page, word.upper())
    page.reload()
    expect(listed(page)).to_have_text([word])

    button(page, "Share").click()
    friend = new_page()
    friend.goto(page.get_by_role("textbox", name="Link").input_value())
    button(page, "Done").click()
    assert tiles(friend) == letters
    enter(friend, word)
    expect(listed(friend)).to_have_text([word])

    button(page, "Create room").click()
    page.wait_for_url("**/r/*")
    join(page, "Аня")
    expect(page.get_by_label("Language")).to_have_value("russian")
    start(page)
    word = longest_word(page, "russian")
    write(page, word)
    expect(listed(page)).to_have_text([word])

    page.goto("/table")
    score(page, "ЁЛКА мост рука вода", "ёлка", "мост вода")
    expect_row(page, "Total", 1, 2)


@pytest.mark.parametrize(
    ("language", "board", "faces", "typed", "counted"),
    [
        ("german", "sch/onö", "S C H O N Ö", "SCHÖN", "schön"),
        ("catalan", "co[l·l]/ige", "C O L·L I G E", "Coŀlegi", "col·legi"),
        ("dutch", "[ij]s/ma", "IJ S M A", "ĳs", "ijs"),
    ],
)
@pytest.mark.needs("languages")
def test_tiles_and_words_are_spelt_as_in_the_language(page, language, board, faces, typed, counted):
    open_board(page, board, language=language)
    assert tiles(page) == faces.split()
    enter(page, typed)
    expect(listed(page)).to_have_text([counted])


def test_a_servers_own_turkish_words_and_dice_keep_the_two_kinds_of_i(page, tmp_path):
    (tmp_path / "words.txt").write_text("kapı\nkap\n", encoding="utf-8")
    (tmp_path / "zar.txt").write_text("k\na\np\nı\n", encoding="utf-8")
    own = "--dictionary", tmp_path / "words.txt", "--dice", tmp_path / "zar.txt"
    with LiveServer(tmp_path / "rooms.db", "--language", "turkish", *own) as server:
        page.goto(server.url)
        assert sorted(tiles(page)) == sorted("KAPI")
        page.goto(f"{server.url}/?board=kai/pıe")
        assert tiles(page) == list("KAİPIE")
        enter(page, "KAPI")
        expect(listed(page)).to_have_text(["kapı"])


def test_tiles_of_every_script_fit_their_dice(new_page):
    page = new_page(**phone(320, 480))
    board = "щжюфwæ/ψשشصœq/[sch][mm][ough][qu|th][re-][-ing]/[щщ][ww][mmmmmmmm]ñåї"
    open_board(page, board, time=60)
    assert len(tiles(page)) == 24
    assert page.locator(".die > span").evaluate_all(OVERFLOWING) == []


@pytest.mark.needs("languages")
def test_a_language_that_is_gone_says_what_to_install_and_its_rounds_are_kept(page):
    def only_english(route):
        site = route.fetch().json()
        del site["choices"]["languages"][1:]
        route.fulfill(json=site)

    open_board(page, "ni/ño", language="spanish")
    enter(page, "niño")
    page.goto("/table?v=1&board=ni/ño&language=spanish")
    field(page, "Player 1’s list").fill("niño")

    page.context.route("**/site.json", only_english)
    advice = page.get_by_text("Spanish, which is not installed here").first
    page.reload()
    button(page, "Score the round").click()
    expect(advice).to_contain_text("pip install ./languages")
    for address in ["/", "/?v=1&board=ni/ño&language=spanish"]:
        page.goto(address)
        expect(advice).to_be_visible()

    page.context.unroute("**/site.json")
    page.reload()
    button(page, "History").click()
    button(page, "Reopen").click()
    expect(listed(page)).to_have_text(["niño"])


@pytest.mark.needs("languages")
def test_a_language_has_three_lists_and_sets_its_obscure_words_apart(page):
    board = "pers/latg/sine/ters"
    full, common = (
        {w.text for w in boggle.solve(board, dictionary=d)} for d in ("german", "german_common")
    )
    page.goto(f"/?board={board}&language=german&time=none")
    enter(page, "see")
    button(page, "Finish the round now").click()
    expect(page.locator("#missed summary")).to_contain_text(str(len(full - common)))

    page.goto(f"/?board={board}&language=german&dictionary=kids")
    button(page, "Settings").click()
    menu = page.get_by_label("Dictionary")
    expect(menu.locator("option")).to_have_text(["Full German", "Common German", "Kids’ German"])
    expect(menu).to_have_value("german_kids")


def test_the_rules_link_to_each_lists_licence(page):
    page.goto("/rules")
    links = page.locator("#licences a")
    expect(links.first).to_have_text("English")
    notices = [page.request.get(link.get_attribute("href")).text() for link in links.all()]
    assert sum("can be had from" in notice for notice in notices) == len(boggle.languages())


@pytest.mark.needs("languages")
def test_an_entry_that_spells_nothing_does_not_hold_up_the_words_after_it(page):
    open_board(page, "кі/ст", language="ukrainian")
    for entry, reply in [("'", ""), ("кіт", "кіт: 1 point"), ("'", "")]:
        enter(page, entry)
        expect(page.get_by_role("status")).to_have_text(reply)
        expect(page.locator("#waiting .word")).to_have_count(0)
    expect(listed(page)).to_have_text(["кіт"])

"""Against the computer, Find them all, No diagonals, and a board that is turned."""

from playwright.sync_api import expect

import boggle
from support.browser import (
    PHONE,
    assert_accessible,
    button,
    centre,
    dealt,
    die,
    drawn_path,
    enter,
    finish,
    listed,
    open_board,
    stop_clock,
    swipe,
    tiles,
    word_box,
)
from support.real_dice import column


def computers_list(page):
    return column(page, "Computer").locator(".word").all_inner_texts()


def test_the_computer_has_the_same_words_for_a_board_and_shared_ones_are_crossed_out(new_page):
    def play(*words):
        page = new_page()
        open_board(page)
        page.get_by_role("radio", name="Against the computer").check()
        page.get_by_label("Strength").select_option(label="Child")
        page.get_by_label("Target score").fill("100")
        finish(page, *words)
        return page

    theirs = computers_list(play("plasters"))
    assert {boggle.Dictionary.builtin("english").tier(word) for word in theirs} == {1}
    page = play("plasters", theirs[0])
    assert sorted(computers_list(page)) == sorted(theirs)
    expect(page.locator("#sheet s")).to_have_text([theirs[0]] * 2)
    expect(page.locator("#standing")).to_have_text("You win the round.")
    assert_accessible(page)

    dealt(page, button(page, "Next round").click)
    page.reload()
    expect(page.get_by_text("Round 2 · You 11, the computer")).to_be_visible()
    button(page, "History").click()
    expect(page.get_by_role("dialog")).to_contain_text("You win the round.")
    expect(page.get_by_role("heading", name="Best scores")).to_be_hidden()


def test_find_them_all_fades_spent_dice_and_stops_its_watch_at_the_last_common_word(page):
    def faded():
        return page.locator(".die[data-faded]")

    stop_clock(page)
    open_board(page, "ea../stv.", time=60)
    page.get_by_role("radio", name="Find them all").check()
    common = [word.text for word in boggle.solve("ea../stv.", dictionary="common")]
    expect(faded()).to_have_count(3)
    enter(page, "tae", *(word for word in common if "v" in word))
    expect(faded()).to_have_count(4)
    expect(page.get_by_text(f"of {len(common)} common words · 1 bonus word")).to_be_visible()
    page.clock.fast_forward(200_000)
    expect(page.get_by_role("timer")).to_have_text("3:20")
    enter(page, *(word for word in common if "v" not in word))
    expect(page.get_by_role("heading", name="You found them all!")).to_be_visible()
    expect(page.locator("#standing")).to_have_text("Your time is 3:20.")


def test_no_diagonals_holds_for_words_fingers_and_links(page, new_page):
    open_board(page)
    button(page, "Settings").click()
    page.get_by_role("checkbox", name="No diagonals").check()
    button(page, "Apply").click()
    button(page, "Share").click()
    friend = new_page()
    friend.goto(page.get_by_role("textbox", name="Link").input_value())
    enter(friend, "sine", "pat")
    expect(friend.get_by_role("status")).to_have_text("pat: not on the board")
    expect(listed(friend)).to_have_text(["sine"])
    for index in (0, 5):
        die(friend, index).click()
    expect(word_box(friend)).to_have_value("a")


def test_a_turned_board_is_dragged_and_drawn_as_it_lies(new_page):
    page = new_page(**PHONE)
    open_board(page, "pea/rst")
    button(page, "Turn the board").tap()
    assert tiles(page) == list("RPSETA")
    swipe(page, *(centre(die(page, index)) for index in [1, 3, 5, 4]))
    expect(page.get_by_role("status")).to_have_text("peat: 1 point")
    button(page, "peat").tap()
    assert drawn_path(page) == [1, 3, 5, 4]
    die(page, 0).press("ArrowDown")
    expect(die(page, 2)).to_be_focused()

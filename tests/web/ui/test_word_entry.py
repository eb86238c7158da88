import pytest
from playwright.sync_api import expect

import boggle
from support import sloshy
from support.browser import (
    PHONE,
    button,
    die,
    drawn_path,
    enter,
    listed,
    open_board,
    swipe,
    word_box,
)

# The board's dice by index:  0 P   1 E   2 R   3 S
#                             4 L   5 A   6 T   7 G
#                             8 S   9 I  10 N  11 E
#                            12 T  13 E  14 R  15 S


def point(page, index, right=0.0, down=0.0):
    """The centre of a die, or a place some fractions of a die from it."""
    box = die(page, index).bounding_box()
    return {
        "x": box["x"] + box["width"] * (0.5 + right),
        "y": box["y"] + box["height"] * (0.5 + down),
    }


def drag_mouse(page, *indices):
    page.mouse.move(**point(page, indices[0]))
    page.mouse.down()
    for index in indices[1:]:
        page.mouse.move(**point(page, index))
    page.mouse.up()


def test_each_typed_word_is_answered_with_its_points_or_the_reason_against_it(page):
    open_board(page)
    for word, reply in [
        ("PLASTER ", "plaster: 5 points"),
        ("eat", "eat: 1 point"),
        ("Eat", "eat: already entered"),
        ("at", "at: too short"),
        ("ptg", "ptg: not in the dictionary"),
        ("zebra", "zebra: not on the board"),
        ("zebra", "zebra: not on the board"),
        ("<b>x</b>", "<b>x</b>: not in the dictionary"),
    ]:
        enter(page, word)
        expect(page.get_by_role("status")).to_have_text(reply)
    expect(page.get_by_text("2 words · 6 points")).to_be_visible()
    expect(listed(page)).to_have_text(["eat", "plaster"])


def test_taps_spell_a_word_and_a_second_tap_takes_a_die_back(new_page):
    page = new_page(**PHONE)
    open_board(page)
    for index in [15, 0, 4, 5, 6, 6, 10]:
        die(page, index).tap()
    expect(word_box(page)).to_have_value("plan")
    assert drawn_path(page) == [0, 4, 5, 10]
    button(page, "Enter").tap()
    expect(listed(page)).to_have_text(["plan"])
    assert drawn_path(page) == []


def test_a_finger_that_strays_from_a_diagonal_takes_no_die_beside_it(new_page):
    page = new_page(**PHONE)
    open_board(page)
    swipe(
        page,
        point(page, 0),
        point(page, 0, right=0.7, down=0.3),
        point(page, 5),
        point(page, 5, right=0.3, down=0.7),
        point(page, 10),
    )
    expect(page.get_by_role("status")).to_have_text("pan: 1 point")


def test_a_quick_drag_takes_the_dice_that_it_crossed_and_can_go_back(page):
    open_board(page)
    drag_mouse(page, 0, 15)
    expect(listed(page)).to_have_text(["pans"])
    drag_mouse(page, 0, 1, 2, 1, 6)
    expect(listed(page)).to_have_text(["pet", "pans"])


def test_a_tap_counts_straight_after_a_quick_drag(new_page):
    page = new_page(**PHONE)
    open_board(page)
    button(page, "Start").tap()
    swipe(page, *(point(page, index) for index in [0, 1, 5, 6]))
    button(page, "Stop").tap()
    expect(button(page, "Start")).to_be_enabled()


def test_qu_is_one_die_and_a_blank_is_none(page):
    open_board(page, "qi./te.")
    for index in [0, 1, 2, 3]:
        die(page, index).click()
    expect(word_box(page)).to_have_value("quit")


def test_a_word_can_be_picked_from_the_dice_with_the_keyboard_alone(page):
    open_board(page)
    button(page, "Clear").focus()
    for key in ["Tab", "Space", "Escape", "Space", "ArrowRight", "Space", "ArrowDown", "Space"]:
        page.keyboard.press(key)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("pea: 1 point")


def test_a_screen_readers_click_picks_a_die(page):
    open_board(page)
    die(page, 5).dispatch_event("click")
    expect(word_box(page)).to_have_value("a")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "touch"])
def test_dice_and_keys_mix_in_one_word(new_page, device):
    page = new_page(**device)
    open_board(page)
    for steps, word in [
        ([0, 1, 5, 6], "peat"),
        (["p", "l", "a", 6], "plat"),
        ([0, 4, "a", "n", 11], "plane"),
        ([0, 1, 2, "Backspace", 6], "pet"),
        (["x", "Escape", 6, 5, "n"], "tan"),
    ]:
        for step in steps:
            if isinstance(step, str):
                page.keyboard.press(step)
            elif device:
                die(page, step).tap()
            else:
                die(page, step).click()
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text(f"{word}: ")
        expect(listed(page).first).to_have_text(word)


def test_typing_is_taken_wherever_the_focus_was_left(page):
    open_board(page)
    for action, word in [
        (lambda: drag_mouse(page, 0, 1, 6), "eat"),
        (page.reload, "tea"),
        (button(page, "eat").click, "pea"),
        (page.get_by_role("slider").focus, "ate"),
    ]:
        action()
        expect(word_box(page)).to_be_visible()
        page.keyboard.type(f"{word}\n")
        expect(listed(page).first).to_have_text(word)
    page.get_by_role("textbox", name="Room code").press_sequentially("bcd")
    expect(word_box(page)).to_be_empty()


def test_a_word_that_is_being_composed_is_left_alone_until_it_is_whole(page):
    open_board(page, "ca/fé")
    keys = page.context.new_cdp_session(page)
    button(page, "Start").focus()
    page.keyboard.type("caf")
    keys.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    word_box(page).dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    keys.send("Input.insertText", {"text": "é"})
    expect(word_box(page)).to_have_value("café")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("cafe: 1 point")


def test_a_dead_key_moves_the_cursor_to_the_box(page):
    open_board(page)
    button(page, "Start").focus()
    button(page, "Start").dispatch_event("keydown", {"key": "Dead"})
    expect(word_box(page)).to_be_focused()


def test_a_wild_die_asks_for_its_letter_and_an_ending_drops_its_hyphen(page):
    open_board(page, "s?/[-ing][a|b]")
    drag_mouse(page, 0, 1, 2)
    expect(page.get_by_role("status")).to_have_text("Type what the ? stands for.")
    page.keyboard.type("u\n")
    expect(listed(page)).to_have_text(["suing"])


def test_a_dragged_word_earns_its_own_path_and_keeps_it_over_a_reload(page):
    open_board(page, sloshy.BOARD, rules="ruzzle")
    dice = [4 * row + column for row, column in sloshy.THROUGH_THE_3W]
    drag_mouse(page, *dice)
    expect(page.locator(".reply")).to_have_text("sloshy: 46 points")
    page.reload()
    expect(page.locator("#tally")).to_contain_text("46 points")
    page.locator("#found button.word").click()
    assert drawn_path(page) == dice
    button(page, "Finish the round now").click()
    maximum = boggle.solve(sloshy.BOARD, rules="ruzzle", q="qu").score
    expect(page.locator("#maximum")).to_have_text(f"of {maximum:,} points")


def test_a_wild_die_that_is_filled_in_stays_on_the_path(page):
    open_board(page, "e?/tt{3w}")
    drag_mouse(page, 0, 1, 2)
    page.keyboard.type("a")
    page.keyboard.press("Enter")
    expect(page.locator(".reply")).to_have_text("eat: 1 point")


def test_a_drag_goes_on_from_dice_that_were_tapped(page):
    open_board(page)
    for index in (0, 4):
        die(page, index).click()
    drag_mouse(page, 5, 10, 6)
    expect(listed(page)).to_have_text(["plant"])

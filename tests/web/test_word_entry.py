from playwright.sync_api import expect

from support.browser import PHONE, button, die, drawn_path, enter, listed, open_board, word_box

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
    touch = page.context.new_cdp_session(page)
    for kind, points in [
        ("touchStart", [point(page, 0)]),
        ("touchMove", [point(page, 0, right=0.7, down=0.3)]),
        ("touchMove", [point(page, 5)]),
        ("touchMove", [point(page, 5, right=0.3, down=0.7)]),
        ("touchMove", [point(page, 10)]),
        ("touchEnd", []),
    ]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.get_by_role("status")).to_have_text("pan: 1 point")


def test_a_quick_drag_takes_the_dice_that_it_crossed_and_can_go_back(page):
    open_board(page)
    drag_mouse(page, 0, 15)
    expect(listed(page)).to_have_text(["pans"])
    drag_mouse(page, 0, 1, 2, 1, 6)
    expect(listed(page)).to_have_text(["pet", "pans"])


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

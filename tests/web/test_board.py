from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import boggle
from support.browser import button, choose_settings, enter, listed, open_board, tiles


def vowel_count(page):
    return sum(tile in list("AEIOU") for tile in tiles(page))


def dealt(page, action):
    """Do something that brings a new board, and wait until it shows."""
    with page.expect_response("**/play/deal") as response:
        action()
    rows = response.value.json()["rows"]
    labels = [tile.capitalize().strip(".") for row in rows for tile in row]
    expect(page.get_by_role("gridcell")).to_have_text(labels)


def test_the_page_opens_on_a_fresh_shuffle_and_loads_nothing_from_outside(page, server):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("/")
    first = tiles(page)
    faces = {face.capitalize() for die in boggle.Dice.named("new").faces for face in die}
    assert len(first) == 16
    assert set(first) <= faces
    page.reload()
    assert tiles(page) != first
    assert all(url.startswith(f"{server.url}/") for url in requests)


def test_tiles_show_as_they_do_on_dice(page):
    open_board(page, "q[q]ß/[th].é")
    assert tiles(page) == ["Qu", "Q", "ß", "Th", "", "É"]


def test_the_slider_rolls_exactly_that_many_vowels_over_the_whole_range(page):
    page.goto("/")
    slider = page.get_by_role("slider", name="Vowels")
    expect(slider).to_have_value(str(vowel_count(page)))
    for key, count in [("End", 15), ("ArrowLeft", 14), ("Home", 0), ("ArrowRight", 1)]:
        dealt(page, lambda key=key: slider.press(key))
        assert vowel_count(page) == count


def test_a_new_board_keeps_the_settings_until_the_vowels_are_let_go(page):
    open_board(page, dice="big", vowels=20)
    for _ in range(2):
        before = tiles(page)
        dealt(page, button(page, "New board").click)
        assert tiles(page) != before
        assert (len(tiles(page)), vowel_count(page)) == (25, 20)
    with page.expect_request("**/play/deal") as request:
        button(page, "Any number").click()
    assert request.value.post_data_json["settings"]["vowels"] is None


def test_a_new_board_in_mid_round_can_be_undone(page):
    open_board(page)
    before = tiles(page)
    enter(page, "plaster")
    dealt(page, button(page, "New board").click)
    expect(listed(page)).to_have_count(0)
    button(page, "Undo").click()
    expect(listed(page)).to_have_text(["plaster"])
    assert tiles(page) == before


def test_other_dice_bring_their_own_board_rules_and_range(page):
    open_board(page)
    choose_settings(page, {"Dice": "Super Big, 6×6"})
    expect(page.get_by_role("gridcell")).to_have_count(36)
    expect(page.get_by_role("timer")).to_have_text("4:00")
    low, high = boggle.Dice.named("super_big").vowel_range
    expect(page.get_by_role("slider")).to_have_attribute("min", str(low))
    expect(page.get_by_role("slider")).to_have_attribute("max", str(high))
    enter(page, "eat")
    expect(page.get_by_role("status")).to_have_text("eat: too short")


def test_settings_last_until_the_server_is_given_other_defaults(page, api, server):
    page.goto("/")
    choose_settings(page, {"Time": "1:00"})
    page.reload()
    expect(page.get_by_role("timer")).to_have_text("1:00")

    choices = api.get(f"{server.url}/play/choices").json()
    choices["defaults"]["dice"] = "big"
    page.route("**/play/choices", lambda route: route.fulfill(json=choices))
    page.reload()
    expect(page.get_by_role("gridcell")).to_have_count(25)


def test_other_rules_keep_the_board_and_judge_its_words_again(page):
    open_board(page)
    enter(page, "eat", "plant", "genal")
    expect(listed(page)).to_have_count(3)
    choose_settings(page, {"Shortest word": "4 letters", "Dictionary": "Common English"})
    expect(listed(page)).to_have_text(["plant"])


def test_the_board_of_the_day_is_the_same_for_everyone(new_page):
    days = {datetime.now(UTC).date().isoformat()}
    boards = []
    for zone, dice in [("Pacific/Kiritimati", "new"), ("Pacific/Pago_Pago", "big")]:
        page = new_page(timezone_id=zone)
        open_board(page, dice=dice, vowels=3)
        dealt(page, button(page, "Board of the day").click)
        expect(page.get_by_text("Board of the day, ")).to_be_visible()
        boards.append(boggle.Board(tiles(page)))
    # Midnight may pass during the test.
    days.add(datetime.now(UTC).date().isoformat())
    assert set(boards) <= {boggle.roll(seed=day) for day in days}


def test_a_share_link_carries_the_board_and_its_settings(page, new_page):
    open_board(page, "qi[q]/te[th]/sß.", dice="classic", vowels=4)
    choose_settings(
        page, {"Time": "1:00", "Shortest word": "4 letters", "Dictionary": "Common English"}
    )
    enter(page, "quite")
    button(page, "Share").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    assert link.endswith("&dice=classic&vowels=4&dictionary=common&min=4&time=60")

    friend = new_page()
    friend.goto(link)
    assert tiles(friend) == ["Qu", "I", "Q", "T", "E", "Th", "S", "ß", ""]
    expect(friend.get_by_role("timer")).to_have_text("1:00")
    enter(friend, "quiet", "tie")
    expect(friend.get_by_role("status")).to_have_text("tie: too short")
    expect(listed(friend)).to_have_text(["quiet"])


@pytest.mark.parametrize(
    "query", ["board=abc", "v=2&board=ea/st", "board=ea/st&time=soon", "board=ea/st&dice=loaded"]
)
def test_a_broken_link_says_so_and_gives_a_fresh_board(page, query):
    page.goto(f"/?{query}")
    expect(page.get_by_role("alert")).to_contain_text("That link cannot be opened")
    assert len(tiles(page)) == 16


def test_a_link_to_a_dictionary_that_the_server_lacks_keeps_its_board(page):
    open_board(page, "ea/st", dictionary="welsh")
    expect(page.get_by_role("alert")).to_contain_text("lacks the link’s dictionary")
    assert tiles(page) == list("EAST")


def test_the_front_page_makes_a_room_and_finds_it_by_its_code(page, new_page):
    page.goto("/")
    button(page, "Create room").click()
    page.wait_for_url("**/r/*")
    guest = new_page()
    guest.goto("/")
    guest.get_by_role("textbox", name="Room code").fill(f" {page.url.split('/')[-1].lower()}")
    button(guest, "Go").click()
    expect(guest).to_have_url(page.url)

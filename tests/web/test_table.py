import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible, button, drawn_path, open_board, tiles


def field(page, name):
    return page.get_by_role("textbox", name=name)


def column(page, player):
    return page.locator(".player").filter(has=page.get_by_role("heading", name=player))


@pytest.fixture
def table(page):
    page.goto("/table")
    field(page, "Letters on the board").fill("E A\nS T")
    field(page, "Player 1’s name").fill("<i>Ann</i>")
    field(page, "Player 1’s list").fill("1. EAT\n2. sea\n3. eat\n4. tase\n5. at\n6. tot")
    field(page, "Player 2’s list").fill("sea, teas")


@pytest.mark.usefixtures("table")
def test_the_score_sheet_crosses_out_what_does_not_count_and_says_why(page):
    button(page, "Score the round").click()
    expect(page.get_by_role("heading", name="<i>Ann</i> and Player 2 tie")).to_be_visible()
    ann = column(page, "<i>Ann</i> 1 point")
    expect(ann.locator("s")).to_have_text(["sea", "eat", "tase", "at", "tot"])
    expect(ann.locator("small")).to_have_text(
        ["shared", "already entered", "not in the dictionary", "too short", "not on the board"]
    )
    button(page, "teas").click()
    assert drawn_path(page) == [3, 0, 1, 2]
    assert_accessible(page)


@pytest.mark.usefixtures("table")
def test_the_table_can_accept_a_word_and_take_it_back(page):
    button(page, "Score the round").click()
    button(page, "Accept tase").click()
    expect(page.get_by_role("heading", name="<i>Ann</i> wins")).to_be_visible()
    button(page, "Take back").click()
    expect(column(page, "<i>Ann</i> 1 point")).to_be_visible()


@pytest.mark.usefixtures("table")
def test_a_third_player_outlives_a_reload_and_names_outlive_the_round(page):
    button(page, "Add a player").click()
    field(page, "Player 3’s list").fill("eat teas east")
    page.reload()
    button(page, "Score the round").click()
    expect(page.get_by_role("heading", name="Player 3 wins")).to_be_visible()
    button(page, "Next round").click()
    expect(field(page, "Player 1’s name")).to_have_value("<i>Ann</i>")
    expect(field(page, "Player 1’s list")).to_be_empty()


@pytest.mark.usefixtures("table")
@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("Letters on the board", "eas/t", "This is not a board yet"),
        ("Letters on the board", "", "Type in the letters"),
        ("Player 2’s name", "<i>Ann</i>", "Two players are called"),
    ],
)
def test_a_mistake_is_explained_and_the_lists_stay(page, name, text, message):
    field(page, name).fill(text)
    button(page, "Score the round").click()
    expect(page.get_by_text(message)).to_be_visible()
    expect(field(page, "Player 2’s list")).to_have_value("sea, teas")


def test_a_round_on_paper_leads_to_the_score_sheet_with_its_board(page):
    open_board(page, "q[q]/te", time=0.1)
    button(page, "Start").click()
    page.get_by_role("link", name="Score your lists").click()
    expect(field(page, "Letters on the board")).to_have_value("q[q]/te")
    assert tiles(page) == ["Qu", "Q", "T", "E"]

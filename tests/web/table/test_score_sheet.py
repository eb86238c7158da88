import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible, button, drawn_path, open_board, tiles
from support.real_dice import BOARD, column, expect_heading, expect_row, field, score
from support.released_pages import REAL_DICE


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


def test_only_a_word_on_the_board_can_be_accepted_and_each_is_taken_back_alone(page):
    page.goto("/table")
    score(page, "ea/st", "tase aets zzyx tsst", "eat")
    expect(page.get_by_role("button", name="Accept")).to_have_count(2)
    button(page, "Accept tase").click()
    button(page, "Accept aets").click()
    expect_row(page, "Total", 2, 1)
    button(page, "Take back tase").click()
    expect_row(page, "Total", 1, 1)
    expect(column(page, "Player 1").locator("s")).to_have_text(["tase", "zzyx", "tsst"])


def test_a_board_from_a_link_gets_no_earlier_lists_or_accepted_words(page):
    page.goto("/table")
    score(page, "ea/st", "tase", "eat")
    button(page, "Accept tase").click()
    expect_row(page, "Total", 1, 1)
    for _ in range(2):
        page.goto("/table?v=1&board=ta/se&dice=new&min=4&time=30")
        expect(field(page, "Letters on the board")).to_have_value("ta/se")
        expect(field(page, "Player 1’s list")).to_be_empty()
        expect_heading(page, "Lists for round 2")
    score(page, "ta/se", "tase eat")
    expect(column(page, "Player 1").locator("small")).to_have_text(
        ["not in the dictionary", "too short"]
    )

    button(page, "Next round").click()
    expect(page.get_by_text("3+ letters · 3:00")).to_be_visible()


def test_a_link_does_not_erase_lists_that_were_not_scored(page):
    page.goto("/table")
    field(page, "Player 1’s list").fill("plaster")
    page.goto("/table?v=1&board=ta/se&dice=new")
    expect(field(page, "Player 1’s list")).to_be_empty()
    button(page, "Undo").click()
    expect(field(page, "Player 1’s list")).to_have_value("plaster")


def test_a_cut_link_gets_a_plain_message_and_the_round_stays(page):
    page.goto("/table")
    field(page, "Letters on the board").fill(BOARD)
    page.goto("/table?v=1&board=pers/latg")
    expect(page.get_by_text("That link cannot be opened")).to_be_visible()
    expect(field(page, "Letters on the board")).to_have_value(BOARD)


def store(page, stores, values):
    page.goto("/rules")
    for name in stores:
        page.evaluate(f"values => Object.assign({name}, values)", values)


@pytest.mark.parametrize("stores", [["localStorage"], ["localStorage", "sessionStorage"]])
def test_what_the_first_release_stored_opens_whole(page, stores):
    store(page, stores, REAL_DICE)
    page.goto("/table")
    page.reload()
    expect(field(page, "Letters on the board")).to_have_value(BOARD)
    expect(field(page, "Player 1’s list")).to_have_value("1. plaster\n2. sine\n3. eat\n4. plertg")
    expect(page.get_by_text("Earlier matches")).to_be_hidden()
    button(page, "Score the round").click()
    expect_heading(page, "Zoë wins")
    expect_row(page, "Total", 8, 3, 2)
    expect(page.get_by_role("columnheader")).to_have_text(["Zoë", "Player 2", "C"])
    button(page, "Next round").click()
    expect(page.get_by_text("Common English · 4+ letters")).to_be_visible()


def test_two_tabs_of_the_first_release_both_keep_their_lists(page):
    store(page, ["localStorage"], REAL_DICE)
    own = REAL_DICE["boggle.table"].replace("Zoë", "Own")
    store(page, ["sessionStorage"], {"boggle.table": own})
    page.goto("/table")
    expect(field(page, "Player 1’s name")).to_have_value("Own")
    page.get_by_text("Earlier matches").click()
    page.get_by_role("button", name="Zoë").click()
    expect(field(page, "Player 3’s list")).to_have_value("pears")


@pytest.mark.usefixtures("table")
def test_a_stored_score_outlasts_a_change_of_the_dictionary(page):
    button(page, "Score the round").click()
    expect_heading(page, "<i>Ann</i> and Player 2 tie")
    # As if the dictionary had had one more of Ann's words.
    page.evaluate("""() => {
        for (const store of [localStorage, sessionStorage]) {
            for (const [key, text] of Object.entries(store)) {
                store.setItem(key, text.replaceAll('"scores":[1,1]', '"scores":[2,1]'));
            }
        }
    }""")
    page.reload()
    expect(page.get_by_text("The dictionary has changed since this round")).to_be_visible()
    expect_heading(page, "<i>Ann</i> wins")
    button(page, "Accept tase").click()
    expect(page.get_by_text("The dictionary has changed since this round")).to_be_hidden()

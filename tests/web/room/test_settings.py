"""The host's choices, as the other players get them."""

from playwright.sync_api import expect

from support.room_page import start, write


def setting(page, name):
    return page.get_by_label(name, exact=True)


def test_a_target_of_0_is_put_back_and_later_settings_are_sent(pair):
    ann, bo = pair
    setting(ann, "Match").select_option("other")
    setting(ann, "Target score").fill("0")
    setting(ann, "Target score").press("Tab")
    expect(ann.get_by_text("from 1 to 1,000,000, so it stays 50")).to_be_visible()
    setting(ann, "Time").select_option("60")
    expect(setting(bo, "Time")).to_have_value("60")
    expect(setting(bo, "Match")).to_have_value("50")

    setting(ann, "Target score").fill("7")
    start(ann, bo)
    expect(bo.get_by_text("First to 7 points.")).to_be_visible()


def test_a_change_made_offline_gives_way_to_the_rooms_settings(site, pair):
    ann, _ = pair
    site.stop()
    expect(ann.get_by_text("The connection to the server is lost.")).to_be_visible()
    setting(ann, "Time").select_option("60")
    site.start()
    expect(setting(ann, "Time")).to_have_value("180")


def test_ruzzle_brings_bonuses_to_everybodys_dice(unstarted_site, seat):
    unstarted_site.start()
    unstarted_site.create()
    ann, bo = (seat(f"{unstarted_site.url}/r/TABLE1", name) for name in ("Ann", "Bo"))
    setting(ann, "Rules").select_option("ruzzle")
    expect(setting(bo, "Time")).to_have_value("120")
    start(ann, bo)
    expect(bo.get_by_role("gridcell", name="word times 3")).to_have_count(1)
    expect(bo.get_by_text("is crossed out")).to_be_hidden()


def test_no_diagonals_holds_for_the_whole_room(pair):
    ann, bo = pair
    setting(ann, "No diagonals").check()
    expect(setting(bo, "No diagonals")).to_be_checked()
    start(ann, bo)
    write(bo, "pat")
    expect(bo.get_by_text("pat: not on the board")).to_be_visible()

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.player import Fingers


def test_a_tap_opens_a_hold_flags_once_and_a_tap_on_a_number_chords(phone):
    fingers = Fingers(phone)
    phone.cell(5).tap()
    fingers.down(phone.centre(0))
    phone.sees(0, "F")
    fingers.up()
    phone.cell(5).tap()
    phone.sees(1, "2")
    assert phone.moves() == [("open", 5), ("flag", 0), ("chord", 5)]
    assert phone.page.evaluate("getSelection().toString()") == ""


def test_a_slide_a_second_finger_and_a_cancelled_touch_make_no_move(phone):
    # The longest hold, so that a busy machine does not turn a slide into one.
    phone.settings("Controls")
    phone.page.get_by_label("Time to hold").fill("1000")
    phone.press("Escape")
    fingers, (here, there) = Fingers(phone), (phone.centre(6), phone.centre(8))
    fingers.down(here)
    fingers.move(there)
    fingers.up()
    fingers.down(here, there)
    fingers.up()
    fingers.down(here)
    fingers.cancel()
    phone.cell(20).tap()
    assert phone.moves() == [("open", 20)]


def test_the_flag_switch_swaps_tap_and_hold_and_outlasts_turning_and_reloading(phone):
    phone.page.get_by_label("Flag", exact=True).check()
    phone.cell(0).tap()
    fingers = Fingers(phone)
    fingers.down(phone.centre(20))
    phone.sees(20, "0")
    fingers.up()
    before = phone.symbols()
    phone.page.set_viewport_size({"width": 844, "height": 390})
    phone.page.reload()
    assert phone.seated().symbols() == before
    phone.cell(2).tap()
    phone.sees(2, "F")


def test_a_phone_pans_to_each_corner_of_a_large_board_and_taps_true_after_a_pinch(new_player):
    host = new_player().host(width=50, height=30, mines=200)
    phone = new_player(PHONE).visit(f"/play/{host.links['play']}")
    frame, fingers = phone.page.locator("#board-frame"), Fingers(phone)
    phone.page.wait_for_selector("body.shared")
    phone.page.get_by_label("Flag", exact=True).check()
    expect(frame).to_have_attribute("data-more", "left right top bottom")
    for start, end, more, corner in (
        ((40, 200), (360, 520), "right bottom", 0),
        ((360, 520), (40, 200), "left top", 1499),
    ):
        for _ in range(5):
            fingers.down(start)
            fingers.move(end)
            fingers.up()
        expect(frame).to_have_attribute("data-more", more)
        phone.page.touchscreen.tap(*phone.centre(corner))
        host.sees(corner, "F")
    size = phone.cell(0).bounding_box()["width"]
    fingers.down((170, 350), (220, 350))
    fingers.move((150, 350), (240, 350))
    fingers.up()
    assert phone.cell(0).bounding_box()["width"] > 1.5 * size
    cell = int(phone.page.evaluate("document.elementFromPoint(195, 350).dataset.cell"))
    closed = phone.picture(cell).tobytes()
    phone.page.touchscreen.tap(*phone.centre(cell))
    host.sees(cell, "F")
    assert phone.picture(cell).tobytes() != closed

"""No press reaches what has just appeared under it."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE

either_device = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])


def middle_of(player, selector):
    """Once it can be pressed."""
    control = player.page.locator(selector)
    control.click(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(player, device, point, times=1):
    for _ in range(times):
        (player.page.touchscreen.tap if device is PHONE else player.page.mouse.click)(*point)


def in_mid_game(new_player, device):
    player = new_player(device).host()
    player.click(20)
    player.sees(20, "0")
    return player


@either_device
def test_a_double_click_on_cancel_opens_no_cell(new_player, device):
    player = in_mid_game(new_player, device)
    player.button("Restart").click()
    point = middle_of(player, "#confirm [value=no]")
    press(player, device, point, times=2)
    assert player.moves() == [("open", 20)]
    expect(player.page.locator("#shield")).to_have_count(0)
    press(player, device, point)
    assert len(player.moves()) == 2


@either_device
def test_a_double_click_on_the_face_leaves_its_question_open(new_player, device):
    player = in_mid_game(new_player, device)
    press(player, device, middle_of(player, "#restart"), times=2)
    expect(player.page.locator("#shield")).to_have_count(0)
    expect(player.page.locator("#confirm")).to_be_visible()


def test_a_click_elsewhere_works_at_once(new_player):
    player = in_mid_game(new_player, DESKTOP)
    player.button("Restart").click()
    player.button("Cancel").click()
    player.click(24, 4)
    assert player.moves()[1:] == [("open", 24), ("open", 4)]


def test_a_button_that_a_teammates_move_brings_cannot_be_hit_at_first(phone, new_guest):
    phone.page.evaluate("""() => {
        const button = document.querySelector('#play-again');
        new ResizeObserver(() => {
            const {x, y, width, height} = button.getBoundingClientRect();
            if (width) window.hit ??= document.elementFromPoint(x + width / 2, y + height / 2).id;
        }).observe(button);
    }""")
    new_guest().enter(phone.links["play"]).open(20, 0)
    phone.page.locator("#play-again").tap()
    phone.reaches("ready")
    assert phone.page.evaluate("hit") != "play-again"


def test_a_held_enter_neither_answers_the_question_nor_asks_it_again(new_player):
    player = in_mid_game(new_player, DESKTOP)
    keyboard, question = player.page.keyboard, player.page.locator("#confirm")
    player.button("Restart").focus()
    for _ in range(2):
        keyboard.down("Enter")
    keyboard.up("Enter")
    expect(question).to_be_visible()
    player.press("Tab", "Enter", "Enter")
    player.reaches("ready")
    assert [it["type"] for it in player.sent].count("new_game") == 1

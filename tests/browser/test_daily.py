import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.test_records import faults, press


def test_the_daily_board_is_played_resumed_shared_and_listed(new_player, new_guest):
    player = new_player(PHONE, permissions=["clipboard-read", "clipboard-write"])
    page, daily = player.page, f"{player.server.url}/daily"
    page.goto(daily)
    expect(page.locator("[data-countdown]")).to_contain_text("min")
    assert faults(page) == []
    page.get_by_role("button", name="Play today").click()
    player.seated().has_cells(160)
    room = page.url
    player.cell(85).tap()
    player.reaches("playing")

    page.goto(daily)
    press(page, "Continue")
    player.seated().sees(85, "0")
    assert page.url == room
    # The rest through a second tab's socket, which is quicker than a hundred taps.
    twin = new_guest()
    twin.http.cookies.clear()
    twin.http.cookies["guest"] = next(
        it["value"] for it in page.context.cookies() if it["name"] == "guest"
    )
    socket = twin.enter(room.rpartition("/")[2])
    for cell, symbol in enumerate(player.layout()):
        if symbol == "." and socket.cells[cell] == "#":
            socket.open(cell)
    player.reaches("won")

    page.goto(daily)
    press(page, "List me")
    expect(page.locator(".own")).to_contain_text("You")
    expect(page.locator("#totals dd").first).to_have_text("1")
    expect(page.locator("[href^='/replay']")).to_have_count(0)
    press(page, "Copy result")
    expect(player.button("Copied")).to_be_visible()
    assert "Cleared in" in page.evaluate("navigator.clipboard.readText()")


def test_the_board_says_when_a_game_is_only_practice(new_player):
    player = new_player()
    page, label = player.page, player.page.locator("#label")
    page.goto(f"{player.server.url}/daily")
    page.get_by_role("button", name="Play today").click()
    player.seated().click(85)
    player.reaches("playing")
    page.reload()
    expect(label).to_have_text(re.compile(r"^Daily board, [\d-]+$"))
    player.button("Restart").click()
    player.button("New game").click()
    expect(label).to_contain_text("for practice")
    page.reload()
    expect(label).to_contain_text("for practice")

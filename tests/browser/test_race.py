from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.support.boards import K_WIN

PROJECTOR = DESKTOP | {"viewport": {"width": 1920, "height": 1080}}


def test_two_racers_and_a_projector_from_the_lobby_to_a_rematch(desktop, new_player):
    phone = new_player(PHONE).visit(f"/play/{desktop.links['play']}")
    projector = new_player(PROJECTOR).visit(f"/watch/{desktop.links['watch']}")
    desktop.button("Invite").click()
    desktop.page.get_by_role("switch", name="Race").click()
    desktop.press("Escape")
    desktop.page.locator("#race").get_by_label("Lives").select_option("2")
    phone.reads("#race", "2 lives")
    desktop.button("Start the race").click()
    expect(phone.page.locator("#countdown")).to_be_visible()
    for racer in (desktop, phone):
        racer.sees(20, "0")

    desktop.click(0)
    projector.reads("#racers", "1 life")
    for cell in K_WIN[1:]:
        phone.cell(cell).tap()
    phone.reads("#result", "You finished!")
    phone.page.reload()
    phone.reads("#result", "You finished!")
    assert (desktop.symbols()[4], set(projector.symbols())) == ("#", {"#"})
    desktop.click(2)

    winner = phone.page.inner_text("#racers .you bdi")
    projector.reads("#podium [data-place='1']", winner)
    projector.reads("#racers li:first-child", "2 pt")
    expect(projector.page.get_by_role("link", name=f"Replay of {winner}")).to_be_visible()
    desktop.reads("#result", "Place 2 of 2")
    desktop.button("Rematch").click()
    phone.reaches("playing")
    late = new_player()
    late.page.goto(f"{late.server.url}/play/{desktop.links['play']}")
    expect(late.page.get_by_text("You are in the next one")).to_be_visible()


def test_fifty_racers_fit_a_projector_without_scrolling(new_guest, new_player, host_on):
    host = host_on(preset="easy", mode="race")
    for _ in range(49):
        new_guest().enter(host.links["play"])
    host.send("new_game")
    projector = new_player(PROJECTOR)
    projector.page.goto(f"{projector.server.url}/watch/{host.links['watch']}")
    expect(projector.page.locator("#racers [data-outcome=playing]")).to_have_count(50)
    expect(projector.page.locator("#racers li").last).to_be_in_viewport(ratio=1)

"""From one's own game to everywhere else, and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.support.altered import altered
from tests.support.boards import K_TEXT, K_WIN


def go(player, name):
    """By a word of the front row, or the logo."""
    with player.page.expect_navigation():
        player.page.locator("#doors").get_by_role("link", name=name).click()
    return player


def friends(player):
    player.page.get_by_role("link", name="Friends").click()
    return player.page.locator("#friends")


def reload(player):
    player.page.reload()
    return player.seated()


def begin_medium(player):
    player.visit().button("Medium").click()
    expect(player.button("Medium")).to_have_attribute("aria-pressed", "true")
    player.click(0)
    player.sees(0, "0")
    return player.symbols()


def leave(player):
    player.page.click("#party")
    with player.page.expect_navigation(url=re.compile("solo")):
        player.button("Leave and play alone").click()
    return player.seated()


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_newcomer_goes_everywhere_and_finds_everything_as_it_was(new_player, host, device):
    player = new_player(device)
    page = player.page
    own = begin_medium(player)
    replay = host.open(20, 0)["replay"]
    host.ask("new_game")

    player.visit(f"/play/{host.links['play']}").click(20)
    player.sees(20, "0")
    shared = reload(player).symbols()
    go(player, "Daily").page.get_by_role("button", name="Play today").click()
    player.seated().click(85)
    player.reaches("playing")
    daily = reload(player).symbols()
    player.visit(f"/replay/{replay}")
    assert go(reload(player), "Solo").seated().symbols() == own == reload(player).symbols()
    assert page.url == f"{player.server.url}/"

    for place, symbols in (("1 here", shared), ("Daily board", daily), ("Medium", own)):
        with page.expect_navigation():
            friends(player).get_by_role("link", name=place).click()
        assert player.seated().symbols() == symbols
    page.go_back()
    assert player.seated().symbols() == daily
    page.click("#open-records")
    expect(page.locator(".places a")).to_have_count(3)
    assert go(player, "Minesweeper").seated().symbols() == own


def test_leaving_a_room_leads_to_the_own_game_and_back_does_not_undo_it(new_player, host):
    player = new_player()
    own = begin_medium(player)
    player.visit(f"/play/{host.links['play']}")
    assert leave(player).symbols() == own
    player.page.go_back()
    assert player.seated().symbols() == own
    host.until(lambda it: it["type"] == "party" and len(it["players"]) == 2)
    host.read_until(lambda: len(host.party["players"]) == 1)


def test_a_reload_of_another_tab_does_not_undo_leaving(new_player, host):
    player = new_player().visit(f"/play/{host.links['play']}")
    other = player.in_new_tab().visit(f"/play/{host.links['play']}")
    leave(player)
    other.reads("#dead-end", "You have left this room")
    other.page.reload()
    other.reads("#dead-end", "You have left this room")


def test_a_typed_name_is_kept_when_its_dialog_is_closed(new_player, host):
    guest = new_player(PHONE).visit(f"/play/{host.links['play']}")
    guest.button("Type your name").click()
    guest.page.keyboard.type("Zoë")
    guest.page.click("#players .heading button")
    host.read_until(lambda: host.party["players"][-1]["name"] == "Zoë")


def test_a_racer_sees_that_the_race_waits_for_someone_who_is_away(new_player, host):
    racer = new_player(PHONE).visit(f"/play/{host.links['play']}")
    host.ask("new_game", mode="race")
    racer.reaches("playing")
    host.close()
    racer.reads("#ranking", "0% (away)")


def test_each_tab_keeps_its_room_and_a_typed_address_leads_to_the_latest_game(desktop):
    desktop.click(20)
    desktop.sees(20, "0")
    second = desktop.in_new_tab().host(preset="medium")
    second.click(0)
    second.sees(0, "0")
    reload(desktop).has_cells(25)
    desktop.visit().has_cells(256)


def test_a_host_plays_alone_in_a_second_tab_and_the_first_stays_with_the_class(desktop, new_guest):
    friend = new_guest().enter(desktop.links["play"])
    second = desktop.in_new_tab().visit(f"/watch/{desktop.links['watch']}")
    second.button("Play your own").click()
    second.has_cells(81)
    reload(desktop).has_cells(25)

    desktop.page.click("#party")
    desktop.page.get_by_role("button", name="Options for").click()
    desktop.button("Make host").click()
    desktop.button("Hand over").click()
    creator = friend.until(lambda it: it.get("role") == "host")["party"]["players"][0]["player"]
    friend.ask("set_role", player=creator, role="spectator")
    reload(desktop).has_cells(25)
    expect(desktop.page.locator("#dock")).to_contain_text("the host made you a spectator")


def test_friends_starts_a_race_beside_the_own_game_and_a_friend_types_a_name(new_player):
    host, guest = new_player(), new_player(PHONE)
    own = begin_medium(host)
    friends(host).get_by_role("button", name="Race").dblclick()
    host.reads("#invite-code", re.compile(r"\d{4} \d{4}"))
    guest.page.goto(f"{guest.server.url}/daily")
    friends(guest).get_by_label("code").fill(host.page.inner_text("#invite-code"))
    guest.button("Join").click()
    guest.button("Type your name").click()
    guest.page.keyboard.type("Zoë\n")
    host.press("Escape")
    host.reads("#ranking", "Zoë")
    expect(guest.page.locator("#type-name, dialog[open]").first).to_be_hidden()
    assert go(host, "Solo").seated().symbols() == own
    expect(friends(host).get_by_role("link", name="Race")).to_have_count(1)


def test_a_tab_that_began_at_join_does_not_ask_for_a_code_again(new_player):
    player = new_player().visit("/join")
    expect(player.page.get_by_label("code")).to_be_focused()
    expect(reload(player).page.locator("#friends")).to_be_hidden()
    assert player.page.url == f"{player.server.url}/"


def test_a_tab_whose_profile_is_gone_gets_a_board(desktop):
    desktop.page.context.clear_cookies()
    reload(desktop).has_cells(81)


def test_a_racer_who_watches_a_replay_is_in_the_rematch(new_player, host):
    racer = new_player(PHONE).visit(f"/play/{host.links['play']}")
    host.ask("new_game", mode="race")
    racer.reaches("playing")
    host.ask("end_race")
    racer.button("Podium").click()
    racer.page.get_by_role("link", name="Replay of").first.click()
    expect(racer.page.frame_locator("iframe").locator("#replay")).to_be_visible()
    racer.page.evaluate("history.back()")
    expect(racer.page.locator("iframe")).to_have_count(0)
    racer.page.get_by_role("link", name="Replay of").first.click()
    host.ask("new_game")
    racer.reaches("playing")
    expect(racer.page.locator("iframe")).to_have_count(0)


def test_a_challenge_keeps_its_game_and_its_time_and_says_who_was_faster(new_player, host):
    host.open(20)
    host.ask("hint")
    token = host.open(*K_WIN[1:])["replay"]
    path = f"/challenge/{host.guest.http.get(f'/api/replays/{token}').json()['challenge']}"
    player = new_player().visit(path)
    player.click(20)
    player.sees(20, "0")
    for come_back in (reload, lambda it: it.visit(path)):
        come_back(player).sees(20, "0")
        player.reads("#label", re.compile("The time to beat is .*, with a hint"))
    player.click(*K_WIN[1:])
    player.reads("#reason", "faster, by")
    player.button("New board").click()
    expect(player.page.locator("#label")).to_be_hidden()


@pytest.mark.parametrize("expire_days", [0, 30], ids=["room kept", "room removed"])
def test_a_daily_board_left_open_overnight_leads_to_the_new_day_s(
    start_server, new_player, expire_days
):
    server = start_server(MINESWEEPER_EXPIRE_DAYS=expire_days)
    player = new_player(server=server)
    player.page.goto(f"{server.url}/daily")
    player.page.get_by_role("button", name="Play today").click()
    yesterday = player.seated().page.inner_text("#label")
    server.kill()
    tomorrow = (
        "from datetime import timedelta; from django.utils import timezone; now = timezone.now\n"
        "timezone.now = lambda: now() + timedelta(days=1)"
    )
    server.command[:3] = altered(tomorrow)
    server.start()
    if not expire_days:
        player.seated().click(85)
    expect(player.page.locator("#label")).not_to_have_text(yesterday)
    player.reads("#label", re.compile(r"^Daily board, [\d-]+$"))
    player.reaches("ready")


def test_a_supplied_board_says_that_its_first_click_may_be_a_mine(new_player):
    player = new_player().host(board=K_TEXT)
    player.reads("#label", "The first click may be a mine")
    player.click(*K_WIN)
    player.reads("#reason", "Not ranked")

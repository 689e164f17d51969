"""The host acts on one process, and it takes effect on sockets of another."""

import pytest

from tests.live.rooms import invite, seats, stored, token_of


@pytest.fixture
def host(host_on, cluster):
    return host_on(cluster.one)


@pytest.fixture
def friend(host, join, cluster):
    return join(host, server=cluster.two)


@pytest.fixture
def stranger(new_guest, cluster):
    return new_guest(cluster.two)


def test_a_removed_player_is_closed_and_cannot_come_back(host, friend):
    assert host.ask("set_role", player=friend.you, role="removed")["type"] == "done"
    assert friend.close_code() == 4403
    assert friend.guest.dial(host.links["play"]).close_code() == 4403
    assert friend.guest.dial(host.links["room"]).close_code() == 4403
    assert list(seats(stored(host))) == [host.you]


def test_a_locked_room_lets_in_its_own_players_and_watchers_only(host, friend, stranger):
    host.ask("set_room", locked=True)
    friend.read_until(lambda: friend.party["locked"])
    assert stranger.dial(host.links["play"]).close_code() == 4423
    assert stranger.enter(host.links["watch"]).snapshot["role"] == "spectator"
    assert friend.guest.enter(host.links["play"]).you == friend.you
    host.ask("set_room", locked=False)
    assert stranger.enter(host.links["play"]).snapshot["role"] == "player"


def test_a_player_can_be_made_a_spectator_and_back(host, friend):
    host.ask("set_role", player=friend.you, role="spectator")
    assert friend.open(20)["code"] == "spectator"
    friend.read_until(lambda: friend.snapshot["role"] == "spectator")
    friend.send("ping", cell=0)
    assert friend.next_of("error")["code"] == "spectator"
    assert friend.guest.enter(host.links["play"]).snapshot["role"] == "spectator"
    host.ask("set_role", player=friend.you, role="player")
    friend.read_until(lambda: friend.snapshot["role"] == "player")
    assert friend.open(20)["seq"] == 1


def test_handing_over_moves_every_right_of_the_host(host, friend):
    host.ask("set_role", player=friend.you, role="host")
    friend.read_until(lambda: friend.snapshot["role"] == "host")
    assert host.ask("new_game")["code"] == host.ask("set_room", locked=True)["code"] == "not_host"
    assert host.snapshot["role"] == "player"
    assert friend.ask("new_game")["game"] == 2


def test_a_replaced_play_link_is_dead_and_those_seated_keep_their_seats(host, friend, stranger):
    host.ask("replace_link", link="play")
    assert stranger.dial(host.links["play"]).close_code() == 4404
    assert friend.open(20)["type"] == "diff"
    assert friend.guest.enter(host.links["room"]).you == friend.you
    assert stranger.enter(token_of(invite(host)["play"])).snapshot["role"] == "player"


def test_a_replaced_watch_link_closes_its_watchers_and_no_player(host, friend, stranger):
    watcher, link_ids = stranger.enter(host.links["watch"]), friend.party["link_ids"]
    host.ask("replace_link", link="watch")
    assert watcher.close_code() == stranger.dial(host.links["watch"]).close_code() == 4404
    friend.read_until(lambda: friend.party["link_ids"]["watch"] != link_ids["watch"])
    assert friend.party["link_ids"]["play"] == link_ids["play"]
    assert stranger.enter(token_of(invite(host)["watch"])).snapshot["role"] == "spectator"


def test_hiding_the_links_reaches_everyone_and_leaves_the_lock_alone(host, friend):
    host.ask("set_room", locked=True)
    host.ask("set_room", hide_links=True)
    friend.read_until(lambda: friend.party["hide_links"])
    assert friend.party["locked"]


def test_only_the_host_may_do_these(host, friend):
    answers = [
        friend.ask("set_role", player=host.you, role="removed"),
        friend.ask("set_role", player=friend.you, role="host"),
        friend.ask("set_room", locked=True),
        friend.ask("replace_link", link="play"),
    ]
    assert [answer["code"] for answer in answers] == ["not_host"] * 4


def test_a_host_cannot_leave_the_room_without_a_host(host):
    assert host.ask("set_role", player=host.you, role="spectator")["code"] == "host_needed"


def test_a_host_has_no_say_over_the_players_of_another_room(host, host_on, cluster):
    other = host_on(cluster.two)
    assert host.ask("set_role", player=other.you, role="removed")["code"] == "unknown_player"


def test_a_resent_request_replaces_no_second_link(host):
    host.ask("replace_link", link="play", id="once")
    token = token_of(invite(host)["play"])
    assert host.ask("replace_link", link="play", id="once")["type"] == "noop"
    assert token_of(invite(host)["play"]) == token

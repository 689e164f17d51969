"""Each test has its host on one process, and the others on another."""

import pytest

from tests.live.rooms import present, seats, stored
from tests.support.boards import K_TEXT
from tests.support.waiting import wait_until


@pytest.fixture
def host(host_on, cluster):
    return host_on(cluster.one)


@pytest.fixture
def friend(host, join, cluster):
    return join(host, server=cluster.two)


def test_two_players_who_flag_one_cell_at_once_leave_it_flagged(host, friend):
    sent = [(player, player.send("flag", cell=0)) for player in (host, friend)]
    assert sorted(player.answer(it)["type"] for player, it in sent) == ["diff", "noop"]
    assert host.cells == friend.cells == ["F"] + ["#"] * 24


def test_a_chord_sent_as_a_teammate_changes_a_flag_next_to_it_is_stale(host, friend):
    seen = host.open(5)["seq"]
    friend.ask("flag", cell=1)
    assert host.ask("chord", cell=5, seen=seen, id="late")["code"] == "stale_chord"
    assert host.ask("chord", cell=5, id="late")["type"] == "noop"
    assert stored(host).status == "playing"


def test_a_chord_is_not_stale_for_ones_own_flag_or_a_distant_one(host, friend):
    seen = host.open(5)["seq"]
    host.ask("flag", cell=0)
    friend.ask("flag", cell=23)
    assert host.ask("chord", cell=5, seen=seen)["type"] == "diff"


def test_two_first_opens_at_once_get_one_layout(host_on, join, cluster):
    host = host_on(cluster.one, width=30, height=16, mines=200, lives=9)
    friend = join(host, server=cluster.two)
    sent = [(it, it.send("open", cell=cell)) for it, cell in ((host, 0), (friend, 479))]
    for player, request in sent:
        player.answer(request)
        player.read_until(lambda player=player: player.seq == 2)
    assert host.cells == friend.cells == stored(host, cluster.two).cells


def test_lives_are_shared_and_the_result_says_who_did_what(host_on, join, cluster):
    host = host_on(cluster.one, board=K_TEXT, lives=2)
    friend = join(host, server=cluster.two)
    assert host.open(20, 0)["status"] == "playing"
    assert friend.open(4, 2)["status"] == "lost"
    host.read_until(lambda: host.status == "lost")
    assert host.events[-1]["by"] == friend.you
    result = stored(host).snapshot
    assert result["cleared_by"] == {host.you: 15, friend.you: 4}
    assert result["marked_by"] == {"0": host.you, "2": friend.you}
    assert result["last_hit_by"] == friend.you


def test_a_new_game_and_its_moves_reach_the_other_process(host, friend):
    host.ask("new_game", preset="hard")
    host.open(100)
    friend.read_until(lambda: (friend.game, friend.seq) == (2, 1))
    assert friend.cells == host.cells


def test_a_request_resent_to_another_process_never_acts(host, cluster):
    host.ask("flag", cell=0, id="once")
    host.ask("unflag", cell=0)
    moved = host.guest.enter(host.links["room"], cluster.two)
    assert moved.ask("flag", cell=0, id="once")["type"] == "noop"


def test_everyone_knows_who_is_present_and_who_is_watching(host, friend, join, cluster):
    watchers = [join(host, "watch", server) for server in (cluster.one, cluster.two)]
    host.read_until(lambda: host.party["watching"] == 2 and len(present(host)) == 2)
    assert len(host.party["watchers"]) == len(seats(host)) == 2
    for socket in (friend, *watchers):
        socket.close()
    host.read_until(lambda: host.party["watching"] == 0 and present(host) == {host.you})
    assert friend.you in seats(host)


def test_cursors_and_pings_reach_players_and_watchers_and_are_not_moves(
    host, friend, join, cluster
):
    watcher = join(host, "watch", cluster.two)
    host.read_until(lambda: friend.you in present(host))

    def cursor_arrives():
        # The other process may still be subscribing, and a cursor is never sent again.
        host.send("cursor", cell=3)
        friend.ask("unflag", cell=0)
        return {"type": "cursor", "by": host.you, "cell": 3} in friend.events

    wait_until(cursor_arrives)
    host.send("cursor", cell=None)
    host.send("ping", cell=7)
    for socket in (friend, watcher):
        assert socket.next_of("ping") == {"type": "ping", "by": host.you, "cell": 7}
    friend.read_until(lambda: {"type": "cursor", "by": host.you, "cell": None} in friend.events)
    assert stored(host).seq == 0


def test_a_player_who_pings_without_pause_is_asked_to_wait(host):
    for _ in range(20):
        host.send("ping", cell=7)
    assert host.next_of("error")["code"] == "too_many_pings"
    assert host.open(20)["type"] == "diff"

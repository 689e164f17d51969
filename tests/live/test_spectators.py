import pytest

from tests.live.rooms import seats, stored


def test_a_spectator_sees_the_board_from_whenever_they_join_and_takes_no_seat(host, join):
    host.open(20)
    watcher = join(host, "watch")
    assert (watcher.cells, watcher.you, list(seats(watcher))) == (host.cells, None, [host.you])
    host.open(4)
    assert watcher.next_of("diff")["by"] == host.you


def test_spectators_who_join_in_a_burst_of_moves_see_no_gap_and_no_repeat(host, new_guest):
    guest, watchers = new_guest(), []
    for _ in range(10):
        watchers.append(guest.dial(host.links["watch"]))
        for kind in ("flag", "unflag") * 5:
            host.ask(kind, cell=0)
    for watcher in watchers:
        watcher.read_until(lambda watcher=watcher: watcher.seq == 100)
        assert watcher.events[0]["type"] == "snapshot"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        *((kind, {"cell": 20}) for kind in ("open", "flag", "unflag", "chord", "ping", "cursor")),
        ("new_game", {}),
        ("rename", {"name": "Eve"}),
        ("set_room", {"locked": True}),
        ("replace_link", {"link": "play"}),
    ],
)
def test_a_spectator_can_change_nothing(host, join, kind, fields):
    assert join(host, "watch").ask(kind, **fields)["code"] == "spectator"
    assert stored(host).snapshot["rows"] == host.snapshot["rows"]


def test_a_watch_link_watches_even_for_the_host(host):
    watcher = host.guest.enter(host.links["watch"])
    assert (watcher.snapshot["role"], watcher.open(20)["code"]) == ("spectator", "spectator")

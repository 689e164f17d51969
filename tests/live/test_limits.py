"""The caps on sockets and requests, lowered so that a test can reach them."""

import contextlib
import itertools

import pytest
from websockets.exceptions import ConnectionClosed

from game.access.addresses import network_of
from tests.live.rooms import heard, stored
from tests.support.altered import altered
from tests.support.sqlite import database_of, locked
from tests.support.waiting import wait_until

TIGHT = altered("""
from game.live import limits
from game.rooms import round as live
limits.MAX_SOCKETS.update(process=12, address=5, guest=3, watching=2)
limits.OPENINGS_A_SECOND, limits.OPENING_BURST = 0, 30
limits.REQUESTS_A_SECOND, limits.REQUEST_BURST = 0, 40
limits.FRAMES_A_SECOND, limits.FRAME_BURST = 0, 50
limits.MAX_BACKLOG = 10
live.MAX_ENTRIES, live.LONG_LOG, live.FEW_ENTRIES, live.FULL_LOG = 10, 20, 3, 25
""")
addresses = (f"127.0.1.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def server(prepared, tmp_path_factory):
    daphne = prepared.copy(tmp_path_factory.mktemp("limits")).daphne(program=TIGHT).start()
    yield daphne
    daphne.kill()
    assert "Traceback" not in daphne.log


def try_entering(guest, token, address=None):
    """The socket, or its close code. It comes from a new address unless one is given."""
    socket = guest.dial(token, source_address=(address or next(addresses), 0))
    with contextlib.suppress(ConnectionClosed):
        socket.next_of("snapshot")
        return socket
    return socket.close_code()


def check_cap(cap, enter):
    sockets = [enter() for _ in range(cap)]
    assert 4503 not in sockets and enter() == 4503
    sockets[0].close()
    assert wait_until(lambda: (socket := enter()) != 4503 and socket).seq == 0


def test_a_guest_has_only_so_many_sockets(new_guest):
    guest = new_guest()
    token = guest.create_room()["play"]
    check_cap(3, lambda: try_entering(guest, token))


def test_an_address_has_only_so_many_sockets(new_guest):
    token, address = new_guest().create_room()["play"], next(addresses)
    check_cap(5, lambda: try_entering(new_guest(), token, address))
    assert try_entering(new_guest(), token).seq == 0


def test_a_process_has_only_so_many_sockets(new_guest):
    token = new_guest().create_room()["play"]
    check_cap(12, lambda: try_entering(new_guest(), token))


def test_a_room_with_all_its_watchers_still_takes_players(new_guest):
    links, other = new_guest().create_room(), new_guest().create_room()
    check_cap(2, lambda: try_entering(new_guest(), links["watch"]))
    assert try_entering(new_guest(), links["play"]).open(20)["seq"] == 1
    assert try_entering(new_guest(), other["watch"]).seq == 0


def test_an_address_that_keeps_opening_sockets_is_too_fast(new_guest):
    guest, address = new_guest(), next(addresses)
    assert [try_entering(guest, "unknown", address) for _ in range(31)] == [4404] * 30 + [4429]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_an_ipv6_network_counts_as_one_address(one, other, same):
    assert (network_of(one) == network_of(other)) is same


def test_a_guests_requests_are_counted_over_all_their_sockets(host):
    for _ in range(40):
        host.ask("flag", cell=0)
    host.close()
    again = host.guest.enter(host.links["play"])
    again.send("new_game")
    assert (again.close_code(), again.game) == (4429, 1)


def test_cursors_count_as_frames(host):
    for _ in range(49):
        host.send("cursor", cell=0)
    heard(host)
    host.send("cursor", cell=0)
    assert host.close_code() == 4429


@pytest.mark.sqlite_only
def test_past_the_bound_on_queued_work_a_socket_is_closed_after_its_answers(host, join, server):
    friend = join(host)
    with database_of(server) as database, locked(database):
        # The writer waits with this one, so the rest stay queued.
        friend.send("flag", cell=2)
        heard(friend)
        for kind in ("flag", "unflag") * 4:
            host.send(kind, cell=0)
        heard(host)
        for kind in ("flag", "unflag") * 4:
            friend.send(kind, cell=1)
        heard(host)
    assert friend.close_code() == 4429
    assert 10 <= friend.seq == stored(host).seq < 17


@pytest.mark.parametrize("role", ["player", "spectator"])
def test_a_seat_that_fills_its_share_of_the_log_blocks_nobody_else(host, join, role):
    pest = join(host)
    host.ask("set_role", player=pest.you, role=role)
    for _ in range(30):
        pest.ask("unflag", cell=0)
    assert pest.ask("rename", name="Eve")["code"] == "too_many_moves"
    assert host.open(20)["seq"] == 1
    host.ask("new_game")
    assert pest.ask("rename", name="Eve")["type"] == "done"


def test_in_a_long_log_those_who_have_sent_little_go_on_and_the_host_can_act(host, join):
    pest, quiet = join(host), join(host)
    for socket in (host, pest) * 10:
        socket.ask("unflag", cell=0)
    assert host.open(20)["code"] == "too_many_moves"
    assert host.ask("set_role", player=pest.you, role="removed")["type"] == "done"
    assert quiet.open(20, 4, 1)["seq"] == 3
    assert quiet.open(24)["code"] == "too_many_moves"


def test_switching_the_limits_off_lifts_the_caps(start_server, host_on):
    host = host_on(start_server(program=TIGHT, MINESWEEPER_RATE_LIMITS="off"))
    watchers = [host.guest.enter(host.links["watch"]) for _ in range(31)]
    sent = [host.send("new_game", game=game) for game in range(1, 61)]
    assert host.answer(sent[-1])["game"] == 61
    watchers[-1].read_until(lambda: watchers[-1].game == 61)

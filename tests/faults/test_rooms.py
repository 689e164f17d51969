"""One room fails, and the others play on."""

import pytest

from tests.faults.burst import Burst
from tests.live.rooms import heard
from tests.support.altered import altered
from tests.support.sqlite import database_of, locked

# The delivery of any event about cell 2 fails.
UNLUCKY = """
from game.live import audience
def encode(event, encode=audience.encode):
    assert 2 not in getattr(event, "cells", [getattr(event, "cell", None)])
    return encode(event)
audience.encode = encode
"""


@pytest.mark.sqlite_only
def test_a_room_that_cannot_be_saved_fails_no_other_in_its_batch(start_server, host_on):
    server = start_server()
    host, broken = host_on(server), host_on(server)
    burst = Burst(broken)
    with database_of(server) as database:
        database.execute(
            f"CREATE TRIGGER fail BEFORE INSERT ON game_entry WHEN new.room_id = "
            f"{broken.links['room'][1:]} BEGIN SELECT RAISE(ABORT, 'broken'); END"
        )
        with locked(database):
            host.send("open", cell=20)
            heard(host)
            burst.send(1)
            heard(broken)
            last = host.send("open", cell=4)
            heard(host)
        assert host.answer(last)["seq"] == 2
        assert (broken.close_code(), broken.seq) == (4500, 0)
        database.execute("DROP TRIGGER fail")
    burst.resume()


def test_a_room_that_cannot_be_loaded_is_logged_once_and_opens_when_it_is_mended(
    start_server, host_on
):
    server = start_server()
    host = host_on(server)
    links = host.guest.create_room()
    rounds = f"Round.objects.filter(room={links['room'][1:]})"
    server.evaluate(f"{rounds}.update(settings={{'width': 'five'}})")
    for seq, cell in enumerate((20, 4, 1), 1):
        broken = host.guest.dial(links["play"])
        assert host.open(cell)["seq"] == seq
        assert broken.close_code() == 4500
    assert server.log.count("could not be loaded or saved") == 1
    server.evaluate(f"{rounds}.update(settings={{'width': 5, 'height': 5, 'mines': 4}})")
    assert host.guest.enter(links["play"]).open(20)["seq"] == 1


def test_a_delivery_that_raises_closes_its_own_room_only(start_server, host_on, join):
    server = start_server(program=altered(UNLUCKY))
    host = host_on(server)
    watcher = join(host, "watch")
    # A diff goes out at once, and a cursor with the delayed events.
    for kind, seq in (("flag", 1), ("cursor", 0)):
        unlucky = host_on(server)
        unlucky.send(kind, cell=2)
        assert unlucky.close_code() == 4500
        assert unlucky.guest.enter(unlucky.links["play"]).seq == seq
    assert host.open(20)["seq"] == watcher.next_of("diff")["seq"] == 1

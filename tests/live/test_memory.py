import signal
import sys

from tests.live import census
from tests.support.waiting import wait_until


def held_by(server):
    before = server.log.count("]\n")
    server.process.send_signal(signal.SIGUSR1)
    wait_until(lambda: server.log.count("]\n") > before)
    return server.log.rpartition("held: ")[2].strip()


def test_a_room_that_nobody_is_in_leaves_memory_and_can_be_played_on(start_server, host_on, join):
    server = start_server(program=(sys.executable, census.__file__))
    host = host_on(server)
    friend, watcher = join(host), join(host, "watch")
    friend.open(20)
    friend.send("cursor", cell=1)
    assert held_by(server) == "['Audience', 'Client', 'LiveRoom', 'RoomConsumer']"
    for socket in (host, friend, watcher):
        socket.close()
    wait_until(lambda: held_by(server) == "[]")
    assert host.guest.enter(host.links["play"]).open(4)["seq"] == 2

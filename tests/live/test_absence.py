"""The protocol's real timeouts. These two tests take a minute each at most, mostly waiting."""

import time

import pytest

from tests.live.rooms import present
from tests.support.waiting import wait_until

pytestmark = pytest.mark.sqlite_only


def test_a_socket_that_is_idle_for_a_minute_stays_open_and_its_host_is_not_away(
    host_on, new_guest, cluster
):
    host = host_on(cluster.one)
    idle = new_guest(cluster.two).dial(host.links["play"], ping_interval=None)
    idle.next_of("snapshot")
    time.sleep(61)
    host.open(20)
    assert idle.next_of("diff")["seq"] == 1
    # Only Redis carries a ping, where the database would also bring the diff.
    host.send("ping", cell=7)
    assert idle.next_of("ping")["cell"] == 7
    assert idle.ask("new_game")["code"] == "not_host"


def test_a_killed_process_leaves_presence_within_30_s_and_a_host_is_away_after_30_s(
    start_server, redis, host_on, join
):
    doomed, survivor = (start_server(REDIS_URL=redis.url) for _ in range(2))
    killed_host, leaving_host = host_on(doomed), host_on(survivor)
    returning = join(killed_host)
    friends = [join(host, server=survivor) for host in (killed_host, leaving_host)]
    assert len(present(friends[0])) == 3
    # Nothing happens in this one's room, so only the clock can tell it.
    quiet_host = host_on(survivor)
    idle = join(quiet_host)
    assert idle.ask("end_race")["code"] == "not_host"
    quiet_host.close()
    left_at = time.monotonic()
    doomed.kill()
    leaving_host.close()
    returning.guest.enter(killed_host.links["play"], survivor)
    friends[0].read_until(lambda: killed_host.you not in present(friends[0]), seconds=30)
    assert present(friends[0]) == {friends[0].you, returning.you}

    waited = {}

    def both_may_start_a_game():
        for friend in set(friends) - set(waited):
            if friend.ask("new_game")["type"] == "snapshot":
                waited[friend] = time.monotonic() - left_at
        return len(waited) == 2

    wait_until(both_may_start_a_game, 40)
    assert min(waited.values()) >= 30
    assert all(friend.party["host_away"] for friend in friends)
    idle.read_until(lambda: idle.party["host_away"])
    assert idle.ask("end_race")["code"] == "no_race"

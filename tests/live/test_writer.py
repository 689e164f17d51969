"""What happens around a commit. These tests reach into the server's SQLite file."""

import pytest

from game.rooms.round import MAX_ENTRIES
from tests.live.rooms import heard
from tests.support.sqlite import database_of, locked

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def database(server):
    with database_of(server) as connection:
        yield connection


def test_a_burst_that_is_too_large_for_one_frame_arrives_whole(host_on, join, database):
    host = host_on(width=80, height=50, mines=99)
    watcher = join(host, "watch")
    with locked(database):
        # 1.2 MB of snapshots.
        sent = [host.send("new_game", game=game) for game in range(1, 281)]
        heard(host)
    assert [host.answer(request)["game"] for request in sent] == list(range(2, 282))
    assert [watcher.next_of("snapshot")["game"] for _ in sent] == list(range(2, 282))


def test_closing_a_room_closes_its_sockets(host, join, database):
    watcher = join(host, "watch")
    database.execute("UPDATE game_room SET closed = 1, revision = revision + 1")
    assert host.close_code() == watcher.close_code() == 4404
    assert host.guest.dial(host.links["play"]).close_code() == 4404


def test_a_game_whose_log_is_full_takes_no_more_moves_but_a_new_one_does(host, database):
    database.executescript(
        f"""BEGIN;
        WITH RECURSIVE up(n) AS (SELECT 1 UNION SELECT n + 1 FROM up WHERE n < {MAX_ENTRIES - 1})
        INSERT INTO game_entry (room_id, n, round_id, seat_id, key, kind, cell, outcome, at)
        SELECT 1, n, 1, 1, '1:' || n, 'unflag', 0, 'noop', 0 FROM up;
        UPDATE game_room SET head = {MAX_ENTRIES - 1};
        COMMIT"""
    )
    assert host.open(20)["type"] == "diff"
    assert host.open(4)["code"] == "too_many_moves"
    host.ask("new_game")
    assert host.open(4)["type"] == "diff"

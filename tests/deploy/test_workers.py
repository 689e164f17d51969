import os
import re
import signal
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from tests.deploy.scraping import scrape
from tests.faults.burst import Burst
from tests.support.altered import altered
from tests.support.processes import accepts_connections, family, free_port, is_running
from tests.support.waiting import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Workers need Linux.")

# So many that all landing on one of two workers is out of the question.
CROWD = 30


@pytest.fixture
def site(start_server, redis, tmp_path):
    port = free_port()
    flags = ["--workers", "2", "--metrics-port", str(port)]
    server = start_server(*flags, REDIS_URL=redis.url, TMPDIR=tmp_path)
    server.metrics = lambda: scrape(port)
    wait_until(lambda: "Ctrl+C" in server.log, 60)
    return server


def workers(server):
    return [int(pid) for pid in re.findall(r"Started worker (\d+)", server.log)]


def start_the_solver(guest):
    player = guest.enter(guest.create_room()["play"])
    player.open(20)
    assert player.ask("hint")["type"] == "hint"


def is_open(player):
    try:
        return bool(player.ask("unflag", cell=0))
    except ConnectionClosed:
        return False


def test_workers_share_a_port_and_a_dead_one_is_replaced_and_the_metrics_follow(site, new_guest):
    guest = new_guest(site)
    room = guest.create_room()
    players = [new_guest(site).enter(room["play"]) for _ in range(CROWD)]
    for player in players:
        player.ask("unflag", cell=0)
        player.guest.http.get("/api/nothing")
    players[0].open(20)
    assert {player.next_of("diff")["seq"] for player in players[1:]} == {1}
    expected = {"sockets": CROWD, "rooms": 2, "moves_total": CROWD + 1}
    wait_until(lambda: expected.items() <= site.metrics().items())
    assert site.metrics()["commit_seconds_count"] >= CROWD

    os.kill(workers(site)[0], signal.SIGKILL)
    wait_until(lambda: len(workers(site)) == 3)
    assert f"Worker {workers(site)[0]} was killed by signal 9" in site.log
    survivors = list(filter(is_open, players))
    assert 0 < len(survivors) < CROWD
    expected = {"sockets": len(survivors), "rooms": 1, "moves_total": CROWD + 1 + len(survivors)}
    wait_until(lambda: expected.items() <= site.metrics().items())
    assert site.metrics()["refusals_total not_found"] == CROWD

    # Without the other worker too, only a replacement can answer.
    os.kill(workers(site)[1], signal.SIGKILL)
    wait_until(lambda: len(workers(site)) == 4 and accepts_connections(site.port), 60)
    assert guest.enter(room["play"]).seq == 1


def test_sigterm_saves_what_is_queued_and_asks_to_reconnect(site, start_server, new_guest):
    guest = new_guest(site)
    room = guest.create_room(width=16, height=16, mines=40)
    start_the_solver(guest)
    players = [new_guest(site).enter(room["play"]) for _ in range(8)]
    for cell in range(200):
        players[cell % 8].send("flag", cell=cell)
    players[0].next_of("diff")
    everyone = family(site.process.pid)
    site.process.terminate()

    assert {player.close_code() for player in players} == {4500}
    assert site.process.wait(20) == 0
    assert not any(map(is_running, workers(site))) and len(workers(site)) == 2
    wait_until(lambda: not any(map(is_running, everyone)))
    assert "ERROR" not in site.log and "Traceback" not in site.log
    answered = {
        event["cells"][0]
        for player in players
        for event in player.events
        if event["type"] == "diff" and event["by"] == player.you
    }
    cells = guest.enter(room["play"], start_server()).cells
    assert {cell for cell, symbol in enumerate(cells) if symbol == "F"} == answered


def test_a_second_server_cannot_take_the_port_until_a_killed_supervisors_workers_go(
    site, new_guest
):
    start_the_solver(new_guest(site))
    everyone = family(site.process.pid)
    second = subprocess.run(
        site.command[:-2], env=site.environment, capture_output=True, text=True, timeout=60
    )
    assert f"Port {site.port} is already in use" in second.stderr
    site.kill()
    wait_until(lambda: not any(map(is_running, everyone)))
    assert "ERROR" not in site.log
    socket.create_server(("127.0.0.1", site.port)).close()


def test_a_worker_that_hangs_is_replaced_and_loses_no_answered_move(start_server, host_on):
    impatient = altered("from minesweeper_site import supervisor; supervisor.HUNG_AFTER_S = 3")
    server = start_server("--supervise", program=impatient)
    try:
        wait_until(lambda: "Ctrl+C" in server.log, 60)
        burst = Burst(host_on(server))
        burst.host.answer(burst.send(5))
        [hung] = workers(server)
        os.kill(hung, signal.SIGSTOP)
        burst.send(5)
        assert burst.host.close_code() == 1006
        burst.resume()
        assert f"Worker {hung} has hung" in server.log
    finally:
        server.terminate()


def test_one_process_has_metrics_too_and_the_games_port_has_none(start_server, new_guest):
    port = free_port()
    guest = new_guest(start_server("--metrics-port", str(port)))
    guest.enter(guest.create_room()["play"]).open(20)
    guest.http.post("/api/rooms", content=b" " * 300_000)
    expected = {"sockets": 1, "rooms": 1, "moves_total": 1, "refusals_total too_large": 1}
    wait_until(lambda: expected.items() <= scrape(port).items())
    assert guest.http.get("/metrics").status_code == 404
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.2", port)) != 0

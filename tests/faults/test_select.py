"""Windows' event loop, simulated: `select`, which raises past 512 sockets."""

import contextlib
import socket

import pytest

from tests.support.altered import altered
from tests.support.waiting import wait_until

resource = pytest.importorskip("resource")

AS_ON_WINDOWS = altered("""
import select, selectors

class Limited(selectors.SelectSelector):
    def _select(self, readers, writers, _, timeout=None):
        if max(len(readers), len(writers)) > 512:
            raise ValueError("too many file descriptors in select()")
        return select.select(readers, writers, [], timeout)

selectors.DefaultSelector = selectors.SelectSelector = Limited
from minesweeper_site import select_limit
select_limit.MAX_GAME_SOCKETS = 2
""")
CALLERS = 600


@pytest.fixture
def call():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * CALLERS), hard))
    with contextlib.ExitStack() as cleanup:

        def connect(server, text):
            caller = cleanup.enter_context(socket.create_connection(("127.0.0.1", server.port), 15))
            caller.sendall(text)
            return caller

        yield connect


def test_more_connections_than_select_takes_wait_their_turn_and_play_goes_on(
    start_server, host_on, call
):
    server = start_server(program=AS_ON_WINDOWS)
    host = host_on(server)
    # None of these is idle, so the last have to wait.
    callers = [call(server, b"GET /healthz HTTP/1.1\r\nHost: here\r\n") for _ in range(CALLERS)]
    wait_until(lambda: "so newcomers wait" in server.log)
    assert host.open(20)["seq"] == 1

    # Each then keeps its connection, as a browser does.
    for caller in callers:
        caller.sendall(b"\r\n")
    assert {caller.recv(12) for caller in callers} == {b"HTTP/1.1 200"}
    assert host.open(4)["seq"] == 2

    host.guest.enter(host.links["play"])
    assert host.guest.dial(host.links["play"]).close_code() == 4503
    assert server.terminate() == 0 and "Traceback" not in server.log

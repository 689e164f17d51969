"""Peers that read slowly or not at all, or send what would only fill the server's memory."""

import contextlib
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.support.sqlite import database_of, locked

LARGE = {"width": 80, "height": 50, "mines": 99}


@pytest.fixture(scope="module")
def server(prepared, tmp_path_factory):
    installation = prepared.copy(tmp_path_factory.mktemp("sockets"))
    daphne = installation.daphne(MINESWEEPER_RATE_LIMITS="off").start()
    yield daphne
    daphne.kill()
    assert "Traceback" not in daphne.log


@contextlib.contextmanager
def bare_socket(server, token):
    """Has a small window, and reads only when the test does."""
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{token}"))
    with socket.socket() as wire:
        wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        wire.settimeout(15)
        wire.connect(("127.0.0.1", server.port))
        protocol.send_request(protocol.connect())
        wire.sendall(b"".join(protocol.data_to_send()))
        while len(protocol.events) < 2:
            protocol.receive_data(wire.recv(4096))
        # The handshake's answer, and the snapshot.
        protocol.events_received()
        yield wire, protocol


def start_games(host, count):
    """Each sends everyone a snapshot of over 4 KB."""
    sent = [host.send("new_game", game=host.game + ahead) for ahead in range(count)]
    host.answer(sent[-1])


def keep_alive(wire, protocol):
    """Any frame counts as an answer to the server's ping."""
    protocol.send_text(b'{"type": "hello"}')
    wire.sendall(b"".join(protocol.data_to_send()))


def test_a_socket_that_never_reads_is_cut_off_and_its_room_plays_on(server, host_on):
    host = host_on(**LARGE)
    with bare_socket(server, host.links["watch"]) as deaf, pytest.raises(ConnectionError):
        for _ in range(20):
            start_games(host, 50)
            keep_alive(*deaf)
    assert host.open(0)["seq"] == 1


def test_a_socket_that_reads_late_gets_everything_in_order(server, host_on):
    host = host_on(**LARGE)
    with bare_socket(server, host.links["watch"]) as (wire, protocol):
        start_games(host, 150)
        text = b""
        while b'"game":151,' not in text:
            protocol.receive_data(wire.recv(65536))
            text += b"".join(frame.data for frame in protocol.events_received())
    places = [text.index(b'"game":%d,' % game) for game in range(2, 152)]
    assert places == sorted(places)


def test_a_socket_that_pings_and_never_reads_the_pongs_is_cut_off(server, host):
    with bare_socket(server, host.links["watch"]) as (wire, protocol):
        for _ in range(1000):
            protocol.send_ping(b"x" * 125)
        pings = b"".join(protocol.data_to_send())
        with pytest.raises(ConnectionError):
            for _ in range(200):
                wire.sendall(pings)
    assert host.open(20)["seq"] == 1


def test_a_message_may_come_in_fragments_but_not_in_endless_ones(host):
    host.connection.send(['{"type": ', '"hello"}'])
    host.next_of("hello")
    with contextlib.suppress(ConnectionClosed):
        host.connection.send([" "] * 300)
    assert host.close_code() == 1006


@pytest.mark.sqlite_only
def test_a_socket_that_floods_before_its_snapshot_is_cut_off(server, host):
    with database_of(server) as database, locked(database):
        waiting = host.guest.dial(host.links["play"])
        with contextlib.suppress(ConnectionClosed):
            for _ in range(64):
                waiting.connection.send(" " * 4000)
        assert waiting.close_code() == 1006
    assert host.open(20)["seq"] == 1


@pytest.mark.parametrize("text", ["a", "é", "x" * 93, "x" * 94, "x" * 200])
@pytest.mark.parametrize("cut", [None, 1, 7])
def test_a_frame_is_read_alike_whole_or_in_pieces(host, text, cut):
    """Short, whole frames of ASCII take a path of their own."""
    protocol = host.connection.protocol
    with host.connection.protocol_mutex:
        protocol.send_text(f'{{"type":"hello","padding":"{text}"}}   '.encode())
        frame = b"".join(protocol.data_to_send())
    for piece in (frame[:cut], frame[len(frame) if cut is None else cut :]):
        host.connection.socket.sendall(piece)
        # A round trip, so that the server has read this piece before the next.
        host.guest.http.get("/healthz")
    assert host.next_of("hello") == {"type": "hello"}
    assert host.open(20)["seq"] == 1


def test_a_text_frame_that_is_no_unicode_closes_its_socket(host):
    host.connection.send(b'{"type": "\xff"}', text=True)
    assert host.close_code() in (1006, 1007)

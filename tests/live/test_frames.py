import contextlib
import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.live.limits import REQUEST_BURST
from tests.live.rooms import stored


def move(**fields):
    return json.dumps({"type": "open", "id": "x", "game": 1, "cell": 20} | fields)


BAD_FRAMES = {
    "nothing": ("", "bad_json", None),
    "cut short": ('{"type": ', "bad_json", None),
    "bytes": (b"\xff\x00", "bad_json", None),
    "a list": ("[]", "bad_request", None),
    "deep nesting": ("[" * 4000, "bad_request", None),
    "deep nesting in a field": ('{"x":' + "[" * 4000, "bad_json", None),
    "no type": ('{"id": "x"}', "bad_request", "x"),
    "an unknown type": (move(type="chat"), "bad_request", "x"),
    "text for a cell": (move(cell="20"), "bad_request", "x"),
    "true for a cell": (move(cell=True), "bad_request", "x"),
    "a fraction": (move(cell=1.5), "bad_request", "x"),
    "a negative cell": (move(cell=-1), "bad_request", "x"),
    "a huge cell": (move(cell=10**1000), "bad_request", "x"),
    "a huge game": (move(game=2**64), "bad_request", "x"),
    "a cell past the board": (move(cell=25), "bad_cell", "x"),
    "an empty id": (move(id=""), "bad_request", None),
    "a long id": (move(id="x" * 65), "bad_request", None),
    "a number for an id": (move(id=1), "bad_request", None),
    "a line break in an id": (move(id="x\n"), "bad_request", None),
    "NUL in an id": (move(id="\0"), "bad_request", None),
    "a lone surrogate in an id": (move(id="\ud800"), "bad_json", None),
    "NUL in a preset": (move(type="new_game", preset="\0"), "unknown_preset", "x"),
    "huge lives": (move(type="new_game", lives=10**99), "bad_lives", "x"),
}


@pytest.mark.parametrize(("frame", "code", "request_id"), BAD_FRAMES.values(), ids=BAD_FRAMES)
def test_a_bad_frame_gets_a_named_error_and_the_game_goes_on(host, frame, code, request_id):
    host.connection.send(frame)
    error = host.next_of("error")
    assert (error["code"], error["id"], error["message"][-1]) == (code, request_id, ".")
    assert host.open(20)["seq"] == 1


def test_an_id_comes_back_as_it_was_sent(host):
    request_id = ' :"\\~'.ljust(64, "x")
    assert host.ask("open", cell=20, id=request_id)["type"] == "diff"


def test_a_hello_is_echoed_to_a_watcher_too(host, join):
    watcher = join(host, "watch")
    watcher.send("hello")
    assert watcher.next_of("hello") == {"type": "hello"}


def test_a_frame_over_4_kib_closes_the_socket_after_the_answers_to_earlier_ones(host):
    for frame in (move().ljust(4096), move(id="y", cell=4).ljust(4097), move(id="z", cell=1)):
        host.connection.send(frame)
    assert host.close_code() == 4413
    assert host.seq == stored(host).seq == 1


def test_a_flood_is_closed_as_too_fast_after_the_answers_to_its_first_moves(host):
    # One write, so that the server cannot close the socket while the test is still sending.
    protocol = host.connection.protocol
    with host.connection.protocol_mutex:
        for number, kind in enumerate(("flag", "unflag") * REQUEST_BURST):
            protocol.send_text(move(type=kind, id=str(number)).encode())
        host.connection.socket.sendall(b"".join(protocol.data_to_send()))
    assert host.close_code() == 4429
    assert REQUEST_BURST <= host.seq == stored(host).seq


@pytest.mark.parametrize("token", ["", "nothing", "a" * 22, "r0", "r" + "9" * 30, "%00", "a/b"])
def test_an_unknown_link_is_closed_with_4404(new_guest, token):
    assert new_guest().dial(token).close_code() == 4404


@pytest.mark.parametrize("ending", ["/", ".", "?utm_source=chat"])
def test_a_link_works_whatever_was_pasted_after_it(host, new_guest, ending):
    guest = new_guest()
    assert guest.enter(host.links["play"] + ending).snapshot["room"] == host.links["room"]


def test_a_socket_from_the_sites_own_page_is_let_in(host, server):
    socket = host.guest.dial(host.links["play"], origin=server.url)
    assert socket.next_event()["you"] == host.you


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null"])
def test_a_socket_from_another_origin_is_refused_and_logged_with_the_setting(host, server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        host.guest.dial(host.links["play"], origin=origin)
    assert f"{origin!r}. If players use that address, set PUBLIC_URL" in server.log


def test_a_huge_frame_is_cut_off_and_the_room_plays_on(host, join):
    friend = join(host)
    with contextlib.suppress(ConnectionClosed):
        friend.connection.send(move().ljust(70_000))
    assert friend.close_code() in (1006, 1009)
    assert host.open(20)["seq"] == 1

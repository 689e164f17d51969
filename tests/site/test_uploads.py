import http.client
import json

import pytest
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport

from minesweeper_site.uploads import LINGER_S, LimitedChannel

LIMIT = 256 * 1024


@pytest.mark.parametrize(
    ("path", "limit"),
    [("/api/rooms", "256 KiB"), ("/admin/", "1024 KiB"), ("/api/boards", "2048 KiB")],
)
def test_a_huge_body_is_refused_before_any_of_it_is_sent(server, path, limit):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=15)
    connection.request("POST", path, headers={"Content-Length": 10**10})
    response = connection.getresponse()
    refusal = json.load(response)
    assert (response.status, refusal["error"]) == (413, "too_large") and limit in refusal["message"]


def test_a_sender_who_does_not_wait_still_gets_the_answer(new_guest):
    response = new_guest().http.post("/api/rooms", content=b" " * 5_000_000)
    assert (response.status_code, response.json()["error"]) == (413, "too_large")


def test_the_limit_is_for_each_request_and_not_for_the_connection(new_guest):
    http = new_guest().http
    for body in (b"{}".ljust(LIMIT), iter([b"{}".ljust(200_000)]), iter([b"{}".ljust(200_000)])):
        assert http.post("/api/rooms", content=body).status_code == 201


def test_a_browser_s_form_that_is_too_large_gets_a_page(new_guest):
    accepts_pages = {"Accept": "text/html"}
    answer = new_guest().http.post("/profile", content=b" " * (LIMIT + 1), headers=accepts_pages)
    assert answer.status_code == 413 and "<h1>" in answer.text


@pytest.fixture
def channel():
    channel, clock = LimitedChannel(), Clock()
    channel.callLater, channel.pass_seconds, channel.timeOut = clock.callLater, clock.advance, 60
    channel.makeConnection(StringTransport())
    return channel


def test_an_endless_body_is_not_stored_and_is_cut_off(channel):
    channel.dataReceived(b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n")
    for _ in range(40):
        channel.dataReceived(b"10000\r\n" + b" " * 0x10000 + b"\r\n")
    assert channel.transport.value().count(b" 413 ") == 1
    assert channel.requests[0].content.tell() <= LIMIT
    channel.pass_seconds(LINGER_S)
    assert channel.transport.disconnecting


def test_a_request_that_trickles_in_is_cut_off(channel):
    for byte in b"GET / ":
        assert not channel.transport.disconnecting
        channel.dataReceived(bytes([byte]))
        channel.pass_seconds(10)
    assert channel.transport.disconnecting

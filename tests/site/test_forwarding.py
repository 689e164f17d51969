from ipaddress import ip_network

import pytest

from minesweeper_site.forwarding import Forwarding

PROXY, INNER_PROXY, ANN, MADE_UP = "10.0.0.1", "10.0.0.2", "192.0.2.7", "198.51.100.1"


def seen(peer, *headers, kind="http", proxies=("10.0.0.0/24",), public_url=None):
    """The scope as the application gets it."""
    forwarding = Forwarding(lambda scope, *_: scope, list(map(ip_network, proxies)), public_url)
    pairs = [tuple(header.encode().split(b": ")) for header in headers]
    scope = {"type": kind, "client": [peer, 1], "headers": pairs, "root_path": "/elsewhere"}
    return forwarding(scope, None, None)


@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    ("peer", "hops", "address"),
    [
        (PROXY, [ANN], ANN),
        (PROXY, [], PROXY),
        (PROXY, [f"{MADE_UP}, {ANN}"], ANN),
        (PROXY, [MADE_UP, ANN], ANN),
        (PROXY, [f"{MADE_UP},{ANN}, {INNER_PROXY}"], ANN),
        (PROXY, [f"{MADE_UP}, unknown"], PROXY),
        (PROXY, ["é"], PROXY),
        (PROXY, [f"{ANN}:5000"], ANN),
        (PROXY, ["[2001:DB8::1]:5000"], "2001:db8::1"),
        (PROXY, ["fe80::1%" + "x" * 99], "fe80::1"),
        (f"::ffff:{PROXY}", [ANN], ANN),
        (f"::ffff:{ANN}", [], ANN),
        (ANN, [MADE_UP], ANN),
        (ANN, [PROXY], ANN),
    ],
)
def test_the_caller_is_the_first_address_that_is_no_proxy(kind, peer, hops, address):
    headers = [f"x-forwarded-for: {it}" for it in hops]
    assert seen(peer, *headers, kind=kind)["client"][0] == address


def test_only_a_proxy_is_believed_about_https():
    header = "x-forwarded-proto: https"
    assert seen(PROXY, header)["scheme"] == "https"
    assert seen(PROXY, header, kind="websocket")["scheme"] == "wss"
    assert seen(ANN, header)["scheme"] == "http"
    assert seen(PROXY, header, proxies=())["scheme"] == "http"


def test_the_public_https_name_counts_as_https_unless_a_proxy_denies_it():
    site = {"public_url": "https://mines.example"}
    assert seen(ANN, "host: Mines.example", **site)["scheme"] == "https"
    assert seen(ANN, "host: mines.example:8000", **site)["scheme"] == "http"
    assert seen(PROXY, "host: mines.example", "x-forwarded-proto: http", **site)["scheme"] == "http"


def test_a_proxy_that_is_not_listed_is_logged_with_the_setting(caplog):
    seen(ANN, f"x-forwarded-for: {MADE_UP}")
    assert ANN in caplog.text and "MINESWEEPER_PROXIES" in caplog.text


def test_no_caller_can_move_the_sites_root():
    assert seen(ANN)["root_path"] == ""

import pytest
import segno

from game.models import Role, Room, Seat
from tests.views.answers import refusal


@pytest.mark.parametrize("kind", ["play", "watch"])
def test_an_invite_gives_each_link_with_its_qr_code(visitor, room, kind):
    link = visitor.invite(room).json()[kind]
    drawn = segno.make_qr(link["url"], error="m")
    assert link["url"] == f"http://testserver/{kind}/{room[kind]}"
    assert link["qr"] == drawn.svg_data_uri(border=2, light="#fff", omitsize=True)


def test_someone_without_a_seat_gets_no_invite(new_visitor, room):
    assert refusal(new_visitor().invite(room)) == (403, "no_seat")


@pytest.mark.parametrize("role", [Role.REMOVED, Role.LEFT])
def test_someone_who_lost_their_seat_gets_no_invite(visitor, room, role):
    Seat.objects.update(role=role)
    assert refusal(visitor.invite(room)) == (403, "no_seat")


def test_a_closed_room_gives_no_invite(visitor, room):
    Room.objects.update(closed=True)
    assert refusal(visitor.invite(room)) == (403, "no_seat")


def test_a_seated_spectator_gets_the_watch_link_alone(visitor, room):
    Seat.objects.update(role=Role.SPECTATOR)
    assert set(visitor.invite(room).json()) == {"site", "loopback", "watch"}


@pytest.mark.parametrize(
    ("host", "lan", "public", "site", "loopback"),
    [
        ("localhost:80", "", None, "http://localhost:80", True),
        ("127.0.0.1:80", "", None, "http://127.0.0.1:80", True),
        ("[::1]:80", "", None, "http://[::1]:80", True),
        ("localhost:80", "192.0.2.7", None, "http://192.0.2.7:80", False),
        ("den.local:80", "192.0.2.7", None, "http://den.local:80", False),
        ("localhost:80", "192.0.2.7", "https://mines.example", "https://mines.example", False),
    ],
)
def test_links_use_an_address_that_friends_can_reach_or_say_that_there_is_none(
    visitor, room, settings, host, lan, public, site, loopback
):
    settings.LAN_ADDRESS, settings.PUBLIC_URL = lan, public
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "den.local"]
    invite = visitor.invite(room, Host=host).json()
    assert (invite["site"], invite["loopback"]) == (site, loopback)
    assert invite["play"]["url"] == f"{site}/play/{room['play']}"

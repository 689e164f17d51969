"""A room's links as a player hands them on, and the short codes that stand for them."""

import msgspec
import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from game.access.addresses import is_loopback
from game.access.join_codes import code_for, redeem
from game.models import Link, Seat
from game.models.rooms import PLAYING_ROLES, SEATED_ROLES, parse_room_id
from game.refusal import Refusal
from game.views.api import address_of, answer, api, read_body


@api("POST")
def invite(request: HttpRequest, guest_id: str, room: str) -> HttpResponse:
    seat = Seat.objects.filter(
        room__pk__in=[parse_room_id(room)],
        room__closed=False,
        guest_id=guest_id,
        role__in=SEATED_ROLES,
    ).first()
    if seat is None:
        raise Refusal("no_seat", "Only this room's players can invite.", 403)
    if seat.room.rounds.latest("number").parsed.secret_today:
        raise Refusal("daily_board", "Today's board is played alone.", 403)
    links = Link.objects.filter(room_id=seat.room_id, revoked=False)
    if seat.role not in PLAYING_ROLES:
        links = links.filter(kind=Link.Kind.WATCH)
    site = site_for_friends(request)
    return answer(
        {
            "site": site,
            "loopback": is_loopback(split_domain_port(site.partition("://")[2])[0]),
            **{link.kind: _describe(link, site) for link in links},
        }
    )


class _Try(msgspec.Struct):
    code: str


@api("POST")
def join(request: HttpRequest, guest_id: str) -> HttpResponse:
    link = redeem(read_body(request, _Try).code, address_of(request), guest_id)
    return answer({"path": link.path})


def site_for_friends(request: HttpRequest) -> str:
    """A host who plays at localhost still has to hand out an address that others can reach."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host = request.get_host()
    if settings.LAN_ADDRESS and is_loopback(split_domain_port(host)[0]):
        host = f"{settings.LAN_ADDRESS}:{request.get_port()}"
    return f"{request.scheme}://{host}"


def _describe(link: Link, site: str) -> dict[str, str | int]:
    url = site + link.path
    code = code_for(link)
    return {
        "url": url,
        "qr": segno.make_qr(url, error="m").svg_data_uri(border=2, light="#fff", omitsize=True),
        "code": code.digits,
        "code_seconds": code.seconds_left,
    }

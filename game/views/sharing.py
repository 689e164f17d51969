"""Addresses that a player hands to another device."""

from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from game.access.addresses import is_loopback


def site_for_friends(request: HttpRequest) -> str:
    """A host who plays at localhost still has to hand out an address that others can reach."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host = request.get_host()
    if settings.LAN_ADDRESS and is_loopback(split_domain_port(host)[0]):
        host = f"{settings.LAN_ADDRESS}:{request.get_port()}"
    return f"{request.scheme}://{host}"


def works_only_here(url: str) -> bool:
    return is_loopback(split_domain_port(urlsplit(url).netloc)[0])


def qr_code(url: str) -> str:
    """As a data URI."""
    return segno.make_qr(url, error="m").svg_data_uri(border=2, light="#fff", omitsize=True)

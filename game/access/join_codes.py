"""Short codes to read aloud. They are guessable, so they expire and wrong tries are limited."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from game.models import JoinCode, Link, WrongCode
from game.refusal import Refusal

DIGITS = 8
LIFETIME = timedelta(minutes=30)
# A code that is handed out has at least this long to live.
SHORTEST_REST = timedelta(minutes=10)

TRY_WINDOW = timedelta(minutes=5)
TRIES_A_GUEST = 8
# Each pupil of a class behind one address may slip once or twice.
TRIES_AN_ADDRESS = 80


def code_for(link: Link) -> JoinCode:
    now = timezone.now()
    if code := link.codes.filter(expires_at__gte=now + SHORTEST_REST).first():
        return code
    JoinCode.objects.filter(expires_at__lt=now).delete()
    while True:
        code, created = JoinCode.objects.get_or_create(
            digits=f"{secrets.randbelow(10**DIGITS):0{DIGITS}}",
            defaults={"link": link, "expires_at": now + LIFETIME},
        )
        if created:
            return code


def redeem(typed: str, address: str, guest_id: str) -> Link:
    digits = "".join(str(int(symbol)) for symbol in typed if symbol.isdecimal())
    if len(digits) != DIGITS:
        raise Refusal("bad_code", f"A code has {DIGITS} digits.")
    now = timezone.now()
    WrongCode.objects.filter(at__lt=now - TRY_WINDOW).delete()
    # Counted before it is judged, so that tries sent at once cannot all slip under the limit.
    attempt = WrongCode.objects.create(address=address, guest=guest_id)
    if settings.RATE_LIMITS and _tried_too_often(address, guest_id):
        attempt.delete()
        message = "Too many wrong codes. Wait five minutes, or ask for the link."
        raise Refusal("too_many_tries", message, 429)
    link = Link.objects.filter(
        codes__digits=digits, codes__expires_at__gt=now, revoked=False
    ).first()
    if link is None:
        message = "No game has that code. Check the digits, or ask for a new code."
        raise Refusal("unknown_code", message, 404)
    attempt.delete()
    return link


def _tried_too_often(address: str, guest_id: str) -> bool:
    tries = WrongCode.objects.filter(address=address)
    return tries.count() > TRIES_AN_ADDRESS or tries.filter(guest=guest_id).count() > TRIES_A_GUEST

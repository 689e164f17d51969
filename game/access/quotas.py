"""How many rooms and presets may be made. Each is stored for long, and costs its maker nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from game.models import Creation
from game.refusal import Refusal

WINDOW = timedelta(minutes=10)
# A new game needs no new room, so a player makes one or two.
FOR_A_GUEST = 60
# A school of a thousand may start its lesson from one address, and go on to the daily board.
FOR_AN_ADDRESS = 4000

_CODES = {Creation.Kind.ROOM: "too_many_rooms", Creation.Kind.PRESET: "too_many_saves"}


@contextmanager
def creating(kind: Creation.Kind, address: str, guest_id: str) -> Iterator[None]:
    """A transaction that counts as one creation if it succeeds."""
    # First without a transaction, so that a flood of refusals takes no lock from the moves.
    _check(kind, address, guest_id)
    with transaction.atomic():
        _check(kind, address, guest_id)
        if settings.RATE_LIMITS:
            Creation.objects.create(kind=kind, address=address, guest=guest_id)
        yield


def _check(kind: Creation.Kind, address: str, guest_id: str) -> None:
    if not settings.RATE_LIMITS:
        return
    recent = Creation.objects.filter(kind=kind, at__gt=timezone.now() - WINDOW)
    if recent.filter(guest=guest_id).count() >= FOR_A_GUEST:
        who = "You have"
    elif recent.filter(address=address).count() >= FOR_AN_ADDRESS:
        who = "Your network has"
    else:
        return
    message = f"{who} made too many {kind}s. Wait ten minutes, then try again."
    raise Refusal(_CODES[kind], message, 429)

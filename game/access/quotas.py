"""How many rooms and presets may be made. Each is stored for long, and costs its maker nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from game.models import Creation, sql
from game.rate_limit import TooSoon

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
    since = connection.ops.adapt_datetimefield_value(timezone.now() - WINDOW)
    count = "SELECT COUNT(*) FROM game_creation WHERE {} = %s AND kind = %s AND at > %s"
    ((by_guest, by_address),) = sql.run(
        f"SELECT ({count.format('guest')}), ({count.format('address')})",
        [guest_id, kind.value, since, address, kind.value, since],
    )
    if by_guest >= FOR_A_GUEST:
        who = "You have"
    elif by_address >= FOR_AN_ADDRESS:
        who = "Your network has"
    else:
        return
    message = f"{who} made too many {kind}s. Wait ten minutes, then try again."
    raise TooSoon(_CODES[kind], message, WINDOW.total_seconds())

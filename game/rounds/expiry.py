"""Ends rooms that nobody uses. Their finished rounds stay whole, with every entry and seat."""

import logging
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from game.engine.board import Status
from game.models import Entry, JoinCode, Link, Presence, Process, Room, Round, Seat
from game.models.rooms import change_rooms, lock_rooms

logger = logging.getLogger(__name__)

# What one transaction may touch, as moves wait for it on SQLite.
ROOMS_A_SLICE = 100
ROWS_A_SLICE = 500
# Far longer than a heartbeat may be late: to wait is harmless, and to expire is final.
PROCESS_GONE_AFTER = timedelta(minutes=10)
# Watchers leave no trace, so an open socket is written down as activity this often.
NOTE_SOCKETS_EVERY = timedelta(hours=1)


def expire_a_slice() -> bool:
    """Takes the next small step, and says whether there was one."""
    if settings.EXPIRE_DAYS and (_note_open_sockets() or _close_abandoned()):
        return True
    return _delete_unfinished_rounds()


def delete_a_slice(rows: QuerySet[Any]) -> bool:
    ids = list(rows.order_by().values_list("pk", flat=True)[:ROWS_A_SLICE])
    if ids:
        rows.filter(pk__in=ids).delete()
    return bool(ids)


def _note_open_sockets() -> bool:
    now = timezone.now()
    quiet = Room.objects.filter(
        pk__in=_presences().values("room"), active_at__lt=now - NOTE_SOCKETS_EVERY
    )
    if ids := _slice_of(quiet):
        with transaction.atomic():
            locked = lock_rooms(Room.objects.filter(pk__in=ids))
            Room.objects.filter(pk__in=locked).update(active_at=now)
    return bool(ids)


def _close_abandoned() -> bool:
    if not (ids := _slice_of(_abandoned())):
        return False
    with transaction.atomic():
        locked = lock_rooms(Room.objects.filter(pk__in=ids))
        # Judged again under the lock: someone may have come in meanwhile.
        ids = _slice_of(_abandoned().filter(pk__in=locked))
        change_rooms(ids, closed=True, expired_at=timezone.now())
        Link.objects.filter(room__in=ids).update(revoked=True)
        JoinCode.objects.filter(link__room__in=ids).delete()
    logger.info("Rooms expired after %s days without activity: %s", settings.EXPIRE_DAYS, len(ids))
    return True


def _abandoned() -> QuerySet[Room]:
    since = timezone.now() - timedelta(days=settings.EXPIRE_DAYS)
    return Room.objects.filter(
        ~Exists(Seat.objects.filter(room=OuterRef("pk"), seen_at__gte=since)),
        ~Exists(_presences().filter(room=OuterRef("pk"))),
        expired_at=None,
        active_at__lt=since,
    )


def _presences() -> QuerySet[Presence]:
    living = Process.objects.filter(beat_at__gte=timezone.now() - PROCESS_GONE_AFTER)
    return Presence.objects.filter(process__in=living.values("pk"))


def _delete_unfinished_rounds() -> bool:
    """An expired room is never written to again, so this needs no lock."""
    unfinished = Round.objects.filter(room__expired_at__isnull=False, ended_at=None).exclude(
        games__status__in=(Status.WON.value, Status.LOST.value)
    )
    ids = _slice_of(unfinished)
    if ids and not delete_a_slice(Entry.objects.filter(round__in=ids)):
        Round.objects.filter(pk__in=ids).delete()
    return bool(ids)


def _slice_of(rows: QuerySet[Any]) -> list[int]:
    return list(rows.order_by("pk").values_list("pk", flat=True)[:ROOMS_A_SLICE])

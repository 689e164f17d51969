"""Each process says that it is alive, and clears the presence of those that no longer do."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from game.models import Presence, Process, Room, Seat
from game.models.rooms import change_rooms, lock_rooms

BEAT_EVERY = timedelta(seconds=4)
DEAD_AFTER = timedelta(seconds=15)
# A process that only stalled may write presence again before its next beat, so its row stays.
FORGET_AFTER = timedelta(days=1)


def beat(process: str) -> None:
    now = timezone.now()
    steady = Process.objects.filter(pk=process, beat_at__gte=now - DEAD_AFTER).update(beat_at=now)
    if not steady:
        _, is_new = Process.objects.update_or_create(pk=process, defaults={"beat_at": now})
        if not is_new:
            # If the database was away, the others are as late as this one, and as alive.
            return
    for dead in Process.objects.filter(beat_at__lt=now - DEAD_AFTER):
        # It may have lived until just before its next beat.
        clear_presence(dead.pk, seen_at=dead.beat_at + BEAT_EVERY)
        if dead.beat_at < now - FORGET_AFTER:
            dead.delete()


def clear_presence(process: str, seen_at: datetime) -> None:
    presences = Presence.objects.filter(process=process)
    if not presences.exists():
        return
    with transaction.atomic():
        room_ids = lock_rooms(Room.objects.filter(pk__in=presences.values("room")))
        presences = presences.filter(room__in=room_ids)
        seats = [seat for row in presences for seat in row.seats]
        Seat.objects.filter(pk__in=seats, seen_at__lt=seen_at).update(seen_at=seen_at)
        presences.delete()
        change_rooms(room_ids)

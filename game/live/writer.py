"""One transaction for all that is queued, in all rooms. Runs in one thread for each process."""

import logging

from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from game.live.events import Close
from game.live.party import Party
from game.live.room import LiveRoom
from game.live.work import Ask, CloseAll, Report, Work
from game.models import Entry, Room

logger = logging.getLogger(__name__)


class Writer:
    def __init__(self, process: str) -> None:
        self.process = process
        self.rooms: dict[int, LiveRoom] = {}

    def commit(self, batch: list[Work]) -> dict[int, Report]:
        """Never raises: a room that cannot be saved has its sockets told to try again."""
        try:
            return self._attempt(batch)
        except (OperationalError, InterfaceError) as error:
            logger.error("The database is not available: %s", error)
            return {work.room_id: _FAILED for work in batch}
        except Exception:
            if len(batch) == 1:
                logger.exception("Room %s could not be loaded or saved", batch[0].room_id)
                return {batch[0].room_id: _FAILED}
        # One room's failure must not fail the others.
        return {work.room_id: self.commit([work])[work.room_id] for work in batch}

    def rooms_behind(self) -> list[int]:
        """The rooms that have changed in the database without this process hearing of it."""
        stored = _versions(Room.objects.filter(pk__in=list(self.rooms)))
        return [
            room.id
            for room in self.rooms.values()
            if stored.get(room.id) != (room.head, room.party.room.revision)
        ]

    def _attempt(self, batch: list[Work]) -> dict[int, Report]:
        try:
            with transaction.atomic():
                return self._transact(batch)
        except Exception:
            # These copies may be ahead of the database now.
            for work in batch:
                self.rooms.pop(work.room_id, None)
            connection.close()
            raise

    def _transact(self, batch: list[Work]) -> dict[int, Report]:
        rooms = Room.objects.filter(pk__in=[work.room_id for work in batch])
        # Locked in one order, so that two processes cannot wait for each other.
        versions = _versions(rooms.order_by("pk").select_for_update(no_key=True))
        used_keys = _used_keys(batch)
        reports: dict[int, Report] = {}
        entries: list[Entry] = []
        for work in batch:
            if work.vacant or work.room_id not in versions:
                reports[work.room_id] = self._vacate(work.room_id, work.room_id in versions)
                continue
            if work.room_id not in self.rooms:
                self.rooms[work.room_id] = LiveRoom(work.room_id, self.process)
            room = self.rooms[work.room_id]
            room.catch_up(*versions[room.id])
            reports[room.id] = room.do(work, used_keys)
            entries += room.unsaved
            room.unsaved = []
        _append(entries)
        return reports

    def _vacate(self, room_id: int, exists: bool) -> Report:
        self.rooms.pop(room_id, None)
        if not exists:
            return Report([CloseAll(Close.UNKNOWN_LINK)], vacated=True)
        Party(room_id).attend(self.process, None)
        return Report([], wrote=True, vacated=True)


_FAILED = Report([CloseAll(Close.TRY_AGAIN)])


def _versions(rooms: QuerySet[Room]) -> dict[int, tuple[int, int]]:
    rows = rooms.values_list("pk", "head", "revision")
    return {room_id: (head, revision) for room_id, head, revision in rows}


def _used_keys(batch: list[Work]) -> set[str]:
    keys = [
        Entry.key_for(job.client.seat_id, job.request.id)
        for work in batch
        for job in work.jobs
        if isinstance(job, Ask) and job.client.seat_id is not None
    ]
    return set(Entry.objects.filter(key__in=keys).values_list("key", flat=True))


def _append(entries: list[Entry]) -> None:
    if not entries:
        return
    Entry.objects.bulk_create(entries)
    last = Entry.objects.filter(room=OuterRef("pk")).order_by("-n").values("n")[:1]
    Room.objects.filter(pk__in={entry.room_id for entry in entries}).update(
        head=Subquery(last), active_at=timezone.now()
    )

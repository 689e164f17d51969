"""One transaction for a batch of work in many rooms. Runs in one thread for each process."""

import logging
import time

from django.db import InterfaceError, OperationalError, transaction

from game import metrics
from game.models import Presence
from game.modes.mode import Entry
from game.protocol.events import Close
from game.rooms.batch import FAILED, Dismissal, Report, Work
from game.rooms.party import Party
from game.rooms.room import LiveRoom
from game.rounds import log

logger = logging.getLogger(__name__)

# How long a room that failed is kept out of the others' transactions.
SUSPECT_FOR_S = 60
# How long to wait for a room's lock. The whole process waits, so a suspect gets little.
_LOCK_WAIT_MS, _SUSPECT_LOCK_WAIT_MS = 2000, 100
# PostgreSQL's codes for a lock that was not granted, and for a deadlock.
_ONE_ROW_IS_STUCK = ("55P03", "40P01")


def is_outage(error: Exception) -> bool:
    """Whether an error is the whole database's, and not one room's."""
    code = getattr(error.__cause__, "sqlstate", None)
    return isinstance(error, OperationalError | InterfaceError) and code not in _ONE_ROW_IS_STUCK


class Writer:
    def __init__(self, process: str) -> None:
        self.process = process
        self.rooms: dict[int, LiveRoom] = {}
        self._failed_at: dict[int, float] = {}

    def commit(self, batch: list[Work]) -> dict[int, Report]:
        """Raises only if the whole database is away. One room's failure is in its report."""
        recent = time.monotonic() - SUSPECT_FOR_S
        self._failed_at = {room_id: at for room_id, at in self._failed_at.items() if at > recent}
        sound = [work for work in batch if work.room_id not in self._failed_at]
        try:
            reports = self._attempt(sound, _LOCK_WAIT_MS) if sound else {}
        except Exception as error:
            if is_outage(error):
                raise
            reports = {}
        for work in batch:
            if work.room_id not in reports:
                reports[work.room_id] = self._attempt_alone(work)
        return reports

    def rooms_behind(self) -> list[int]:
        """The rooms that have changed in the database without this process hearing of it."""
        return list(log.changed({room.id: room.version for room in self.rooms.values()}))

    def _attempt_alone(self, work: Work) -> Report:
        try:
            return self._attempt([work], _SUSPECT_LOCK_WAIT_MS)[work.room_id]
        except Exception as error:
            if is_outage(error):
                raise
            if work.room_id not in self._failed_at:
                logger.exception("Room %s could not be loaded or saved", work.room_id)
            self._failed_at[work.room_id] = time.monotonic()
            return FAILED

    def _attempt(self, batch: list[Work], lock_wait_ms: int) -> dict[int, Report]:
        began = time.perf_counter()
        try:
            with transaction.atomic():
                log.limit_waiting(lock_wait_ms)
                reports, entries = self._do(batch)
                log.append(entries)
        except Exception:
            # These copies may be ahead of the database now.
            for work in batch:
                self.rooms.pop(work.room_id, None)
            raise
        if entries:
            metrics.moves.inc(len(entries))
            metrics.commit_seconds.observe(time.perf_counter() - began)
        return reports

    def _do(self, batch: list[Work]) -> tuple[dict[int, Report], list[Entry]]:
        known = {work.room_id: self._known_version(work.room_id) for work in batch}
        versions = known | log.changed(known, lock=True)
        missed = log.after(
            {
                room_id: room.head
                for room_id, version in versions.items()
                if version and (room := self.rooms.get(room_id)) and room.head != version[0]
            }
        )
        used_keys = log.used_keys([job.key for work in batch for job in work.jobs if job.key])
        reports: dict[int, Report] = {}
        entries: list[Entry] = []
        for work in batch:
            room_id = work.room_id
            version, room = versions[room_id], self.rooms.get(room_id)
            # A round that everyone has left must still end, or its results would never count.
            if version is None or not (work.presence or work.jobs or (room and room.busy_at)):
                reports[room_id] = self._vacate(room_id, closed=version is None)
                continue
            if room is None:
                room = self.rooms[room_id] = LiveRoom(room_id, self.process)
                version = room.version
            reports[room_id] = room.do(work, version, missed[room_id], used_keys)
            entries += room.unsaved
            room.unsaved = []
        return reports, entries

    def _known_version(self, room_id: int) -> log.Version:
        return self.rooms[room_id].version if room_id in self.rooms else (-1, -1)

    def _vacate(self, room_id: int, closed: bool) -> Report:
        self.rooms.pop(room_id, None)
        if closed:
            # It is never loaded, as it may have no links and no round left.
            Presence.objects.filter(room=room_id, process=self.process).delete()
            return Report([Dismissal(None, Close.UNKNOWN_LINK)], vacated=True)
        Party(room_id).note_presence(self.process, None)
        return Report([], wrote=True, vacated=True)

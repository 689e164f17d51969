"""One transaction for a batch of work in many rooms. Runs in one thread for each process."""

import logging
import time

from django.db import transaction

from game import metrics
from game.live.database import is_outage
from game.live.events import Close
from game.live.rooms import log
from game.live.rooms.party import Party
from game.live.rooms.room import LiveRoom
from game.live.work import FAILED, Ask, CloseAll, Report, Work
from game.models import Presence

logger = logging.getLogger(__name__)

# How long a room that failed is kept out of the others' transactions.
SUSPECT_FOR_S = 60
# How long to wait for a room's lock. The whole process waits, so a suspect gets little.
_LOCK_WAIT_MS, _SUSPECT_LOCK_WAIT_MS = 2000, 100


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
                reports, lines = self._judge(batch)
                log.append(lines)
        except Exception:
            # These copies may be ahead of the database now.
            for work in batch:
                self.rooms.pop(work.room_id, None)
            raise
        if lines:
            metrics.moves.inc(len(lines))
            metrics.commit_seconds.observe(time.perf_counter() - began)
        return reports

    def _judge(self, batch: list[Work]) -> tuple[dict[int, Report], list[log.Line]]:
        known = {work.room_id: self._known_version(work.room_id) for work in batch}
        versions = known | log.changed(known, lock=True)
        missed = log.after(
            {
                room_id: room.head
                for room_id, version in versions.items()
                if version and (room := self.rooms.get(room_id)) and room.head != version[0]
            }
        )
        used_keys = log.used_keys(
            [job.key for work in batch for job in work.jobs if isinstance(job, Ask)]
        )
        reports: dict[int, Report] = {}
        lines: list[log.Line] = []
        for work in batch:
            version = versions[work.room_id]
            if version is None or (work.vacant and not self._waits_for_clock(work.room_id)):
                reports[work.room_id] = self._vacate(work.room_id, closed=version is None)
                continue
            if work.room_id not in self.rooms:
                self.rooms[work.room_id] = LiveRoom(work.room_id, self.process)
            room = self.rooms[work.room_id]
            room.catch_up(version, missed[room.id])
            reports[room.id] = room.do(work, used_keys)
            lines += room.unsaved
            room.unsaved = []
        return reports, lines

    def _known_version(self, room_id: int) -> log.Version:
        return self.rooms[room_id].version if room_id in self.rooms else (-1, -1)

    def _waits_for_clock(self, room_id: int) -> bool:
        """A race that everyone has left must still end, or its results would never count."""
        return room_id in self.rooms and self.rooms[room_id].table.wake_at is not None

    def _vacate(self, room_id: int, closed: bool) -> Report:
        self.rooms.pop(room_id, None)
        if closed:
            # It is never loaded, as it may have no links and no round left.
            Presence.objects.filter(room=room_id, process=self.process).delete()
            return Report([CloseAll(Close.UNKNOWN_LINK)], vacated=True)
        Party(room_id).attend(self.process, None)
        return Report([], wrote=True, vacated=True)

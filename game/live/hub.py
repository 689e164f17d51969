"""The event loop's side of a process: queues work for the writer, and delivers what comes back."""

import asyncio
import contextlib
import logging
import uuid
from collections.abc import Awaitable, Callable, Coroutine
from functools import cache
from typing import TypeVar

from django.utils import timezone
from msgspec.structs import replace

from game import metrics
from game.access.entrance import Entrance, find_entrance
from game.clock import now_ms
from game.live import database, heartbeat, limits
from game.live.audience import Audience
from game.live.backlog import Backlog
from game.live.client import Client
from game.live.config_watch import the_config_watch
from game.live.database import DatabaseThread, Unavailable
from game.live.errands import fill_order, find_hint
from game.live.events import Close, Event
from game.live.relay import Relay
from game.live.requests import Request
from game.live.rooms.writer import Writer
from game.live.work import (
    FAILED,
    Ask,
    CloseAll,
    Expel,
    FindHint,
    Hold,
    Job,
    Join,
    Report,
    Work,
)
from game.models import Entry

logger = logging.getLogger(__name__)
T = TypeVar("T")

POLL_S = 1
# Watchers' frames, cursors and pings wait this long, so that a burst costs one write.
LAG_S = 0.06


class Hub:
    def __init__(self) -> None:
        self.process = uuid.uuid4().hex
        self.audiences: dict[int, Audience] = {}
        self._writer = Writer(self.process)
        self._writer_thread = DatabaseThread("writer", keeps_connection=True)
        # Neither a crowd at the door nor a heartbeat that waits for a lock may hold up a move.
        self._door_thread = DatabaseThread("door")
        self._heart_thread = DatabaseThread("heartbeat")
        self._relay = Relay(self.process, self._refresh, self._show_pointer)
        self._backlog = Backlog()
        self._lagging: set[Audience] = set()
        self._has_lag = asyncio.Event()
        self._stopping = False
        self._errands: set[asyncio.Task[None]] = set()
        chores = (self._beat, self._poll, self._flush_lagging, self._relay.connect_and_serve)
        self._chores = [asyncio.create_task(_repeat(chore)) for chore in chores]
        self._writing = asyncio.create_task(self._write_until_stopped())

    async def find_entrance(self, token: str, guest_id: str) -> Entrance | None:
        return await self._door_thread.run(find_entrance, token, guest_id)

    async def join(self, client: Client) -> None:
        """Returns once the client has its snapshot, or is dismissed."""
        if self._stopping:
            await client.dismiss(Close.TRY_AGAIN)
            return
        room_id = client.entrance.room_id
        self.audiences.setdefault(room_id, Audience()).joining.add(client)
        metrics.rooms.set(len(self.audiences))
        self._backlog.add(room_id, Join(client))
        await client.judged

    def leave(self, client: Client) -> None:
        room_id = client.entrance.room_id
        if (audience := self.audiences.get(room_id)) is not None:
            audience.remove(client)
            if not client.entrance.watching:
                self._refresh(room_id)

    def ask(self, client: Client, request: Request) -> None:
        assert client.seat_id is not None
        if self._backlog.size >= limits.MAX_BACKLOG and limits.enforced():
            self.expel(client, Close.TOO_FAST)
        elif not self._stopping:
            key = Entry.key_for(client.seat_id, request.id)
            self._backlog.add(client.entrance.room_id, Ask(client, request, key, now_ms()))

    def expel(self, client: Client, code: Close) -> None:
        """Close a socket after its answers. Without them, it would resend as much for ever."""
        client.muted = True
        if not self._stopping:
            self._backlog.add(client.entrance.room_id, Expel(client, code))

    def point(self, client: Client, event: Event) -> None:
        room_id = client.entrance.room_id
        if not (audience := self.audiences[room_id]).racing:
            self._show_pointer(room_id, event)
            self._relay.pointed(room_id, event, audience.peers)

    async def stop(self) -> None:
        """Finish what is queued, then send every client to another process."""
        self._stopping = True
        self._backlog.wake()
        await self._writing
        for task in [*self._chores, *self._errands]:
            task.cancel()
        for audience in list(self.audiences.values()):
            await audience.flush()
            await audience.deliver([CloseAll(Close.TRY_AGAIN)])
        with contextlib.suppress(Unavailable):
            await self._writer_thread.run(heartbeat.clear_presence, self.process, timezone.now())

    def _refresh(self, room_id: int) -> None:
        if room_id in self.audiences and not self._stopping:
            self._backlog.add(room_id)

    def _show_pointer(self, room_id: int, event: Event) -> None:
        if (audience := self.audiences.get(room_id)) is not None:
            audience.point(event)
            self._flush_soon(audience)

    def _flush_soon(self, audience: Audience) -> None:
        self._lagging.add(audience)
        self._has_lag.set()

    async def _write_until_stopped(self) -> None:
        while self._backlog or not self._stopping:
            if batch := await self._backlog.next_batch():
                for room_id, report in (await self._commit(batch)).items():
                    await self._deliver(room_id, report)

    async def _commit(self, batch: dict[int, list[Job]]) -> dict[int, Report]:
        try:
            works = [self._work(room_id, jobs) for room_id, jobs in batch.items()]
            reports = await self._writer_thread.run(self._writer.commit, works)
        except Unavailable:
            # What was queued meanwhile has waited too, and would only wait as long again.
            return dict.fromkeys([*batch, *self._backlog.abandon()], FAILED)
        except Exception:
            logger.exception("A batch could not be committed")
            return dict.fromkeys(batch, FAILED)
        database.outage.ended()
        return reports

    def _work(self, room_id: int, jobs: list[Job]) -> Work:
        jobs = [job for job in jobs if not job.client.dismissed]
        return Work(room_id, jobs, self.audiences[room_id].attendance())

    async def _deliver(self, room_id: int, report: Report) -> None:
        audience = self.audiences[room_id]
        try:
            await audience.deliver(report.outcomes)
        except Exception:
            logger.exception("The events of room %s could not be delivered", room_id)
            await audience.abandon()
        if audience.lagging:
            self._flush_soon(audience)
        if report.wrote:
            self._relay.room_changed(room_id, audience.peers)
        self._set_alarm(room_id, audience, report.wake_at)
        for errand in report.hints:
            self._run_errand(self._hint(room_id, audience, errand))
        if report.hold:
            self._backlog.hold(room_id, report.hold.behind)
            self._run_errand(self._deal(room_id, report.hold))
        if report.vacated and not audience and room_id not in self._backlog:
            del self.audiences[room_id]
            metrics.rooms.set(len(self.audiences))

    def _set_alarm(self, room_id: int, audience: Audience, at: int | None) -> None:
        if audience.alarm:
            audience.alarm.cancel()
            audience.alarm = None
        if at is not None:
            delay = (at - now_ms() + 1) / 1000
            audience.alarm = asyncio.get_running_loop().call_later(delay, self._refresh, room_id)

    def _run_errand(self, errand: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def _hint(self, room_id: int, audience: Audience, errand: FindHint) -> None:
        hinted = await find_hint(errand)
        # A hint that nobody would see must not count. Whoever reconnects asks again.
        if errand.ask.client in audience.seated and not self._stopping:
            self._backlog.add(room_id, replace(errand.ask, hinted=hinted, at=now_ms()))

    async def _deal(self, room_id: int, hold: Hold) -> None:
        dealt = await fill_order(hold.order, hold.ask.client.guest_id)
        # Stamped anew: the wait for the board is not the player's time.
        self._backlog.release(room_id, replace(hold.ask, dealt=dealt, at=now_ms()))

    async def _flush_lagging(self) -> None:
        await self._has_lag.wait()
        await asyncio.sleep(LAG_S)
        self._has_lag.clear()
        lagging, self._lagging = self._lagging, set()
        for audience in lagging:
            try:
                await audience.flush()
            except Exception:
                logger.exception("A room's delayed events could not be delivered")
                await audience.abandon()

    async def _poll(self) -> None:
        await asyncio.sleep(POLL_S)
        behind = await self._read(self._writer.rooms_behind)
        if behind is None:
            return
        changed = [
            room_id
            for room_id, it in self.audiences.items()
            if it.recount() or not (it or it.alarm)
        ]
        for room_id in changed + behind:
            self._refresh(room_id)
        await the_config_watch().poll(self.audiences, self._read)

    async def _beat(self) -> None:
        with contextlib.suppress(Unavailable):
            await self._heart_thread.run(heartbeat.beat, self.process)
            database.outage.ended()
        await asyncio.sleep(heartbeat.BEAT_EVERY.total_seconds())

    async def _read(self, query: Callable[[], T]) -> T | None:
        try:
            return await self._writer_thread.run(query)
        except Unavailable:
            return None


async def _repeat(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            logger.exception("A background task failed, and will run again")
            await asyncio.sleep(POLL_S)


@cache
def the_hub() -> Hub:
    """The process's one hub. The first call must come from the running event loop."""
    return Hub()

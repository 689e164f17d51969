"""The event loop's side of a process: queues work for the writer, and delivers what comes back."""

import asyncio
import logging
import uuid
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from django.db import connection
from django.utils import timezone

from game.clock import now_ms
from game.live import heartbeat
from game.live.audience import Audience
from game.live.client import Client
from game.live.config_watch import the_config_watch
from game.live.events import Close, Event
from game.live.relay import Relay
from game.live.requests import Request
from game.live.work import Ask, CloseAll, Expel, Job, Join, Report, Work
from game.live.writer import Writer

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
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._relay = Relay(self.process)
        self._queued: defaultdict[int, list[Job]] = defaultdict(list)
        self._has_work = asyncio.Event()
        self._lagging: set[Audience] = set()
        self._has_lag = asyncio.Event()
        self._stopping = False
        self._background = [
            asyncio.create_task(self._beat_forever()),
            asyncio.create_task(self._poll_forever()),
            asyncio.create_task(self._flush_forever()),
            asyncio.create_task(self._relay.publish_forever()),
            asyncio.create_task(self._relay.listen_forever(self._refresh, self._show_pointer)),
        ]
        self._writing = asyncio.create_task(self._write_until_stopped())

    async def join(self, client: Client) -> None:
        """Returns once the client has its snapshot, or is dismissed."""
        if self._stopping:
            await client.dismiss(Close.TRY_AGAIN)
            return
        room_id = client.entrance.room_id
        self.audiences.setdefault(room_id, Audience()).joining.add(client)
        self._queue(room_id).append(Join(client))
        await client.judged

    def leave(self, client: Client) -> None:
        room_id = client.entrance.room_id
        if (audience := self.audiences.get(room_id)) is not None:
            audience.remove(client)
            if not client.entrance.watching:
                self._refresh(room_id)

    def ask(self, client: Client, request: Request) -> None:
        if not self._stopping:
            self._queue(client.entrance.room_id).append(Ask(client, request, now_ms()))

    def expel(self, client: Client, code: Close) -> None:
        """Close a socket after its answers. Without them, it would resend as much for ever."""
        client.muted = True
        if not self._stopping:
            self._queue(client.entrance.room_id).append(Expel(client, code))

    def point(self, client: Client, event: Event) -> None:
        room_id = client.entrance.room_id
        self._show_pointer(room_id, event)
        self._relay.pointed(room_id, event, self.audiences[room_id].peers)

    async def stop(self) -> None:
        """Finish what is queued, then send every client to another process."""
        self._stopping = True
        self._has_work.set()
        await self._writing
        for task in self._background:
            task.cancel()
        for audience in list(self.audiences.values()):
            await audience.flush()
            await audience.deliver([CloseAll(Close.TRY_AGAIN)])
        await self._chore(lambda: heartbeat.clear_presence(self.process, timezone.now()))

    def _queue(self, room_id: int) -> list[Job]:
        self._has_work.set()
        return self._queued[room_id]

    def _refresh(self, room_id: int) -> None:
        if room_id in self.audiences and not self._stopping:
            self._queue(room_id)

    def _show_pointer(self, room_id: int, event: Event) -> None:
        if (audience := self.audiences.get(room_id)) is not None:
            audience.point(event)
            self._flush_soon(audience)

    def _flush_soon(self, audience: Audience) -> None:
        self._lagging.add(audience)
        self._has_lag.set()

    async def _write_until_stopped(self) -> None:
        while self._queued or not self._stopping:
            await self._has_work.wait()
            self._has_work.clear()
            await self._write_batch()

    async def _write_batch(self) -> None:
        queued, self._queued = self._queued, defaultdict(list)
        batch = [self._work(room_id, jobs) for room_id, jobs in queued.items()]
        loop = asyncio.get_running_loop()
        reports = await loop.run_in_executor(self._thread, self._writer.commit, batch)
        for work in batch:
            await self._deliver(work, reports[work.room_id])

    def _work(self, room_id: int, jobs: list[Job]) -> Work:
        jobs = [job for job in jobs if not job.client.dismissed]
        return Work(room_id, jobs, self.audiences[room_id].attendance())

    async def _deliver(self, work: Work, report: Report) -> None:
        audience = self.audiences[work.room_id]
        await audience.deliver(report.outcomes)
        if audience.lagging:
            self._flush_soon(audience)
        if report.wrote:
            self._relay.room_changed(work.room_id, audience.peers)
        if report.vacated and not audience and work.room_id not in self._queued:
            del self.audiences[work.room_id]

    async def _flush_forever(self) -> None:
        while await self._has_lag.wait():
            await asyncio.sleep(LAG_S)
            self._has_lag.clear()
            while self._lagging:
                await self._lagging.pop().flush()

    async def _poll_forever(self) -> None:
        while True:
            await asyncio.sleep(POLL_S)
            changed = [room_id for room_id, it in self.audiences.items() if it.recount() or not it]
            behind = await self._chore(self._writer.rooms_behind)
            for room_id in changed + (behind or []):
                self._refresh(room_id)
            await the_config_watch().poll(self.audiences, self._chore)

    async def _beat_forever(self) -> None:
        while True:
            await self._chore(lambda: heartbeat.beat(self.process))
            await asyncio.sleep(heartbeat.BEAT_EVERY.total_seconds())

    async def _chore(self, chore: Callable[[], T]) -> T | None:
        """Run database work that will come round again, so that a failure can just be logged."""

        def attempt() -> T | None:
            try:
                return chore()
            except Exception as error:
                logger.error("The database is not available: %s", error)
                connection.close()
                return None

        return await asyncio.get_running_loop().run_in_executor(self._thread, attempt)


@cache
def the_hub() -> Hub:
    """The process's one hub. The first call must come from the running event loop."""
    return Hub()

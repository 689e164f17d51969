"""What waits for the writer, room by room, and how much of it makes one batch."""

import asyncio
import time
from itertools import islice

from game.protocol.requests import Move
from game.rooms.batch import Job

# A commit costs as much as dozens of moves, so those of a busy process start this far apart.
GAP_S = 0.01
# A batch holds locks, so it stays short. Its size is counted in moves.
BATCH_SIZE, ROOM_SHARE, BATCH_ROOMS = 2000, 1000, 100
# Any other job has queries of its own, or builds a snapshot.
_MOVES_A_SLOW_JOB = 50


class Backlog:
    def __init__(self) -> None:
        # The number of jobs.
        self.size = 0
        self._rooms: dict[int, list[Job]] = {}
        # Behind a request that waits for the solver.
        self._held: dict[int, list[Job]] = {}
        self._stirred = asyncio.Event()
        self._last_rooms: set[int] = set()
        self._last_at = 0.0

    def __bool__(self) -> bool:
        return bool(self._rooms)

    def __contains__(self, room_id: int) -> bool:
        return room_id in self._rooms or room_id in self._held

    def add(self, room_id: int, *jobs: Job) -> None:
        """Without jobs, the room only catches up."""
        ready = self._rooms.setdefault(room_id, [])
        held = self._held.get(room_id, ready)
        for job in jobs:
            # A newcomer overtakes no request, and need not wait.
            (ready if job.is_arrival else held).append(job)
        self.size += len(jobs)
        self._stirred.set()

    def hold(self, room_id: int, behind: list[Job]) -> None:
        """Keep back these jobs, and all that follow them, until `release`."""
        queued = self._rooms.pop(room_id, [])
        self.size -= len(queued)
        self._held[room_id] = []
        self.add(room_id, *behind, *queued)

    def release(self, room_id: int, first: Job) -> None:
        held = self._held.pop(room_id)
        self.size -= len(held)
        self.add(room_id, first, *held)

    def wake(self) -> None:
        self._stirred.set()

    async def next_batch(self) -> dict[int, list[Job]]:
        """Empty only after `wake`. A room that has the process to itself never waits."""
        if not self._rooms:
            self._stirred.clear()
            await self._stirred.wait()
        early_by = self._last_at + GAP_S - time.monotonic()
        if early_by > 0 and len(self._last_rooms.union(self._rooms)) > 1:
            await asyncio.sleep(early_by)
        batch = self._take()
        self._last_rooms, self._last_at = set(batch), time.monotonic()
        return batch

    def abandon(self) -> list[int]:
        """Drop everything, and give the rooms that were waiting."""
        rooms, self._rooms = self._rooms, {}
        self.size = sum(map(len, self._held.values()))
        return list(rooms)

    def _take(self) -> dict[int, list[Job]]:
        """A room with more than its share goes to the back with the rest."""
        batch, total = {}, 0
        for room_id in list(islice(self._rooms, BATCH_ROOMS)):
            jobs = self._rooms.pop(room_id)
            count, weight = _share_of(jobs)
            batch[room_id] = jobs[:count]
            if count < len(jobs):
                self._rooms[room_id] = jobs[count:]
            self.size -= count
            total += weight
            if total >= BATCH_SIZE:
                break
        return batch


def _share_of(jobs: list[Job]) -> tuple[int, int]:
    """How many of a room's jobs go into one batch, and their weight."""
    weight = 0
    for count, job in enumerate(jobs, 1):
        weight += 1 if isinstance(job.request, Move) else _MOVES_A_SLOW_JOB
        if weight >= ROOM_SHARE:
            return count, weight
    return len(jobs), weight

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
_MOVES_A_SLOW_JOB = 100
# Of the rooms in which people only come or go, a batch takes this much besides.
DOOR_SHARE = 600


class Backlog:
    def __init__(self) -> None:
        # The number of jobs.
        self.size = 0
        self._rooms: dict[int, list[Job]] = {}
        # Rooms in which nobody waits for a move. A crowd of these must not delay the others.
        self._doors: dict[int, list[Job]] = {}
        # Behind a request that waits for the solver.
        self._held: dict[int, list[Job]] = {}
        self._stirred = asyncio.Event()
        self._last_rooms: set[int] = set()
        self._last_at = 0.0

    def __bool__(self) -> bool:
        return bool(self._rooms or self._doors)

    def __contains__(self, room_id: int) -> bool:
        return room_id in self._rooms or room_id in self._doors or room_id in self._held

    def add(self, room_id: int, *jobs: Job) -> None:
        """Without jobs, the room only catches up."""
        if room_id not in self._rooms:
            self._rooms[room_id] = self._doors.pop(room_id, [])
        self._held.get(room_id, self._rooms[room_id]).extend(jobs)
        self.size += len(jobs)
        self._stirred.set()

    def add_at_door(self, room_id: int, *arrivals: Job) -> None:
        """Someone has come or, without a job, gone. They need not wait for the solver."""
        queue = self._rooms if room_id in self._rooms else self._doors
        queue.setdefault(room_id, []).extend(arrivals)
        self.size += len(arrivals)
        self._stirred.set()

    def hold(self, room_id: int, behind: list[Job]) -> None:
        """Keep back these jobs, and all that follow them, until `release`."""
        queued = self._rooms.pop(room_id, [])
        self.size -= len(queued)
        self._held[room_id] = []
        for job in (*behind, *queued):
            (self.add if job.request or job.close else self.add_at_door)(room_id, job)

    def release(self, room_id: int, first: Job) -> None:
        held = self._held.pop(room_id)
        self.size -= len(held)
        self.add(room_id, first, *held)

    def wake(self) -> None:
        self._stirred.set()

    async def next_batch(self) -> dict[int, list[Job]]:
        """Empty only after `wake`. A room that has the process to itself never waits."""
        if not self:
            self._stirred.clear()
            await self._stirred.wait()
        early_by = self._last_at + GAP_S - time.monotonic()
        if early_by > 0 and len(self._last_rooms.union(self._rooms, islice(self._doors, 2))) > 1:
            await asyncio.sleep(early_by)
        batch = self._take(self._rooms, BATCH_SIZE, ROOM_SHARE, least=0)
        batch |= self._take(self._doors, DOOR_SHARE, DOOR_SHARE, least=_MOVES_A_SLOW_JOB // 2)
        self._last_rooms, self._last_at = set(batch), time.monotonic()
        return batch

    def abandon(self) -> list[int]:
        """Drop everything, and give the rooms that were waiting."""
        rooms = [*self._rooms, *self._doors]
        self._rooms, self._doors = {}, {}
        self.size = sum(map(len, self._held.values()))
        return rooms

    def _take(
        self, queue: dict[int, list[Job]], size: int, share: int, least: int
    ) -> dict[int, list[Job]]:
        """A room with more than its `share` goes to the back with the rest."""
        batch, total = {}, 0
        for room_id in list(islice(queue, BATCH_ROOMS)):
            jobs = queue.pop(room_id)
            count, weight = _share_of(jobs, share)
            batch[room_id] = jobs[:count]
            if count < len(jobs):
                queue[room_id] = jobs[count:]
            self.size -= count
            total += max(weight, least)
            if total >= size:
                break
        return batch


def _share_of(jobs: list[Job], share: int) -> tuple[int, int]:
    """How many of a room's jobs go into one batch, and their weight."""
    weight = 0
    for count, job in enumerate(jobs, 1):
        weight += 1 if isinstance(job.request, Move) else _MOVES_A_SLOW_JOB
        if weight >= share:
            return count, weight
    return len(jobs), weight

"""Runs the solver in other processes. A thread would share the event loop's interpreter lock.

Ordinary boards and very large or dense ones have a process each, so that a board that takes
seconds never holds up everybody's first click.
"""

import asyncio
import contextlib
import logging
import multiprocessing
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import lru_cache, partial
from typing import TypeVar

from django.conf import settings
from django.db import connection

from game.rate_limit import RateLimit
from game.refusal import Refusal
from game.solver.tasks import Solved, Task
from game.solver.worker import prepare_worker

logger = logging.getLogger(__name__)
T = TypeVar("T")

LIGHT_CELLS, LIGHT_DENSITY = 900, 0.3
# A speed player who restarts after each first click asks for a board three times a second.
TASKS_A_SECOND, TASK_BURST = 5, 30


class _Lane:
    def __init__(self, most_waiting: int, most_a_guest: int) -> None:
        self._most_waiting = most_waiting
        self._most_a_guest = most_a_guest
        self._waiting: Counter[str] = Counter()
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def submit(self, guest_id: str, task: Task[T]) -> Future[T]:
        with self._lock:
            if settings.RATE_LIMITS and self._waiting[guest_id] >= self._most_a_guest:
                raise _too_often()
            if self._waiting.total() >= self._most_waiting:
                raise _busy()
            try:
                future = self._start(partial(task.function, *task.arguments))
            except Exception:
                # Such as no memory or no file for the process. A room may be held for this task.
                logger.exception("The solver could not be started")
                self._pool = None
                raise _busy() from None
            self._waiting[guest_id] += 1
        future.add_done_callback(lambda _: self._finished(guest_id))
        return future

    def _start(self, task: Callable[[], T]) -> Future[T]:
        try:
            return self._running_pool().submit(task)
        except BrokenExecutor:
            self._pool = None
            return self._running_pool().submit(task)

    def _running_pool(self) -> ProcessPoolExecutor:
        # Spawned: a forked copy would hold the server's sockets open.
        self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), prepare_worker
        )
        return self._pool

    def _finished(self, guest_id: str) -> None:
        with self._lock:
            self._waiting -= Counter([guest_id])


_LIGHT = _Lane(most_waiting=200, most_a_guest=4)
_HEAVY = _Lane(most_waiting=6, most_a_guest=2)


def solve(task: Task[T], guest_id: str) -> Future[T]:
    """Refuses at once if the guest or the server has too much waiting."""
    if settings.RATE_LIMITS and not _tasks_of(guest_id).allows():
        raise _too_often()
    light = task.grid.area <= LIGHT_CELLS and task.mines <= task.grid.area * LIGHT_DENSITY
    return (_LIGHT if light else _HEAVY).submit(guest_id, task)


async def solved(task: Task[T], guest_id: str) -> Solved:
    """For the event loop."""
    try:
        future = solve(task, guest_id)
        with contextlib.suppress(Exception):
            await asyncio.wrap_future(future)
        return Solved(task, _result_of(future))
    except Refusal as refusal:
        return Solved(task, refusal)


def _result_of(future: Future[T]) -> T:
    """Waits for it. Whatever went wrong is a refusal, so that nobody waits for ever."""
    try:
        return future.result()
    except Refusal:
        raise
    except Exception:
        logger.exception("The solver failed")
        raise _busy() from None


def wait_for(future: Future[T]) -> T:
    """For a view. A few that kept their connections while they wait would empty the pool."""
    if getattr(connection, "pool", None) and not connection.in_atomic_block:
        connection.close()
    return _result_of(future)


def _busy() -> Refusal:
    return Refusal("solver_busy", "The server is busy thinking. Try again in a moment.", 429)


def _too_often() -> Refusal:
    return Refusal("too_much_solving", "That was too many at once. Try again in a moment.", 429)


@lru_cache(maxsize=20_000)
def _tasks_of(guest_id: str) -> RateLimit:
    return RateLimit(TASKS_A_SECOND, TASK_BURST)

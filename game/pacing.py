"""Long work in slices, with rests between them.

A thread that computes without a break makes the event loop and the writer wait 5 ms for the
interpreter's lock after each system call, and a move makes dozens of those.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

SLICE_S = 0.002
# Of the time, for all paced work in a process together.
SHARE = 1 / 3
# Past this, the time was that of the thread's earlier requests.
_LONGEST_SLICE_S = 0.02

_thread = threading.local()
_lock = threading.Lock()
_booked_until = 0.0


def paced(items: Iterable[T]) -> Iterator[T]:
    """Rests between items. Each should take a millisecond or two, to make and to use."""
    _thread.rested_at = time.thread_time()
    for item in items:
        yield item
        # A streamed response goes on in another thread.
        spent = time.thread_time() - getattr(_thread, "rested_at", 0)
        if spent >= SLICE_S:
            _rest(min(spent, _LONGEST_SLICE_S))
            _thread.rested_at = time.thread_time()


def release_connection() -> None:
    """A few threads that kept their connections while they wait would empty the pool."""
    if getattr(connection, "pool", None) and not connection.in_atomic_block:
        connection.close()


def _rest(spent: float) -> None:
    global _booked_until
    with _lock:
        now = time.monotonic()
        _booked_until = max(_booked_until, now - spent) + spent / SHARE
        seconds = _booked_until - now
    release_connection()
    time.sleep(seconds)

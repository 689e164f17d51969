"""Moves are stamped in whole milliseconds since 1970, which every process can compare."""

import sys
import time
from datetime import UTC, date, datetime

from django.utils import timezone


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def steady_ms() -> int:
    """From some moment of this machine's own. Setting the date does not move it."""
    if sys.platform == "linux":
        # Unlike the monotonic clock, it runs on while the machine sleeps.
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    return time.monotonic_ns() // 1_000_000


class RoundClock:
    """The time in one round. It is set by the wall clock, and from then on only runs."""

    # Servers' clocks may differ by this much without any of them being wrong.
    TOLERANCE_MS = 2000

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._offset = now_ms() - steady_ms()
        self._latest = 0
        # The time that has passed in the round is not known.
        self.jumped = False

    def read(self, steady: int) -> int:
        return max(steady + self._offset, self._latest)

    def steady(self, at: int) -> int:
        return at - self._offset

    def has_seen(self, at: int) -> None:
        """An entry from the future means that some clock was set. Time goes on from there."""
        self._latest = max(self._latest, at)
        ahead = at - self._offset - steady_ms()
        if ahead > self.TOLERANCE_MS:
            self._offset += ahead
            self.jumped = True


def today() -> date:
    """In UTC, so that everyone has the same daily board."""
    return timezone.now().date()


def as_datetime(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000, UTC)


def as_ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)

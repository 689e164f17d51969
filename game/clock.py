"""Moves are stamped in whole milliseconds since 1970, which every process can compare."""

import time
from datetime import UTC, date, datetime

from django.utils import timezone


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def today() -> date:
    """In UTC, so that everyone has the same daily board."""
    return timezone.now().date()


def as_datetime(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000, UTC)


def as_ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)

"""The boards of past days, each with how a guest did."""

from dataclasses import dataclass
from datetime import date

from game.models import DailyBoard, Result
from game.records.daily.attempts import counted


@dataclass(frozen=True, slots=True)
class PastDay:
    day: date
    result: Result | None


def days_before(day: date, guest_id: str, count: int) -> tuple[list[PastDay], bool]:
    """Newest first, and whether there are more. A day that nobody played has no board."""
    boards = DailyBoard.objects.filter(day__lt=day).order_by("-day")
    days = list(boards.values_list("day", flat=True)[: count + 1])
    results = counted(guest_id).filter(day__in=days).select_related("game__round")
    by_day = {result.day: result for result in results.defer("game__round__layout")}
    return [PastDay(it, by_day.get(it)) for it in days[:count]], len(days) > count

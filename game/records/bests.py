"""Which leaderboards a result belongs to, and taking one off them."""

from datetime import UTC, date, datetime, time, timedelta

from django.db import transaction

from game.models import Best, Guest, Result
from game.records.categories import NO_FLAGS, daily_key, no_flags_key

_EVER = date(1970, 1, 1)


def boards_of(result: Result) -> list[str]:
    board = daily_key(result.day) if result.day else result.board
    return [board, no_flags_key(board)] if result.game.no_flags else [board]


def span_start(span: str, day: date) -> date:
    """Days are UTC's, and a week begins on Monday."""
    if span == Best.Span.WEEK:
        return day - timedelta(days=day.weekday())
    return day if span == Best.Span.DAY else _EVER


@transaction.atomic
def strike(game_id: int) -> bool:
    """Unrank a game for all its players, whose next best take its place. Says if it was ranked."""
    results = Result.objects.filter(game=game_id)
    guests = Guest.objects.filter(pk__in=results.values("guest")).order_by("pk")
    list(guests.select_for_update(no_key=True))
    was_ranked = results.filter(ranked=True).update(ranked=False) > 0
    for entry in Best.objects.filter(game=game_id):
        others = Result.objects.filter(
            guest=entry.guest_id,
            board=entry.board.removesuffix(NO_FLAGS),
            ranked=True,
            pending=False,
            day=None,
            ended_at__gte=datetime.combine(entry.since, time.min, UTC),
        )
        if entry.board.endswith(NO_FLAGS):
            others = others.filter(game__flags_set=0)
        if following := others.order_by("game__elapsed_ms", "pk").first():
            entry.game, entry.elapsed_ms = following.game, following.game.elapsed_ms or 0
            entry.save()
        else:
            entry.delete()
    return was_ranked

"""From a finished game to a row in each of its players' history."""

from datetime import date

from game.engine.board import Status
from game.models import Game, Result, Seat
from game.modes import mode_named
from game.records.categories import Category
from game.records.ranking import is_on_offer, why_unranked
from game.records.tallies import tally_pending


def record_game(game: Game, seats: list[Seat]) -> None:
    """Call it under the room's lock, with the seats that changed the board."""
    # Read again, as a profile may have been deleted since these seats were loaded.
    taken = Seat.objects.filter(pk__in=[seat.pk for seat in seats], guest__isnull=False)
    guest_ids = list(taken.values_list("guest", flat=True))
    settings = game.round.parsed
    category = Category.of(settings, team=len(seats) > 1)
    kind = Result.Kind(mode_named(settings.mode).result_kind(settings))
    won = game.status == Status.WON
    timed = won and kind is Result.Kind.FRESH and not (game.assisted or game.clock_jumped)
    ranked = timed and why_unranked(game, settings) is None and is_on_offer(settings)
    assert game.round.ended_at is not None
    Result.objects.bulk_create(
        Result(
            guest_id=guest_id,
            game=game,
            board=category.key,
            kind=kind,
            day=date.fromisoformat(settings.daily) if settings.daily else None,
            players=len(seats),
            ended_at=game.round.ended_at,
            won=won,
            timed=timed,
            ranked=ranked,
        )
        for guest_id in guest_ids
    )
    tally_pending(guest_ids)

"""All that is stored about a guest. No token of a room is in it, and nothing of today's board."""

from collections import defaultdict
from typing import Any

from game.clock import today
from game.models import Creation, Entry, Guest, Result, Round, WrongCode
from game.models.rooms import public_room_id
from game.records.tallies import catch_up

Row = dict[str, Any]

_RESULT = ("kind", "day", "players", "won", "ranked", "personal_best", "ended_at")
_FIGURES = ("elapsed_ms", "cleared", "bbbv", "bbbv_done", "clicks", "assisted")


def everything_of(guest: Guest) -> Row:
    catch_up(guest.pk)
    totals = ("board", "played", "won", "streak", "best_streak", "played_at")
    return {
        "profile": {"name": guest.name, "listed": guest.listed, "created_at": guest.created_at},
        "presets": list(guest.presets.values("name", "settings")),
        "totals": list(guest.tallies.order_by("board").values(*totals)),
        "leaderboard_entries": list(
            guest.bests.order_by("board", "span").values("board", "span", "since", "elapsed_ms")
        ),
        "games": [
            _game(result)
            for result in guest.results.select_related("game__round").order_by("pk").iterator()
        ],
        "rooms": _rooms(guest),
        "rate_limits": [
            *Creation.objects.filter(guest=guest.pk).values("kind", "address", "at"),
            *(
                {"kind": "wrong code", **row}
                for row in WrongCode.objects.filter(guest=guest.pk).values("address", "at")
            ),
        ],
    }


def _game(result: Result) -> Row:
    game, round_ = result.game, result.game.round
    is_open = round_.is_open
    return {
        "room": public_room_id(round_.room_id),
        "round": round_.number,
        "settings": round_.settings,
        "started_at": round_.started_at,
        **{name: getattr(result, name) for name in _RESULT},
        **{name: getattr(game, name) for name in _FIGURES},
        "layout": round_.layout if is_open else None,
        "replay": f"/replay/{game.replay}" if is_open else None,
    }


def _rooms(guest: Guest) -> list[Row]:
    seats = guest.seats.order_by("pk")
    rounds = Round.objects.filter(room__in=seats.values("room"))
    # The cells that were opened on today's board would be its solution.
    secret = rounds.filter(settings__daily=today().isoformat())
    entries = Entry.objects.filter(room__in=seats.values("room"), seat__in=seats)
    columns = ("seat", "round__number", "kind", "cell", "outcome", "at")
    moves = defaultdict(list)
    for seat_id, *move in (
        entries.exclude(round__in=secret).order_by("room", "n").values_list(*columns).iterator()
    ):
        moves[seat_id].append(move)
    return [
        {
            "room": public_room_id(seat.room_id),
            "name": seat.name,
            "colour": seat.colour,
            "role": seat.role,
            "seen_at": seat.seen_at,
            "moves": moves[seat.pk],
        }
        for seat in seats
    ]

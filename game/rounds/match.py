"""A room's match: the points of its finished contests, whatever their modes."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence

from django.db.models import Sum

from game.models import Round, Score, Seat
from game.models.rooms import distinct_names, public_player_id
from game.paging import pages

ROWS_A_PAGE = 500
_HEADER = ("Match", "Round", "Ended", "Mode", "Player", "Kind", "Place", "Score", "Points", "Total")
# A spreadsheet would take what begins with one of these for a formula, a number or a date.
_NOT_TEXT = tuple("=+-@\uff1d\uff0b\uff0d\uff20'.0123456789")


def points_in(round_: Round) -> dict[str, int]:
    """Each player's total in the round's match."""
    scores = Score.objects.filter(
        seat__room_id=round_.room_id, round__match=round_.match, points__gt=0
    )
    totals = scores.values_list("seat").annotate(total=Sum("points"))
    return {public_player_id(seat_id): total for seat_id, total in totals}


def results_as_csv(room_id: int) -> Iterator[bytes]:
    """A line for each player of each round, in small parts. Excel needs the byte order mark."""
    seats = Seat.objects.filter(room=room_id, scores__isnull=False).distinct().in_bulk()
    names = distinct_names(seats.values())
    scores = Score.objects.filter(round__room=room_id).select_related("round")
    totals: Counter[tuple[int, int]] = Counter()
    yield "\ufeff".encode() + _lines([_HEADER])
    for page in pages(scores.defer("round__layout"), ROWS_A_PAGE):
        rows = []
        for score in page:
            round_, seat = score.round, seats[score.seat_id]
            totals[round_.match, seat.pk] += score.points
            when = round_.match, round_.number, f"{round_.ended_at:%Y-%m-%d %H:%M:%S}"
            who = round_.settings["mode"], _as_text(names[seat.pk]), _kind_of(seat)
            # As on the screen, whoever took no part has no place.
            place = score.place if score.points else None
            figures = place, score.score, score.points, totals[round_.match, seat.pk]
            rows.append((*when, *who, *figures))
        yield _lines(rows)


def _kind_of(seat: Seat) -> str:
    if seat.bot:
        return f"computer level {seat.bot}"
    return "program" if seat.program else "person"


def _as_text(name: str) -> str:
    """Where the separator is a semicolon, a name with one in it begins a second cell."""
    return ";".join(
        f"'{it}" if it.lstrip(' "').startswith(_NOT_TEXT) else it for it in name.split(";")
    )


def _lines(rows: Sequence[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()

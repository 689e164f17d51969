"""What My games shows. Each function is one query, on an index, of a bounded number of rows."""

from django.db.models import OuterRef, QuerySet, Subquery

from game.models import Result, Tally
from game.models.records import YES

PAGE = 20
MOST_BOARDS = 12
PLOTTED_WINS = 50
SEARCHED_BOARDS = 50


def page_of(
    guest_id: str, board: str | None, before: int | None
) -> tuple[list[Result], int | None]:
    """Newest first, and the `before` of the next page."""
    results = Result.objects.filter(guest=guest_id).select_related("game__round")
    if board is not None:
        results = results.filter(board=board)
    if before is not None:
        results = results.filter(pk__lt=before)
    found = list(results.defer("game__round__layout").order_by("-pk")[: PAGE + 1])
    return found[:PAGE], found[PAGE - 1].pk if len(found) > PAGE else None


def tally_of(guest_id: str, board: str) -> Tally:
    found = Tally.objects.filter(guest=guest_id, board=board).select_related(*Tally.BESTS)
    return found.first() or Tally(board=board)


def recent_boards(guest_id: str) -> list[Tally]:
    return list(_boards(guest_id).select_related(*Tally.BESTS)[:MOST_BOARDS])


def board_to_plot(guest_id: str) -> str | None:
    """The one played last, of those with two wins to draw."""
    wins = Result.objects.filter(guest=guest_id, board=OuterRef("board"), timed=YES)
    boards = _boards(guest_id).annotate(second=Subquery(wins.order_by("pk").values("pk")[1:2]))
    recent = boards.values_list("board", "second")[:SEARCHED_BOARDS]
    return next((board for board, second_win in recent if second_win), None)


def recent_wins(guest_id: str, board: str) -> list[Result]:
    """Oldest first."""
    wins = Result.objects.filter(guest=guest_id, board=board, timed=YES).select_related("game")
    return list(wins.order_by("-pk")[:PLOTTED_WINS])[::-1]


def _boards(guest_id: str) -> QuerySet[Tally]:
    """Those on which a game was finished."""
    tallies = Tally.objects.filter(guest=guest_id, played__gt=0)
    return tallies.exclude(board__in=[Tally.OVERALL, Tally.DAILY]).order_by("-played_at", "-pk")

"""What My games shows. Each function is one query, on an index, of a bounded number of rows."""

from game.models import Result, Tally
from game.models.records import YES

PAGE = 20
MOST_BOARDS = 12
PLOTTED_WINS = 50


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
    found = Tally.objects.filter(guest=guest_id, board=board).select_related("best").first()
    return found or Tally(board=board)


def recent_boards(guest_id: str) -> list[Tally]:
    tallies = Tally.objects.filter(guest=guest_id).exclude(board__in=[Tally.OVERALL, Tally.DAILY])
    return list(tallies.select_related("best").order_by("-played_at")[:MOST_BOARDS])


def recent_wins(guest_id: str, board: str) -> list[Result]:
    """Oldest first."""
    wins = Result.objects.filter(guest=guest_id, board=board, timed=YES).select_related("game")
    return list(wins.order_by("-pk")[:PLOTTED_WINS])[::-1]

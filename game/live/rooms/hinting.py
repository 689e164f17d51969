"""Whether a player may have a hint. The solver is asked first, so a refused one costs nothing."""

from game.live.events import Event
from game.live.requests import Hint
from game.live.rooms.party import Party
from game.live.rooms.table import Table, bad_cell
from game.live.work import Ask, FindHint
from game.refusal import Refusal


class NeedsHint(Exception):
    """Raised before a request has changed anything. It is judged again with the hint."""

    def __init__(self, errand: FindHint) -> None:
        self.errand = errand


def take_hint(table: Table, party: Party, ask: Ask, request: Hint) -> Event:
    """Marks the game as assisted. The solver gets only what the player can see."""
    table.check_current(request.game)
    settings = table.setup.settings
    if settings.mode == "race" or settings.secret_today:
        raise Refusal("no_hints", "Races and today's board are played without hints.")
    if not party.room.hints:
        raise Refusal("no_hints", "The host has switched hints off.")
    play, grid = table.play_of(ask.client.seat_id), settings.grid
    if table.over:
        raise Refusal("nothing_to_hint", "This game has ended.")
    if settings.start is not None and play.started_at is None:
        raise Refusal("nothing_to_hint", "Open the marked cell to begin.")
    if request.near is not None and request.near >= grid.area:
        raise bad_cell(grid)
    if ask.hinted is None:
        raise NeedsHint(FindHint(ask, request, settings, grid.rows(play.board.symbols), play.seq))
    if isinstance(ask.hinted, Refusal):
        raise ask.hinted
    play.assisted = True
    return ask.hinted

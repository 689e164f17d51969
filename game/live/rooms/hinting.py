"""Whether a player may have a hint."""

from game.live.client import Client
from game.live.requests import Hint
from game.live.rooms.party import Party
from game.live.rooms.table import Table, bad_cell
from game.live.work import FindHint
from game.refusal import Refusal


def allow_hint(table: Table, party: Party, client: Client, request: Hint) -> FindHint:
    """Marks the game as assisted. The solver gets only what the player can see."""
    table.check_current(request.game)
    settings = table.setup.settings
    if settings.mode == "race" or settings.secret_today:
        raise Refusal("no_hints", "Races and today's board are played without hints.")
    if not party.room.hints:
        raise Refusal("no_hints", "The host has switched hints off.")
    play, grid = table.play_of(client.seat_id), settings.grid
    if table.over:
        raise Refusal("nothing_to_hint", "This game has ended.")
    if settings.start is not None and play.started_at is None:
        raise Refusal("nothing_to_hint", "Open the marked cell to begin.")
    if request.near is not None and request.near >= grid.area:
        raise bad_cell(grid)
    play.assisted = True
    return FindHint(client, request, settings, grid.rows(play.board.symbols), play.seq)

"""`new_game`: who may ask for it, and the round that it makes."""

from game.devices import Browser
from game.live.dealing import Dealt
from game.live.party import Party
from game.live.race_table import RaceTable, with_opening
from game.live.requests import NewGame
from game.live.shared_table import SharedTable
from game.live.table import Table
from game.models import Role, Round, Seat
from game.refusal import Refusal
from game.setup import Setup, grant, settings_of


def table_for(round_: Round) -> Table:
    return RaceTable(round_) if settings_of(round_).mode == "race" else SharedTable(round_)


def next_setup(
    table: Table, party: Party, seat: Seat, request: NewGame, browser: Browser, dealt: Dealt | None
) -> Setup:
    table.check_current(request.game)
    if seat.role != Role.HOST and not party.host_is_away():
        if isinstance(table, RaceTable) or request.mode == "race":
            raise Refusal("not_host", "Only the host can start a race or leave it.")
        if not table.over:
            raise Refusal("not_host", "Only the host can start a new game before this one ends.")
    setup = grant(request, browser, table.setup)
    return with_opening(setup, dealt) if counts_down(setup, request) else setup


def counts_down(setup: Setup, request: NewGame) -> bool:
    return setup.settings.mode == "race" and not request.lobby

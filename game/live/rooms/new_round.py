"""`new_game`: who may ask for it, and the round that it makes."""

from game.clock import today
from game.live.requests import NewGame
from game.live.rooms.dealing import Dealt
from game.live.rooms.party import Party
from game.live.rooms.race_table import RaceTable, with_opening
from game.live.rooms.shared_table import SharedTable
from game.live.rooms.table import Table
from game.models import Round, Seat
from game.presets.devices import Browser
from game.refusal import Refusal
from game.rounds.setup import Setup
from game.rounds.wishes import grant


def table_for(round_: Round) -> Table:
    return RaceTable(round_) if round_.parsed.mode == "race" else SharedTable(round_)


def next_setup(
    table: Table, party: Party, seat: Seat, request: NewGame, browser: Browser, dealt: Dealt | None
) -> Setup:
    table.check_current(request.game)
    if not party.is_led_by(seat):
        if "race" in (table.setup.settings.mode, request.mode):
            raise Refusal("not_host", "Only the host can start a race or leave it.")
        if not table.over:
            raise Refusal("not_host", "Only the host can start a new game before this one ends.")
    setup = grant(request, browser, table.setup, table.over)
    if (day := setup.settings.daily) and (table.round.started_at or day != today().isoformat()):
        setup = setup.but(practice=True)
    return with_opening(setup, dealt) if counts_down(setup, request) else setup


def counts_down(setup: Setup, request: NewGame) -> bool:
    return setup.settings.mode == "race" and not request.lobby

"""A room's next round: what it is played on, and what its coming changes."""

from typing import Any

from game.clock import today
from game.models import Result, Round
from game.modes import mode_named
from game.modes.setup import Setup
from game.protocol.requests import NewGame
from game.records.abandoned import count_abandoned
from game.rooms.batch import Job
from game.rooms.party import Party
from game.rooms.public import check_it_may_go_on, fill_seats
from game.rooms.round import LiveRound
from game.rounds.options import setup_for
from game.rounds.saving import create_round
from game.solver.tasks import Task


def schedule_round(
    party: Party, round_: LiveRound, job: Job, request: NewGame, now: int
) -> tuple[Setup, int | None] | Task[Any]:
    if party.room.public:
        check_it_may_go_on(party)
    current, players = round_.mode, len(party.entrants)
    setup = setup_for(request, job.actor.browser, current.setup, current.over, players)
    settings = setup.settings
    if settings.daily and (round_.started or not settings.is_secret(today())):
        setup = setup.with_settings(practice=True)
    return mode_named(settings.mode).schedule(setup, request, now, job.solved)


def replace_round(party: Party, round_: LiveRound, setup: Setup, starts_at: int | None) -> Round:
    room, current = party.room, round_.mode
    settings = current.setup.settings
    is_solo = not room.shared and current.result_kind(settings) == Result.Kind.FRESH
    if is_solo and round_.started and not current.over and not party.has_computer:
        for seat in party.seats.values():
            count_abandoned(seat.guest_id or "", settings)
    if room.public:
        fill_seats(party, current)
    match = round_.row.match + room.match_over
    if room.match_over:
        party.changed(match_over=False)
    return create_round(room.pk, current.number + 1, setup, starts_at, match, party.has_computer)

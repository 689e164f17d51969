"""Rooms and rounds into the database."""

from collections.abc import Iterable

import msgspec
from django.db import transaction

from game.clock import as_datetime
from game.engine.bbbv import bbbv, bbbv_done
from game.engine.play import Play
from game.models import Game, Guest, Link, Role, Room, Round, Seat
from game.models.links import new_token
from game.records.recording import record_game
from game.rounds.setup import Setup


@transaction.atomic
def create_room(guest_id: str, setup: Setup, home: bool = True, shared: bool = False) -> Room:
    """`home` lets the guest's `/` resume it."""
    guest = Guest.stored(guest_id)
    room = Room.objects.create(creator=guest if home else None, shared=shared)
    Seat.objects.create(room=room, guest=guest, name=guest.name, role=Role.HOST)
    Link.objects.bulk_create(Link(room=room, kind=kind) for kind in Link.Kind)
    create_round(room.pk, 1, setup)
    return room


def create_round(room_id: int, number: int, setup: Setup, starts_at: int | None = None) -> Round:
    """A race without a time to start at is a lobby. Its games come with its racers."""
    round_ = Round.objects.create(
        room_id=room_id,
        number=number,
        settings=msgspec.to_builtins(setup.settings),
        layout=setup.layout.rows() if setup.layout else None,
        started_at=None if starts_at is None else as_datetime(starts_at),
    )
    if setup.settings.mode == "coop":
        Game.objects.create(round=round_)
    return round_


def save_start(round_: Round, play: Play) -> None:
    """The moves between the start and the end are in the log alone."""
    assert play.board.layout is not None and play.started_at is not None
    round_.layout = play.board.layout.rows()
    round_.started_at = as_datetime(play.started_at)
    round_.save(update_fields=["layout", "started_at"])
    round_.games.update(status=play.board.status)


def save_end(round_: Round, at: int) -> None:
    round_.ended_at = as_datetime(at)
    round_.save(update_fields=["ended_at"])


def save_result(game: Game, play: Play, seat_ids: Iterable[int]) -> None:
    """Only after its round's end, as this gives the game its replay and its 3BV."""
    board = play.board
    assert board.layout is not None and play.ended_at is not None
    opened = {cell for cell, symbol in enumerate(board.symbols) if symbol.isdigit()}
    game.status = board.status
    game.elapsed_ms = play.elapsed_ms(play.ended_at)
    game.cleared, game.clicks, game.assisted = board.cleared, play.clicks, play.assisted
    game.bbbv, game.bbbv_done = bbbv(board.layout), bbbv_done(board.layout, opened)
    game.replay, game.challenge = new_token(), new_token()
    game.save()
    record_game(game, list(Seat.objects.filter(pk__in=seat_ids).order_by("pk")))

"""Rooms and rounds into the database, and back out."""

import msgspec
from django.db import transaction

from game.clock import as_datetime
from game.engine.layout import Layout
from game.engine.play import Play
from game.models import Game, Guest, Link, Role, Room, Round, Seat
from game.setup import RoundSettings, Setup


@transaction.atomic
def create_room(guest_id: str, setup: Setup) -> Room:
    guest = Guest.stored(guest_id)
    room = Room.objects.create(creator=guest)
    Seat.objects.create(room=room, guest=guest, name=guest.name, role=Role.HOST)
    Link.objects.bulk_create(Link(room=room, kind=kind) for kind in Link.Kind)
    create_round(room.pk, 1, setup)
    return room


def create_round(room_id: int, number: int, setup: Setup) -> Round:
    round_ = Round.objects.create(
        room_id=room_id,
        number=number,
        settings=msgspec.to_builtins(setup.settings),
        layout=setup.layout.rows() if setup.layout else None,
    )
    Game.objects.create(round=round_)
    return round_


def setup_of(round_: Round) -> Setup:
    layout = Layout.from_rows(round_.layout) if round_.layout else None
    return Setup(msgspec.convert(round_.settings, RoundSettings), layout)


def save_progress(round_: Round, play: Play) -> None:
    """Store a round's start or its end. The moves between are in the log alone."""
    assert play.board.layout is not None and play.started_at is not None
    round_.layout = play.board.layout.rows()
    round_.started_at = as_datetime(play.started_at)
    elapsed_ms = None
    if play.ended_at is not None:
        round_.ended_at = as_datetime(play.ended_at)
        elapsed_ms = play.elapsed_ms(play.ended_at)
    round_.save(update_fields=["layout", "started_at", "ended_at"])
    round_.games.update(status=play.board.status, elapsed_ms=elapsed_ms)

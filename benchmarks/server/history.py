"""Fills a server's database with old games. It runs in that server's `manage shell`."""

import secrets

from django.db import transaction

from game.models import Room, Round, Seat
from game.modes.mode import Entry
from game.rounds import log

MOVES_A_ROOM = 200


@transaction.atomic
def store_moves(count: int) -> None:
    rooms = Room.objects.bulk_create(Room() for _ in range(count // MOVES_A_ROOM))
    seats = Seat.objects.bulk_create(Seat(room=room, name="Old", role="host") for room in rooms)
    rounds = Round.objects.bulk_create(Round(room=room, number=1, settings={}) for room in rooms)
    for room, seat, round_ in zip(rooms, seats, rounds, strict=True):
        keys = (f"{seat.pk}:{secrets.token_hex(4)}{n}" for n in range(MOVES_A_ROOM))
        log.append(
            [
                Entry("flag", 0, seat.pk, n, key=key, room_id=room.pk, round_id=round_.pk, n=n)
                for n, key in enumerate(keys, 1)
            ]
        )

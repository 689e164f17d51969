"""Fills a server's database for `benchmarks.requests`. It runs in that server's `manage shell`."""

import json

from django.db import connection, transaction
from django.utils import timezone

from benchmarks.records_crowd import Crowd
from benchmarks.server.crowd import LAYOUT
from game.access import guests
from game.models import Game, Round, Seat
from game.models.links import new_token
from game.modes.mode import APPLIED, Entry
from game.modes.setup import Setup
from game.protocol.settings import Settings
from game.rounds import log
from game.rounds.saving import create_room

GAMES, MOVES_A_GAME, ROOMS, LONG_GAMES, LONG_GAME_MOVES = 20_000, 10, 1000, 7, 50_000
SETUP = Setup(Settings(30, 16, 99, supplied=True), LAYOUT)


@transaction.atomic
def fill() -> None:
    """Prints the cookie of a guest who has it all, and the long games' tokens."""
    crowd = Crowd()
    # Its regular plays every other game.
    crowd.play_until(2 * GAMES)
    guest_id = guests.guest_id(crowd.secret)
    for room_id in Round.objects.values_list("room", flat=True).distinct():
        _add_moves(Seat.objects.create(room_id=room_id, guest_id=guest_id, role="host"))
    rooms = [create_room(guest_id, SETUP) for _ in range(ROOMS)]
    replays = [_long_game(room.rounds.get()) for room in rooms[:LONG_GAMES]]
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")
    print(json.dumps({"guest": crowd.secret, "replays": replays}))


def _add_moves(seat: Seat) -> None:
    rounds = Round.objects.filter(room=seat.room_id).values_list("pk", flat=True)[::2]
    _log(seat, [(round_id, "flag", n) for round_id in rounds for n in range(MOVES_A_GAME)])


def _long_game(round_: Round) -> str:
    """A win after much flagging. Its seat is nobody's, so the download leaves it out."""
    seat = Seat.objects.create(room=round_.room, name="Fidget", role="player")
    flags = [(kind, min(LAYOUT.mines)) for kind in ("flag", "unflag")] * (LONG_GAME_MOVES // 2)
    opens = [("open", cell) for cell in range(LAYOUT.grid.area) if cell not in LAYOUT.mines]
    _log(seat, [(round_.pk, *move) for move in (opens[0], *flags, *opens[1:])])
    Round.objects.filter(pk=round_.pk).update(ended_at=timezone.now())
    token = new_token()
    Game.objects.filter(round=round_).update(status="won", replay=token)
    return token


def _log(seat: Seat, moves: list[tuple[int, str, int]]) -> None:
    log.append(
        [
            Entry(
                kind, n, seat.pk, cell, APPLIED, None, f"{seat.pk}:{n}", seat.room_id, round_id, n
            )
            for n, (round_id, kind, cell) in enumerate(moves, 1)
        ]
    )

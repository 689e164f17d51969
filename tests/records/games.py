"""Finished games, written as the writer leaves them, and the guests who played them."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from game.access import guests
from game.models import Guest, Role, RoundSettings, Seat
from game.models.links import new_token
from game.modes.setup import Setup
from game.records.profiles import change_profile
from game.records.recording import record_game
from game.rounds.saving import create_room

EASY = Setup(RoundSettings(9, 9, 10, preset="easy"))


class Member(Client):
    """A browser with a profile."""

    def __init__(self, name, listed=True, **options):
        super().__init__(**options)
        self.secret = self.cookies[guests.COOKIE] = guests.secret_or_new(None)
        self.id = guests.guest_id(self.secret)
        Guest.stored(self.id)
        change_profile(self.id, name, listed)

    def sees(self, path):
        response = self.get(path)
        assert response.status_code == 200
        return response.context

    def places(self, path="/leaderboards"):
        return [(it.rank, *it.names, it.game.elapsed_ms) for it in self.sees(path)["places"]]


def room_of(*members, setup=EASY):
    """The first is its host."""
    room = create_room(members[0].id, setup)
    for member in members[1:]:
        name = Guest.objects.get(pk=member.id).name
        Seat.objects.create(room=room, guest_id=member.id, name=name, role=Role.PLAYER)
    return room


def play(*members, ms=20_000, won=True, bbbv=20, assisted=False, at=None, flags=3, **settings):
    round_ = room_of(*members, setup=EASY.with_settings(**settings)).rounds.get()
    return finish(round_, ms=ms, won=won, bbbv=bbbv, assisted=assisted, at=at, flags=flags)


def finish(round_, ms=20_000, won=True, bbbv=20, assisted=False, at=None, seats=None, flags=3):
    round_.ended_at = at or timezone.now()
    round_.started_at = round_.started_at or round_.ended_at - timedelta(milliseconds=ms)
    round_.save()
    safe = round_.settings["width"] * round_.settings["height"] - round_.settings["mines"]
    figures = {
        "status": "won" if won else "lost",
        "elapsed_ms": ms,
        "cleared": safe if won else safe * 2 // 3,
        "bbbv": bbbv,
        "bbbv_done": bbbv if won else bbbv // 2,
        "clicks": bbbv + 5,
        "flags_set": flags,
        "assisted": assisted,
        "replay": new_token(),
        "challenge": new_token(),
    }
    game, _ = round_.games.update_or_create(defaults=figures)
    game.round = round_
    record_game(game, seats or list(round_.room.seats.all()))
    return game

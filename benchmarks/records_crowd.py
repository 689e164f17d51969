"""Finished games for `benchmarks.records`, as lopsided as a server may get.

One guest plays half of them, nine in ten are on one board, and all end today. Every tenth game
brings a new listed guest, and half of those are on the daily leaderboard too.
"""

import random

import msgspec
from django.db import connection, transaction
from django.utils import timezone

from game.access import guests
from game.models import Best, Game, Guest, Result, Room, Round, RoundSettings
from game.records.bests import span_start
from game.records.categories import Category, daily_key
from game.records.tallies import tally_pending

BATCH = 2000
EASY = RoundSettings(9, 9, 10, preset="easy")


class Crowd:
    def __init__(self) -> None:
        self.secret = guests.secret_or_new(None)
        self.regular = Guest.objects.create(pk=guests.guest_id(self.secret), name="R", listed=True)
        self.random = random.Random(1)
        self.played = 0

    def play_until(self, games: int) -> None:
        while self.played < games:
            self._play_a_batch()
        if connection.vendor == "postgresql":
            # Autovacuum would have done so by now. Nothing analyses an SQLite file.
            connection.cursor().execute("ANALYZE")

    def pages(self) -> dict[str, str]:
        entries = Best.objects.filter(board="9x9-10", span=Best.Span.ALL).order_by("elapsed_ms")
        middle = entries[entries.count() // 2]
        return {
            "My games": "/games",
            "My games, halfway back": f"/games?before={self.played // 2}",
            "One board's games": "/games/9x9-10",
            "Leaderboard, all time": "/leaderboards",
            "Leaderboard, today": "/leaderboards?span=day",
            "Leaderboard, halfway down": f"/leaderboards?after=1-{middle.elapsed_ms}-1",
            "Daily board": "/daily",
        }

    @transaction.atomic
    def _play_a_batch(self) -> None:
        numbers = range(self.played, self.played + BATCH)
        self.played += BATCH
        now, room = timezone.now(), Room.objects.create()
        others = Guest.objects.bulk_create(
            Guest(pk=f"guest{n}", name=f"Guest {n}", listed=True) for n in numbers[::10]
        )
        players = [self.regular if n % 2 else others[n // 2 % len(others)] for n in numbers]
        boards = [EASY if n % 10 != 1 else RoundSettings(20, 20, 1 + n % 199) for n in numbers]
        rounds = Round.objects.bulk_create(
            Round(room=room, number=n, settings=msgspec.to_builtins(board), ended_at=now)
            for n, board in zip(numbers, boards, strict=True)
        )
        games = Game.objects.bulk_create(map(self._game, rounds, players))
        Result.objects.bulk_create(
            Result(
                guest=player,
                game=game,
                board=Category.of(board, team=False).key,
                kind=Result.Kind.FRESH,
                ended_at=now,
                won=game.status == "won",
                timed=game.status == "won",
                ranked=game.status == "won" and board is EASY,
            )
            for player, game, board in zip(players, games, boards, strict=True)
        )
        tally_pending([self.regular.pk, *(guest.pk for guest in others)])
        Best.objects.bulk_create(
            Best(
                guest=player,
                board=daily_key(now.date()),
                span=Best.Span.ALL,
                since=span_start(Best.Span.ALL, now.date()),
                game=game,
                elapsed_ms=game.elapsed_ms or 0,
                listed=True,
            )
            for player, game in dict(zip(players, games, strict=True)).items()
            if player is not self.regular and game.status == "lost"
        )

    def _game(self, round_: Round, player: Guest) -> Game:
        # The regular is the slowest of all, so that finding their rank is the most work.
        slowness = 60_000 * (player is self.regular)
        return Game(
            round=round_,
            status=self.random.choice(["won", "lost"]),
            elapsed_ms=self.random.randrange(5000, 60_000) + slowness,
            cleared=40,
            bbbv=20,
            bbbv_done=20,
            replay=f"replay{round_.number}",
        )

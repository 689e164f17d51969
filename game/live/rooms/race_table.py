"""A race: one layout, and a board of it for each racer, which nobody else sees.

The clock makes two entries in the log. At `start` those who are present become the racers, and at
`finish` the race is over. Any process makes them, under the room's lock, as soon as they are due.
"""

from collections.abc import Iterable
from typing import Literal

from django.db.models import Sum

from game.clock import as_ms, now_ms
from game.engine.bbbv import openings
from game.engine.board import Change, Status
from game.engine.play import Play
from game.live import events
from game.live.events import Event
from game.live.rooms.dealing import Dealt, layout_for
from game.live.rooms.log import Line
from game.live.rooms.party import Party
from game.live.rooms.standings import points, standings
from game.live.rooms.table import Table
from game.live.work import Outcome, ToSeat
from game.models import Entry, Game, Round
from game.models.rooms import PLAYING_ROLES, public_player_id
from game.refusal import Refusal
from game.rounds.saving import save_end, save_result
from game.rounds.setup import Setup

COUNTDOWN_MS = 3000
# Standings go to everyone, so a race of fifty must not send them for each move.
STANDINGS_EVERY_MS = 250

START, FINISH = "start", "finish"
Phase = Literal["lobby", "countdown", "running", "over"]


def with_opening(setup: Setup, dealt: Dealt | None) -> Setup:
    """The layout and the start that all racers get."""
    settings, layout = setup.settings, setup.layout
    if layout is None:
        middle = settings.grid.middle
        return Setup(settings, layout_for(settings, middle, dealt)).but(start=middle)
    if settings.start is not None:
        return setup
    widest = max(openings(layout), key=len, default=set(range(layout.grid.area)) - layout.mines)
    return setup.but(start=min(widest, key=lambda cell: (layout.solution[cell], cell)))


class RaceTable(Table):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self.phase: Phase = "lobby" if round_.started_at is None else "countdown"
        self.plays: dict[int, Play] = {}
        # How many cells the start clears for every racer.
        self._opening = 0
        self._starts_at = as_ms(round_.started_at) if round_.started_at else 0
        self._deadline = self._starts_at + 1000 * (self.setup.settings.time_limit or 0)
        self._replays: dict[int | None, str | None] = {}
        self._tally = self._read_tally()
        self._standings_changed = False
        self._standings_at = 0

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def racing(self) -> bool:
        return self.phase == "running"

    @property
    def racers(self) -> Iterable[int]:
        return self.plays

    @property
    def wake_at(self) -> int | None:
        if self._standings_changed:
            return self._standings_at + STANDINGS_EVERY_MS
        return {"countdown": self._starts_at, "running": self._deadline}.get(self.phase)

    def play_of(self, seat_id: int | None) -> Play:
        if seat_id not in self.plays:
            raise Refusal("not_racing", "You are in the next race. Until it starts, you watch.")
        return self.plays[seat_id]

    def announce(self, change: Change, line: Line) -> Outcome:
        assert line.seat_id is not None
        self._standings_changed = True
        diff = events.diff(self.round.number, self.plays[line.seat_id], change, line, over=False)
        return ToSeat(line.seat_id, diff)

    def snapshot(self, seat_id: int | None) -> Event:
        now, settings = now_ms(), self.setup.but(start=None).settings
        play = self.plays.get(seat_id or 0)
        snapshot = events.snapshot(
            self.round.number, settings, play or Play(self.setup.new_board()), now, self.over
        )
        if play is None:
            snapshot |= self._as_watched(now)
        race = {
            "phase": self.phase,
            "racing": play is not None,
            "starts_in_ms": max(0, self._starts_at - now),
            "ends_in_ms": max(0, self._deadline - now),
            "tally": self._tally,
        }
        return snapshot | {"race": race, "replay": self._replays.get(seat_id)}

    def due(self, party: Party, now: int) -> tuple[str, int] | None:
        if self.phase == "countdown" and now >= self._starts_at:
            return START, self._starts_at
        if self.phase != "running":
            return None
        if now >= self._deadline:
            return FINISH, self._deadline
        racing = (
            seat_id in party.seats and party.seats[seat_id].role in PLAYING_ROLES
            for seat_id, play in self.plays.items()
            if not play.board.ended
        )
        return None if any(racing) else (FINISH, now)

    def news(self, now: int) -> list[Event]:
        if not self._standings_changed or now < self._standings_at + STANDINGS_EVERY_MS:
            return []
        self._standings_changed, self._standings_at = False, now
        return [self._standings()]

    def greeting(self) -> list[Event]:
        return [self._standings()] if self.plays else []

    def _standings(self) -> Event:
        players = standings(self.plays, self._opening, self._replays)
        return {"type": "standings", "game": self.round.number, "players": players}

    def advance(self, line: Line, party: Party) -> None:
        if line.kind == START:
            Game.objects.bulk_create(
                Game(round=self.round, seat=seat, status=Status.PLAYING)
                for seat in party.seats.values()
                if seat.role in PLAYING_ROLES and party.is_present(seat)
            )
            self._start()
            return
        for play in self.plays.values():
            play.stop(line.at)
        save_end(self.round, line.at)
        points_of = points(self.plays, self._opening)
        for game in self.round.games.order_by("seat__guest"):
            assert game.seat_id is not None
            game.points = points_of[game.seat_id]
            save_result(game, self.plays[game.seat_id], [game.seat_id])
        self._finish(line.at)

    def replay(self, line: Line) -> Change:
        if line.outcome == Entry.APPLIED and line.kind == START:
            self._start()
        elif line.outcome == Entry.APPLIED and line.kind == FINISH:
            self._finish(line.at)
        return super().replay(line)

    def _start(self) -> None:
        start = self.setup.settings.start
        assert start is not None
        for seat_id in self.round.games.order_by("seat").values_list("seat", flat=True):
            play = self.plays[seat_id] = Play(self.setup.new_board())
            play.move("open", start, public_player_id(seat_id), self._starts_at)
            self._opening = play.board.cleared
        self._enter("running")

    def _finish(self, at: int) -> None:
        for play in self.plays.values():
            play.stop(at)
        self._replays = dict(self.round.games.values_list("seat", "replay"))
        self._tally = self._read_tally()
        self._enter("over")

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._standings_changed, self._standings_at = True, 0

    def _as_watched(self, now: int) -> Event:
        """The status and the clock of the race as a whole, for those without a board."""
        if self.phase == "running":
            return {"status": Status.PLAYING, "elapsed_ms": max(0, now - self._starts_at)}
        if not self.over:
            return {}
        plays = self.plays.values()
        cleared = any(play.board.status == Status.WON for play in plays)
        longest = max((play.elapsed_ms(now) for play in plays), default=0)
        return {"status": Status.WON if cleared else Status.LOST, "elapsed_ms": longest}

    def _read_tally(self) -> dict[str, int]:
        games = Game.objects.filter(seat__room_id=self.round.room_id, points__gt=0)
        points = games.values_list("seat").annotate(total=Sum("points"))
        return {public_player_id(seat_id): total for seat_id, total in points}

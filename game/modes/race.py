"""A race: one layout, and a board of it for each racer, which nobody else sees.

The clock makes two entries. At `start` those who are present become the racers, and at `finish`
the race is over.
"""

from typing import Any, ClassVar, Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from game.engine.bbbv import openings
from game.engine.board import Status
from game.engine.layout import Layout
from game.engine.play import Play
from game.modes.mode import APPLIED, Context, Entry, Message, Mode, Result
from game.modes.setup import Setup, draw_layout
from game.modes.standings import Standings, points, standings
from game.protocol.events import Snapshot
from game.protocol.requests import MOVES, GameOptions, ModeRequest, Move, Sender
from game.protocol.settings import Settings
from game.refusal import Refusal
from game.solver.tasks import Solved, Task

COUNTDOWN_MS = 3000
DEFAULT_TIME_LIMIT_S, MAX_TIME_LIMIT_S = 600, 3600

Phase = Literal["lobby", "countdown", "running", "over"]


class EndRace(ModeRequest, frozen=True, tag="end_race"):
    sender: ClassVar[Sender] = "leader"
    elsewhere: ClassVar = ("no_race", "No race is running.")


class RaceState(Struct, frozen=True):
    phase: Phase
    # Whether the snapshot is of its reader's own board.
    racing: bool
    starts_in_ms: int
    ends_in_ms: int
    tally: dict[str, int]


class RaceSnapshot(Snapshot, kw_only=True, frozen=True, tag="snapshot"):
    race: RaceState


class Race(Mode):
    name, title, competitive = "race", "Race", True
    requests = (*MOVES, EndRace)
    events = (RaceSnapshot, Standings)

    def __init__(self, number: int, setup: Setup, starts_at: int | None) -> None:
        super().__init__(number, setup, starts_at)
        self.phase = "lobby" if starts_at is None else "countdown"
        self._starts_at = starts_at or 0
        self._deadline = self._starts_at + 1000 * (setup.settings.time_limit or 0)
        self._racers = cast(dict[int, Play], self.plays)
        # How many cells the start clears for every racer.
        self._opening = 0

    @classmethod
    def configure(cls, setup: Setup, options: GameOptions, before: Settings | None) -> Setup:
        """A room keeps its time limit from race to race."""
        limit = options.time_limit
        if limit is None:
            limit = (before and before.time_limit) or DEFAULT_TIME_LIMIT_S
        if not 1 <= limit <= MAX_TIME_LIMIT_S:
            raise Refusal("bad_time_limit", f"A race lasts 1 to {MAX_TIME_LIMIT_S} seconds.")
        return setup.with_settings(time_limit=limit)

    @classmethod
    def schedule(
        cls, setup: Setup, options: GameOptions, now: int, solved: Solved | None
    ) -> tuple[Setup, int | None] | Task[Any]:
        if options.lobby:
            return setup, None
        settings, start = setup.settings, setup.settings.start
        layout = setup.layout or draw_layout(settings, settings.grid.middle, solved)
        if isinstance(layout, Task):
            return layout
        if start is None:
            start = _best_start(layout) if setup.layout else settings.grid.middle
        return Setup(settings, layout).with_settings(start=start), now + COUNTDOWN_MS

    @classmethod
    def result_kind(cls, settings: Settings) -> str:
        return "race"

    @property
    def shares_pointers(self) -> bool:
        """Where a racer points says something of their board."""
        return self.over

    def judge(
        self, request: ModeRequest, entry: Entry, context: Context, solved: Solved | None
    ) -> Entry:
        if isinstance(request, Move):
            if entry.seat_id not in self.plays:
                raise Refusal("not_racing", "You are in the next race. Until it starts, you watch.")
            return self._judge_move(self.plays[entry.seat_id], request, entry)
        if self.phase != "running":
            raise Refusal(*request.elsewhere)
        return entry

    def due(self, context: Context) -> Entry | None:
        if self.phase == "countdown":
            racers = sorted(filter(context.plays, context.present))
            return Entry("start", self._starts_at, data={"racers": racers})
        if self.phase != "running":
            return None
        racing = (context.plays(seat) for seat, it in self._racers.items() if not it.board.ended)
        return Entry("finish", self._deadline if any(racing) else min(context.now, self._deadline))

    def interrupt(self, at: int) -> Entry | None:
        return Entry("finish", at) if self.phase == "running" else None

    def apply(self, entry: Entry) -> list[Message]:
        if entry.cell is not None and entry.seat_id in self._racers:
            play = self._racers[entry.seat_id]
            change = self._apply_move(play, entry)
            return [Message(self._diff(play, change, entry), entry.seat_id)] if change else []
        if entry.outcome == APPLIED and entry.kind == "start" and entry.data:
            self.phase = "running"
            return [self._seat_racer(seat_id) for seat_id in entry.data["racers"]]
        if entry.outcome == APPLIED and entry.kind in ("finish", "end_race"):
            self.phase, self.over = "over", True
            for play in self.plays.values():
                play.stop(entry.at)
        return []

    def _seat_racer(self, seat_id: int) -> Message:
        play = self.plays[seat_id] = Play(self.setup.new_board())
        opening = Entry("open", self._starts_at, seat_id, self.setup.settings.start)
        change = self._apply_move(play, opening)
        self._opening = play.board.cleared
        return Message(self._diff(play, change, opening), seat_id)

    def view(self, seat_id: int | None, context: Context) -> RaceSnapshot:
        now, play = context.now, self.plays.get(seat_id)
        race = RaceState(
            phase=cast(Phase, self.phase),
            racing=play is not None,
            starts_in_ms=max(0, self._starts_at - now),
            ends_in_ms=max(0, self._deadline - now),
            tally=dict(context.points),
        )
        fields = self._snapshot_fields(play or Play(self.setup.new_board()), seat_id, context)
        # It is not to be seen before the start, and not needed after it.
        fields["start"] = None
        snapshot = RaceSnapshot(**fields, race=race)
        return snapshot if play else self._as_watched(snapshot, now)

    def _as_watched(self, snapshot: RaceSnapshot, now: int) -> RaceSnapshot:
        """With the status and the clock of the race as a whole, for those without a board."""
        if self.phase == "running":
            elapsed = max(0, now - self._starts_at)
            return replace(snapshot, status=Status.PLAYING, elapsed_ms=elapsed)
        if not self.over:
            return snapshot
        plays = self.plays.values()
        status = Status.WON if any(it.board.status == Status.WON for it in plays) else Status.LOST
        longest = max((play.elapsed_ms(now) for play in plays), default=0)
        return replace(snapshot, status=status, elapsed_ms=longest)

    def standings(self, context: Context) -> Standings | None:
        if self.phase in ("lobby", "countdown"):
            return None
        return Standings(self.number, standings(self._racers, self._opening, context.replays))

    def results(self) -> list[Result]:
        earned = points(self._racers, self._opening)
        return [Result(seat_id, [seat_id], earned[seat_id]) for seat_id in self._racers]


def _best_start(layout: Layout) -> int:
    """A cell of the widest opening, or else the safe cell with the lowest number."""
    widest = max(openings(layout), key=len, default=set(range(layout.grid.area)) - layout.mines)
    return min(widest, key=lambda cell: (layout.solution[cell], cell))

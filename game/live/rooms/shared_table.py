"""One board for everyone in the room, be that one player or fifty."""

from game.clock import now_ms
from game.engine.board import Change, Status
from game.engine.play import Play
from game.live import events
from game.live.events import Event
from game.live.rooms.dealing import Dealt, layout_for
from game.live.rooms.log import Line
from game.live.rooms.table import Table
from game.live.work import Outcome, ToAll
from game.models import Entry, Round
from game.rounds.saving import save_end, save_result, save_start
from game.rounds.setup import Setup


class SharedTable(Table):
    def __init__(self, round_: Round) -> None:
        super().__init__(round_)
        self.play = Play(self.setup.new_board())
        self._movers: set[int | None] = set()
        self._replay: str | None = None

    @property
    def over(self) -> bool:
        return self.play.board.ended

    def play_of(self, seat_id: int | None) -> Play:
        return self.play

    def announce(self, change: Change, line: Line) -> Outcome:
        diff = events.diff(self.round.number, self.play, change, line, self.over)
        return ToAll(diff | {"replay": self._replay} if self.over else diff)

    def snapshot(self, seat_id: int | None) -> Event:
        settings = self.setup.settings
        snapshot = events.snapshot(self.round.number, settings, self.play, now_ms(), self.over)
        return snapshot | {"replay": self._replay}

    def before_move(self, line: Line, dealt: Dealt | None) -> bool:
        settings, board = self.setup.settings, self.play.board
        if self.play.started_at is not None:
            return True
        if settings.start is not None and line.kind != "open":
            # A flag would change the opening that everyone is to have.
            return False
        if settings.start is not None:
            line.cell = settings.start
        if line.cell is not None and self.play.needs_layout(line.kind, line.cell):
            board.layout = layout_for(settings, line.cell, dealt)
        return True

    def after_move(self, line: Line) -> None:
        self._movers.add(line.seat_id)
        if self.round.started_at is None and self.play.board.status != Status.READY:
            save_start(self.round, self.play)
        if self.over:
            save_end(self.round, line.at)
            game = self.round.games.get()
            save_result(game, self.play, filter(None, self._movers))
            self._replay = game.replay

    def replay(self, line: Line) -> Change:
        applied = line.outcome == Entry.APPLIED
        if applied and line.kind == "hint":
            self.play.assisted = True
        if applied and line.kind == "open" and self.round.started_at is None:
            # Another process has made the first open, and stored the layout with it.
            self.round.refresh_from_db()
            self.play.board.layout = Setup.of(self.round).layout
        if change := super().replay(line):
            self._movers.add(line.seat_id)
            if self.over:
                self._replay = self.round.games.get().replay
        return change

"""The round that a room is playing: rebuilt from the log, and advanced by new requests."""

from collections import Counter

from game.clock import now_ms
from game.engine.board import Change
from game.engine.layout import random_layout
from game.engine.play import Play
from game.live import events
from game.live.events import Event
from game.live.log import Line
from game.live.requests import Chord, Move
from game.models import Entry, Round
from game.models.rooms import public_player_id
from game.refusal import Refusal
from game.rounds import save_progress, setup_of

# These bound the time that loading a room takes. The largest board needs far fewer entries.
# They hold for each seat, so that nobody can use up the others' moves.
MAX_ENTRIES = 50_000
# In a log this long, only seats that have sent little go on: 50 of those fit into the rest.
LONG_LOG, FEW_ENTRIES, FULL_LOG = 100_000, 2000, 200_000


class Table:
    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.setup = setup_of(round_)
        self.play = Play(self.setup.new_board())
        self.entries = 0
        self._entries_by: Counter[int] = Counter()

    def count(self, line: Line) -> None:
        self.entries += 1
        self._entries_by[line.seat_id] += 1

    def has_room_for(self, seat_id: int) -> bool:
        allowed = MAX_ENTRIES if self.entries < LONG_LOG else FEW_ENTRIES
        return self._entries_by[seat_id] < allowed and self.entries < FULL_LOG

    def check_current(self, game: int) -> None:
        if game != self.round.number:
            raise Refusal("stale_game", "That was meant for another game.")

    def judge(self, move: Move, line: Line) -> Event | None:
        """Make a new move. Gives its diff, or None if it changed nothing."""
        play, board = self.play, self.play.board
        self.check_current(move.game)
        if move.cell >= board.grid.area:
            raise Refusal("bad_cell", f"This board's cells are 0 to {board.grid.area - 1}.")
        if not self.has_room_for(line.seat_id):
            raise too_many_moves()
        if isinstance(move, Chord) and move.seen is not None and not board.ended:
            player = public_player_id(line.seat_id)
            if play.marks_changed_around(move.cell, move.seen, besides=player):
                raise Refusal("stale_chord", "A teammate just changed a flag there. Look again.")
        if play.needs_layout(line.kind, move.cell):
            board.layout = random_layout(board.grid, board.mines, move.cell)
        status = board.status
        change = self._move(line, move.cell)
        if board.status != status:
            save_progress(self.round, play)
        return self.diff(change, line) if change else None

    def replay(self, line: Line) -> Change:
        """Make a move from the log again."""
        if line.outcome != Entry.APPLIED or line.cell is None:
            return {}
        if self.play.needs_layout(line.kind, line.cell):
            self.round.refresh_from_db()
            self.play.board.layout = setup_of(self.round).layout
        return self._move(line, line.cell)

    def diff(self, change: Change, line: Line) -> Event:
        return events.diff(self.round.number, self.play, change, line)

    def snapshot(self) -> Event:
        return events.snapshot(self.round.number, self.setup.settings, self.play, now_ms())

    def _move(self, line: Line, cell: int) -> Change:
        return self.play.move(line.kind, cell, public_player_id(line.seat_id), line.at)


def too_many_moves() -> Refusal:
    return Refusal("too_many_moves", "You have made too many moves in this game. Start a new one.")

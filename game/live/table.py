"""The round that a room is playing: rebuilt from the log, and advanced by new requests."""

from game.clock import now_ms
from game.engine.layout import random_layout
from game.engine.play import Play
from game.live import events
from game.live.events import Event
from game.live.requests import Chord, Move
from game.models import Entry, Round
from game.models.rooms import public_player_id
from game.refusal import Refusal
from game.rounds import save_progress, setup_of

# Bounds the time that loading a room takes. The largest board needs far fewer.
MAX_ENTRIES = 50_000


class Table:
    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.setup = setup_of(round_)
        self.play = Play(self.setup.new_board())
        self.entries = 0

    @property
    def full(self) -> bool:
        return self.entries >= MAX_ENTRIES

    def check_current(self, game: int) -> None:
        if game != self.round.number:
            raise Refusal("stale_game", "That was meant for another game.")

    def judge(self, move: Move, entry: Entry) -> Event | None:
        """Make a new move. Gives its diff, or None if it changed nothing."""
        play, board = self.play, self.play.board
        self.check_current(move.game)
        if move.cell >= board.grid.area:
            raise Refusal("bad_cell", f"This board's cells are 0 to {board.grid.area - 1}.")
        if self.full:
            raise Refusal("too_many_moves", "This game has had too many moves. Start a new one.")
        if isinstance(move, Chord) and move.seen is not None and not board.ended:
            player = public_player_id(entry.seat_id)
            if play.marks_changed_around(move.cell, move.seen, besides=player):
                raise Refusal("stale_chord", "A teammate just changed a flag there. Look again.")
        if play.needs_layout(entry.kind, move.cell):
            board.layout = random_layout(board.grid, board.mines, move.cell)
        status = board.status
        diff = self._move(entry, move.cell)
        if board.status != status:
            save_progress(self.round, play)
        return diff

    def replay(self, entry: Entry) -> Event | None:
        """Make a move from the log again."""
        if entry.outcome != Entry.APPLIED or entry.cell is None:
            return None
        if self.play.needs_layout(entry.kind, entry.cell):
            self.round.refresh_from_db()
            self.play.board.layout = setup_of(self.round).layout
        return self._move(entry, entry.cell)

    def snapshot(self) -> Event:
        return events.snapshot(self.round.number, self.setup.settings, self.play, now_ms())

    def _move(self, entry: Entry, cell: int) -> Event | None:
        change = self.play.move(entry.kind, cell, public_player_id(entry.seat_id), entry.at)
        return events.diff(self.round.number, self.play, change, entry) if change else None

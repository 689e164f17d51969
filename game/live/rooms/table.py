"""The round that a room is playing: rebuilt from the log, and advanced by new requests."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable

from game.engine.board import Change
from game.engine.grid import Grid
from game.engine.play import Play
from game.live.events import Event
from game.live.requests import Chord, Move, Open
from game.live.rooms.dealing import Dealt
from game.live.rooms.log import Line
from game.live.rooms.party import Party
from game.live.work import Outcome
from game.models import Entry, Round
from game.refusal import Refusal
from game.rounds.setup import Setup

# These bound the time that loading a room takes. The largest board needs far fewer entries.
# They hold for each seat, so that nobody can use up the others' moves.
MAX_ENTRIES = 50_000
# In a log this long, only seats that have sent little go on: 50 of those fit into the rest.
LONG_LOG, FEW_ENTRIES, FULL_LOG = 100_000, 2000, 200_000

_STALE_CHORD = "stale_chord"


class Table(ABC):
    """The path of a move, which is the same on a shared board and in a race."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.setup = Setup.of(round_)
        self.entries = 0
        self._entries_by: Counter[int | None] = Counter()

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def play_of(self, seat_id: int | None) -> Play:
        """The board that a seat's moves go to. Refuses a seat that has none."""

    @abstractmethod
    def announce(self, change: Change, line: Line) -> Outcome:
        """A diff, addressed to those who may see it."""

    @abstractmethod
    def snapshot(self, seat_id: int | None) -> Event:
        """What a seat may see, or anyone at all for None."""

    def before_move(self, line: Line, dealt: Dealt | None) -> bool:
        """Prepare for a new move, and say whether it may act."""
        return True

    def after_move(self, line: Line) -> None:  # noqa: B027
        """Store what a new move has begun or ended."""

    def due(self, party: Party, now: int) -> tuple[str, int] | None:
        """The kind and time of an entry that the clock has to make by now."""
        return None

    def advance(self, line: Line, party: Party) -> None:  # noqa: B027
        """Act on a new entry of the clock's."""

    def news(self, now: int) -> list[Event]:
        """What everyone is told besides diffs."""
        return []

    def greeting(self) -> list[Event]:
        """What a newcomer is told after their snapshot."""
        return []

    @property
    def racing(self) -> bool:
        return False

    @property
    def racers(self) -> Iterable[int]:
        """The seats that have a board of their own."""
        return ()

    @property
    def wake_at(self) -> int | None:
        """When `due` or `news` will have something, even if nobody moves."""
        return None

    def count(self, line: Line) -> None:
        self.entries += 1
        self._entries_by[line.seat_id] += 1

    def has_room_for(self, seat_id: int) -> bool:
        allowed = MAX_ENTRIES if self.entries < LONG_LOG else FEW_ENTRIES
        return self._entries_by[seat_id] < allowed and self.entries < FULL_LOG

    def check_current(self, game: int) -> None:
        if game != self.round.number:
            raise Refusal("stale_game", "That was meant for another game.")

    def judge(self, move: Move, line: Line, dealt: Dealt | None) -> Change:
        """Make a new move."""
        self.check_current(move.game)
        play = self.play_of(line.seat_id)
        board = play.board
        if move.cell >= board.grid.area:
            raise bad_cell(board.grid)
        starts_attempt = isinstance(move, Open) and move.attempt and play.started_at is None
        if starts_attempt and self.setup.settings.attempt_is_missed:
            raise Refusal("day_over", "This board's day is over, and there is a new one.")
        seen = move.seen if isinstance(move, Chord) and not board.ended else None
        if seen is not None and play.marks_changed_around(move.cell, seen, besides=line.player):
            play.waste_click()
            raise Refusal(_STALE_CHORD, "A teammate just changed a flag there. Look again.")
        if not self.before_move(line, dealt):
            play.waste_click()
            return {}
        if change := self._move(line):
            self.after_move(line)
        return change

    def replay(self, line: Line) -> Change:
        """Take in an entry from the log."""
        if line.cell is not None and line.outcome in (Entry.NOOP, _STALE_CHORD):
            self.play_of(line.seat_id).waste_click()
        return self._move(line) if line.cell is not None and line.outcome == Entry.APPLIED else {}

    def _move(self, line: Line) -> Change:
        assert line.cell is not None
        return self.play_of(line.seat_id).move(line.kind, line.cell, line.player, line.at)


def bad_cell(grid: Grid) -> Refusal:
    return Refusal("bad_cell", f"This board's cells are 0 to {grid.area - 1}.")


def too_many_moves() -> Refusal:
    return Refusal("too_many_moves", "You have made too many moves in this game. Start a new one.")

"""A room's current round: its mode, its rows in the database, and the bounds on its log."""

from collections import Counter

from game.clock import RoundClock
from game.models import Round
from game.modes.mode import APPLIED, Entry, Message
from game.protocol.events import Diff
from game.rounds.match import points_in
from game.rounds.saving import save_end, save_start, unplayed_mode

# These bound the time that loading a room takes. The largest board needs far fewer entries.
# They hold for each seat, so that nobody can use up the others' moves.
MAX_ENTRIES = 50_000
# In a log this long, only seats that have sent little go on: 50 of those fit into the rest.
LONG_LOG, FEW_ENTRIES, FULL_LOG = 100_000, 2000, 200_000


class LiveRound:
    def __init__(self, row: Round) -> None:
        self.row = row
        self.mode = unplayed_mode(row)
        self.started = False
        self.clock = RoundClock()
        self._scheduled = self.mode.phase == "countdown"
        self.replays: dict[int | None, str] = {}
        self.points = self._read_points()
        self._entries = 0
        self._entries_by: Counter[int | None] = Counter()
        self.last_cell_of: dict[int | None, int] = {}

    @property
    def is_full(self) -> bool:
        return self._entries >= FULL_LOG

    def time_at(self, steady: int) -> int:
        self._follow_wall_clock()
        return self.clock.read(steady)

    def _follow_wall_clock(self) -> None:
        """For as long as nothing is being timed."""
        if not (self.started or self._scheduled):
            self.clock.reset()

    def next_request_id(self, seat_id: int | None) -> str:
        """It follows from the log, so of the processes that act for one seat, one succeeds."""
        return f"{self.mode.number}.{self._entries_by[seat_id]}"

    def has_room_for(self, seat_id: int | None) -> bool:
        allowed = MAX_ENTRIES if self._entries < LONG_LOG else FEW_ENTRIES
        return self._entries_by[seat_id] < allowed and not self.is_full

    def apply(self, entry: Entry, is_new: bool) -> list[Message]:
        """What an entry that `is_new` begins or ends is stored. For any other, that was done."""
        mode, was_over = self.mode, self.mode.over
        messages = mode.apply(entry)
        self._entries += 1
        self._entries_by[entry.seat_id] += 1
        if entry.cell is not None and entry.outcome == APPLIED:
            self.last_cell_of[entry.seat_id] = entry.cell
        self._follow_wall_clock()
        self.clock.has_seen(entry.at)
        if not self.started and any(it.started_at is not None for it in mode.plays.values()):
            self.started = True
            if is_new:
                save_start(self.row, mode)
        if mode.over and not was_over:
            if is_new:
                # Another process may have seated a computer player.
                self.row.refresh_from_db(fields=["with_computer"])
                save_end(self.row, mode, entry.at, self.clock.jumped)
            self._read_results(messages)
        return messages

    def _read_results(self, last_messages: list[Message]) -> None:
        games = self.row.games.values_list("seat", "replay")
        self.replays = {owner: token for owner, token in games if token}
        self.points = self._read_points()
        for message in last_messages:
            if isinstance(message.event, Diff) and message.to == "all":
                message.event.replay = self.replays[None]

    def _read_points(self) -> dict[str, int]:
        return points_in(self.row) if self.mode.competitive else {}

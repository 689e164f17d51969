"""A board in play: its clock, and who did what. The same moves always rebuild the same play."""

from collections import Counter, defaultdict

from game.engine.board import CLOSED, FLAG, HIT, Board, Change, Status
from game.engine.grid import Cell
from game.engine.moves import MOVES

Player = str
# Whose an opening is that was made for everyone.
NOBODY: Player = ""
# The kind of click that each move counts as, whatever it was made with.
CLICK_KINDS = {"open": "left", "flag": "right", "unflag": "right", "chord": "chord"}


class Play:
    def __init__(self, board: Board) -> None:
        self.board = board
        # How many moves have changed the board.
        self.seq = 0
        self.started_at: int | None = None
        self.ended_at: int | None = None
        self.clicks = 0
        self.clicks_by_kind: Counter[str] = Counter()
        # Of those, the ones that changed nothing.
        self.wasted_clicks = 0
        self.flags_set = 0
        self.assisted = False
        self.cleared_by: Counter[Player] = Counter()
        # Who set each flag that stands, and who opened each mine.
        self.marked_by: dict[Cell, Player] = {}
        self.last_hit_by: Player | None = None
        self._marks_changed: defaultdict[Cell, dict[Player, int]] = defaultdict(dict)
        self._pressed_in_vain: set[Player] = set()

    def needs_layout(self, move: str, cell: Cell) -> bool:
        return self.board.layout is None and move == "open" and self.board.symbols[cell] == CLOSED

    def move(self, move: str, cell: Cell, player: Player, at: int) -> Change:
        """Make a move at a time in milliseconds."""
        if self.board.ended:
            return {}
        if not (change := MOVES[move](self.board, cell)):
            self.waste_click(move, cell, player)
            return change
        self._count(move, player)
        self.flags_set += move == "flag"
        return self.apply(change, player, at)

    def apply(self, change: Change, player: Player, at: int) -> Change:
        """Make a change, by whatever rules it was worked out."""
        if not change:
            return change
        self.board.apply(change)
        self.seq += 1
        if player != NOBODY:
            self._credit(change, player)
        if HIT in change.values():
            self.last_hit_by = player
        if self.started_at is None and self.board.status != Status.READY:
            self.started_at = at
        if self.board.ended:
            self.ended_at = at
        return change

    def waste_click(
        self, move: str = "open", cell: Cell | None = None, player: Player = NOBODY
    ) -> None:
        if self.board.ended:
            return
        self._count(move, player)
        self.wasted_clicks += 1
        is_open = cell is not None and self.board.symbols[cell] not in (CLOSED, FLAG)
        if is_open and CLICK_KINDS[move] == "right":
            self._pressed_in_vain.add(player)

    def pressed_in_vain(self, player: Player) -> bool:
        """Whether a player's last click was a right click on an open cell."""
        return player in self._pressed_in_vain and not self.board.ended

    def take_back_press(self, player: Player) -> None:
        """Such a press is no click if it only began a chord.

        A page sends it all the same when it has not heard yet that the cell is open.
        """
        if self.pressed_in_vain(player):
            self._pressed_in_vain.remove(player)
            self.clicks -= 1
            self.clicks_by_kind["right"] -= 1
            self.wasted_clicks -= 1

    def stop(self, at: int, status: Status = Status.LOST) -> None:
        if not self.board.ended:
            self.board.stop(status)
            self.ended_at = at

    def marks_changed_around(self, cell: Cell, since: int, besides: Player) -> bool:
        """Whether another player changed what a chord on this cell counts, after `since`."""
        return any(
            seq > since and player != besides
            for other in self.board.grid.neighbours(cell)
            for player, seq in self._marks_changed.get(other, {}).items()
        )

    def elapsed_ms(self, now: int) -> int:
        if self.started_at is None:
            return 0
        return max(0, (now if self.ended_at is None else self.ended_at) - self.started_at)

    def _count(self, move: str, player: Player) -> None:
        self.clicks += 1
        self.clicks_by_kind[CLICK_KINDS[move]] += 1
        self._pressed_in_vain.discard(player)

    def _credit(self, change: Change, player: Player) -> None:
        for cell, symbol in change.items():
            if symbol.isdigit():
                self.cleared_by[player] += 1
                continue
            self._marks_changed[cell][player] = self.seq
            if symbol in (FLAG, HIT):
                self.marked_by[cell] = player
            else:
                del self.marked_by[cell]

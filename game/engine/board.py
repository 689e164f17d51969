"""The state of one board."""

from enum import StrEnum

from game.engine.grid import Cell, Grid
from game.engine.layout import Layout

CLOSED = "#"
FLAG = "F"
HIT = "X"

# The cells that a move changes and their new symbols, in the order that they were reached.
Change = dict[Cell, str]


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Board:
    def __init__(
        self,
        grid: Grid,
        mines: int,
        lives: int = 1,
        layout: Layout | None = None,
        mines_cost_lives: bool = True,
    ) -> None:
        self.grid = grid
        self.mines = mines
        self.lives = lives
        self.mines_cost_lives = mines_cost_lives
        # Absent until the first open, unless the board was supplied.
        self.layout = layout
        self.symbols = [CLOSED] * grid.area
        self.cleared = 0
        self.hits = 0
        self.status = Status.READY
        self.ended = False

    @property
    def lives_left(self) -> int:
        return max(0, self.lives - self.hits * self.mines_cost_lives)

    def stop(self, status: Status = Status.LOST) -> None:
        """A round can end before the board does."""
        self.status, self.ended = status, True

    def apply(self, change: Change) -> None:
        for cell, symbol in change.items():
            self.symbols[cell] = symbol
            if symbol == HIT:
                self.hits += 1
            elif symbol.isdigit():
                self.cleared += 1
        self._update_status()

    def _update_status(self) -> None:
        if not self.lives_left:
            self.status, self.ended = Status.LOST, True
        elif self.cleared == self.grid.area - self.mines:
            self.status, self.ended = Status.WON, True
        elif self.cleared or self.hits:
            self.status = Status.PLAYING

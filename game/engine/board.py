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
        self, grid: Grid, mines: int, lives: int = 1, layout: Layout | None = None
    ) -> None:
        self.grid = grid
        self.mines = mines
        self.lives = lives
        # Absent until the first open, unless the board was supplied.
        self.layout = layout
        self.symbols = [CLOSED] * grid.area
        self.cleared = 0
        self.hits = 0
        self.status = Status.READY
        self.ended = False

    def stop(self) -> None:
        """A race can end before the board does."""
        self.status, self.ended = Status.LOST, True

    def apply(self, change: Change) -> None:
        for cell, symbol in change.items():
            self.symbols[cell] = symbol
            if symbol == HIT:
                self.hits += 1
            elif symbol.isdigit():
                self.cleared += 1
        if self.hits >= self.lives:
            self.status, self.ended = Status.LOST, True
        elif self.cleared == self.grid.area - self.mines:
            self.status, self.ended = Status.WON, True
        elif self.cleared or self.hits:
            self.status = Status.PLAYING

"""What single numbers prove, worked out for the whole board at once.

A computer player remembers nothing, so it reads the board anew for each move. With one bit a cell,
that is a few hundred operations on integers, whatever the board's size.
"""

from collections.abc import Sequence

from game.engine.board import CLOSED, FLAG, HIT
from game.engine.grid import Cell, Grid
from game.solver.bits import BitGrid, Bits
from game.solver.position import Clue

_DIGITS = "012345678"
_SYMBOLS = _DIGITS + CLOSED + FLAG + HIT + " "
_ONLY = {
    symbol: str.maketrans(_SYMBOLS, "".join("01"[it == symbol] for it in _SYMBOLS))
    for symbol in _SYMBOLS
}


class Numbers:
    """A flag is taken for a closed cell, and an `X` for a mine."""

    def __init__(self, rows: Sequence[str], total: int) -> None:
        self._grid = Grid(len(rows[0]), len(rows))
        self._bits = BitGrid(self._grid)
        self._symbols, self._total = "".join(rows), total
        # Reversed, since the first cell is the lowest bit.
        text = (" " * (self._bits.stride - self._grid.width)).join(rows)[::-1]

        def showing(symbol: str) -> Bits:
            return int(text.translate(_ONLY[symbol]), 2) if symbol in text else 0

        self._showing = [showing(digit) for digit in _DIGITS]
        self._closed = self._undecided = showing(CLOSED) | showing(FLAG)
        self._mines = showing(HIT)

    @property
    def mines_left(self) -> int:
        """How many the undecided cells hold."""
        return self._total - self._mines.bit_count()

    def safe(self) -> list[Cell]:
        return self._bits.unpack(self._closed & ~self._undecided & ~self._mines)

    def mines(self) -> list[Cell]:
        return self._bits.unpack(self._closed & self._mines)

    def undecided(self) -> list[Cell]:
        return self._bits.unpack(self._undecided)

    def apply_rules(self) -> bool:
        """Find mines, and then safe cells. False if there was neither."""
        before = self._undecided
        self._mines |= self._around_numbers_equal_to(self._mines | self._undecided)
        self._undecided &= ~self._mines
        self._undecided &= ~self._around_numbers_equal_to(self._mines)
        return self._undecided != before

    def apply_total(self) -> None:
        if self.mines_left == self._undecided.bit_count():
            self._mines |= self._undecided
        if not self.mines_left:
            self._undecided = 0

    def clues(self) -> list[Clue]:
        """What the numbers still say about the undecided cells."""
        undecided, mines = frozenset(self.undecided()), set(self._bits.unpack(self._mines))
        clues = []
        for cell in self._bits.unpack(sum(self._showing) & self._bits.around(self._undecided)):
            around = self._grid.neighbours(cell)
            lacking = int(self._symbols[cell]) - len(mines.intersection(around))
            clues.append(Clue(undecided.intersection(around), lacking))
        return clues

    def _around_numbers_equal_to(self, cells: Bits) -> Bits:
        """The undecided neighbours of each number that touches just so many of these cells."""
        stride = self._bits.stride
        # For each count, the cells that touch so many.
        touching = [self._bits.everything]
        for step in (1, stride - 1, stride, stride + 1):
            for moved in (cells << step, cells >> step):
                pairs = zip([*touching, 0], [0, *touching], strict=True)
                touching = [same & ~moved | fewer & moved for same, fewer in pairs]
        numbers = sum(shown & count for shown, count in zip(self._showing, touching, strict=True))
        return self._bits.around(numbers) & self._undecided

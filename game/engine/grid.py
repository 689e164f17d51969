"""The geometry of a board."""

from collections.abc import Sequence
from dataclasses import dataclass

# y * width + x, from the top left.
Cell = int


@dataclass(frozen=True, slots=True)
class Grid:
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def middle(self) -> Cell:
        return self.height // 2 * self.width + self.width // 2

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that touch this one, in reading order."""
        width = self.width
        y, x = divmod(cell, width)
        if 0 < x < width - 1 and 0 < y < self.height - 1:
            up, down = cell - width, cell + width
            return [up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1]
        columns = range(max(x - 1, 0), min(x + 2, width))
        return [
            other
            for row in range(max(y - 1, 0), min(y + 2, self.height))
            for column in columns
            if (other := row * width + column) != cell
        ]

    def rows(self, symbols: Sequence[str]) -> list[str]:
        """Cut one symbol a cell into one string a row."""
        text = "".join(symbols)
        return [text[start : start + self.width] for start in range(0, self.area, self.width)]

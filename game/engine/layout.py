"""Where the mines are."""

import random
from collections.abc import Iterable, Sequence

from game.engine.grid import Cell, Grid

MINE = "*"
SAFE = "."


class Layout:
    def __init__(self, grid: Grid, mines: Iterable[Cell]) -> None:
        self.grid = grid
        self.mines = frozenset(mines)
        counts = [0] * grid.area
        for mine in self.mines:
            for cell in grid.neighbours(mine):
                counts[cell] += 1
        # One symbol a cell: a mine, or the number that the cell shows.
        self.solution = "".join(
            MINE if cell in self.mines else str(count) for cell, count in enumerate(counts)
        )

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Layout":
        mines = (cell for cell, symbol in enumerate("".join(rows)) if symbol == MINE)
        return cls(Grid(len(rows[0]), len(rows)), mines)

    def rows(self) -> list[str]:
        return self.grid.rows([MINE if symbol == MINE else SAFE for symbol in self.solution])


def random_layout(
    grid: Grid, mines: int, start: Cell, source: random.Random | None = None
) -> Layout:
    """Spread mines uniformly over all cells but `start` and its neighbours."""
    spared = {start, *grid.neighbours(start)}
    candidates = [cell for cell in range(grid.area) if cell not in spared]
    return Layout(grid, (source or random.SystemRandom()).sample(candidates, mines))

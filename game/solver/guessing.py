"""The cell to open next: a safe one if there is any, or else the best guess."""

from collections.abc import Sequence

from game.engine.grid import Cell
from game.solver.budget import Bound, Budget
from game.solver.hints import best_cell
from game.solver.position import Position
from game.solver.probabilities import COUNTING_BOUND, closed_chances


def best_move(
    rows: Sequence[str], mines: int, *, near: Cell | None = None, bound: Bound = COUNTING_BOUND
) -> Cell | None:
    """None if every closed cell is a mine. Of equally good cells, the one closest to `near`."""
    position = Position(rows, mines)
    chances, _ = closed_chances(position, Budget(bound))
    if position.closed_mines == len(position.closed):
        return None
    return best_cell(position, chances, near)

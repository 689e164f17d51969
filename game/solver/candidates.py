"""The few cells that are worth a closer look as a guess."""

from typing import NamedTuple

from game.engine.grid import Cell
from game.solver.unknowns import Unknowns

_STEPS_TO_RANK_A_CELL = 6


class Breadth(NamedTuple):
    # The least safety, relative to the safest cell that can tell something.
    safety: float
    # The most cells that touch a number, and that touch none.
    frontier: int
    interior: int


def candidates(unknowns: Unknowns, shares: dict[Cell, float], breadth: Breadth) -> list[list[Cell]]:
    """Lists of cells that are alike, the safest first.

    `shares` are the parts of the cells' risks that cannot be avoided, and so do not count.
    """
    unknowns.budget.spend(len(unknowns.cells))
    around = unknowns.around
    safety = {cell: 1 - risk + shares.get(cell, 0) for cell, risk in unknowns.chances.items()}
    enough = 0.0
    frontier = []
    interior: dict[tuple[int, int, Cell], list[Cell]] = {}
    for cell in sorted(sorted(safety), key=safety.__getitem__, reverse=True):
        if safety[cell] < enough:
            break
        unknowns.budget.spend(_STEPS_TO_RANK_A_CELL)
        # A cell with no unknown neighbour can show only one number, and so tells nothing.
        if not around(cell):
            continue
        enough = enough or breadth.safety * safety[cell]
        if cell in unknowns.frontier or cell in shares:
            frontier.append(cell)
        else:
            # Far from all numbers, cells differ only in how many neighbours they have.
            new, total = unknowns.new_neighbours(cell), len(around(cell))
            interior.setdefault((new, total, -1 if new == total else cell), []).append(cell)
    frontier.sort(key=lambda cell: (-safety[cell], len(around(cell))))
    chosen = [[cell] for cell in frontier[: breadth.frontier]]
    chosen += [interior[key] for key in sorted(interior)[: breadth.interior]]
    return sorted(chosen, key=lambda alike: -safety[alike[0]])

"""List the layouts that fit some clues, where they are few enough to look at one by one."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb

from game.engine.grid import Cell
from game.solver.budget import Budget
from game.solver.position import Clue


def list_layouts(cells: Sequence[Cell], clues: Iterable[Clue], budget: Budget) -> list[int]:
    """In each layout, bit i says whether `cells[i]` is a mine. Every cell must be in a clue."""
    bit = {cell: 1 << index for index, cell in enumerate(cells)}
    waiting = [(sum(bit[cell] for cell in clue.cells), clue.mines) for clue in clues]
    layouts, filled = [0], 0
    while waiting:
        # The clue that leaves the least choice comes next, so that dead ends show early.
        waiting.sort(key=lambda clue: (clue[0] & ~filled).bit_count())
        mask, mines = waiting.pop(0)
        fresh = [it for it in bit.values() if it & mask & ~filled]
        budget.spend(len(waiting) + len(cells))
        filled |= mask
        extended = []
        for layout in layouts:
            if (lacking := mines - (layout & mask).bit_count()) >= 0:
                budget.spend(2 + comb(len(fresh), lacking))
                extended += [layout + sum(chosen) for chosen in combinations(fresh, lacking)]
        layouts = extended
    return layouts

"""Seeded positions to question the solver about."""

import random

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.solver.budget import Bound

NO_STEPS = Bound(steps=0, cpu_seconds=60)
NO_TIME = Bound(steps=10**9, cpu_seconds=0)


def small_positions(count, seed):
    """Layouts, each with a view of it that has few enough closed cells to try every layout."""
    source = random.Random(seed)
    for _ in range(count):
        grid = Grid(*source.choice([(4, 4), (5, 3), (3, 5), (7, 2), (5, 4), (12, 1)]))
        layout = Layout(grid, source.sample(range(grid.area), source.randint(2, 6)))
        safe = [cell for cell in range(grid.area) if cell not in layout.mines]
        closed = layout.mines | set(source.sample(safe, source.randint(2, 6)))
        symbols = list(layout.solution)
        for cell in closed:
            symbols[cell] = source.choice("######FX" if cell in layout.mines else "#######F")
        yield layout, grid.rows(symbols)


def harder_positions(count, seed):
    """With no 0 on show, so that proofs take more than one number."""
    source = random.Random(seed)
    for _ in range(count):
        grid = Grid(*source.choice([(4, 4), (5, 3), (6, 3)]))
        layout = Layout(grid, source.sample(range(grid.area), source.randint(3, 5)))
        numbers = [cell for cell, symbol in enumerate(layout.solution) if symbol not in "*0"]
        shown = source.sample(numbers, min(len(numbers), grid.area - 12))
        yield (
            layout,
            grid.rows([it if cell in shown else "#" for cell, it in enumerate(layout.solution)]),
        )


def lattice(side):
    """Too tangled to count, and with no easy cell: a 3 on every other cell of every other row."""
    rows = ["#3" * side + "#" if y % 2 else "#" * (2 * side + 1) for y in range(2 * side + 1)]
    # It fits a mine left and right of each 3, and on one of its corners.
    return rows, side * (side + 1) + (side // 2 + 1) ** 2

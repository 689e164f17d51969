"""Answers that owe nothing to the solver: another program's, and those of trying every layout."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations

import ms_toollib

from game.engine.grid import Grid


def toollib_board(layout):
    rows = layout.grid.rows(layout.solution)
    return [[-1 if symbol == "*" else int(symbol) for symbol in row] for row in rows]


def clears_by_logic(layout, start):
    return ms_toollib.is_solvable(toollib_board(layout), *divmod(start, layout.grid.width))


def closed_cells(rows):
    return [cell for cell, symbol in enumerate("".join(rows)) if symbol in "#F"]


def fitting_layouts(rows, mines=None, numbers=None):
    """The closed mines of each layout that fits the total, if given, and these numbers or all.

    Without a total, only the cells that the numbers touch are filled.
    """
    grid, symbols = Grid(len(rows[0]), len(rows)), "".join(rows)
    if numbers is None:
        numbers = [cell for cell, symbol in enumerate(symbols) if symbol.isdigit()]
    hit = {cell for cell, symbol in enumerate(symbols) if symbol == "X"}
    around = {number: set(grid.neighbours(number)) for number in numbers}
    needs = [(cells, int(symbols[it]) - len(cells & hit)) for it, cells in around.items()]
    cells = closed_cells(rows)
    if mines is None:
        cells = [cell for cell in cells if any(cell in touched for touched in around.values())]
    sizes = range(len(cells) + 1) if mines is None else [mines - len(hit)]
    return [
        set(chosen)
        for size in sizes
        if size >= 0
        for chosen in combinations(cells, size)
        if all(len(touched.intersection(chosen)) == need for touched, need in needs)
    ]


def true_chances(rows, mines):
    layouts = fitting_layouts(rows, mines)
    return {
        cell: Fraction(sum(cell in layout for layout in layouts), len(layouts))
        for cell in closed_cells(rows)
    }


def true_wins(rows, mines):
    """For each closed cell, how many layouts the best play wins if it opens that cell first."""
    grid, cells = Grid(len(rows[0]), len(rows)), closed_cells(rows)

    def split(layouts, cell):
        by_number = defaultdict(set)
        for layout in layouts:
            if cell not in layout:
                by_number[len(layout.intersection(grid.neighbours(cell)))].add(layout)
        return [frozenset(part) for part in by_number.values()]

    @cache
    def wins(layouts):
        if len(layouts) == 1:
            return 1
        splits = (split(layouts, cell) for cell in cells)
        return max(sum(map(wins, parts)) for parts in splits if parts != [layouts])

    layouts = frozenset(map(frozenset, fitting_layouts(rows, mines)))
    return {cell: sum(map(wins, split(layouts, cell))) for cell in cells}

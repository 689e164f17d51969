"""A duel's guess, weighed by what it wins and by what it shows to the next player."""

from collections.abc import Container, Iterator
from contextlib import suppress
from math import prod

from game.bots.reasoning import Unknown
from game.engine.grid import Cell, Grid
from game.solver.budget import Budget, OutOfBudget
from game.solver.counting import count_layouts, exact_chances
from game.solver.position import Clue
from game.solver.settling import settle

_LIKELIEST, _QUIETEST = 5, 3
# In mines. Having the turn is worth the certain mines, and this much for the best chance after them.
_TURN, _TURN_BY_CHANCE = -0.3, 1.5
# What a cascade gives away for each cell that it is sure to open.
_CASCADE_A_CELL = 0.7
_STEPS_A_CLUE, _CELLS_A_STEP = 30, 2


def best_hunt(
    grid: Grid,
    unknown: Unknown,
    chances: dict[Cell, float],
    claimed: Container[Cell],
    cells: list[Cell],
    budget: Budget,
) -> Cell:
    """The best of `cells`, none of which is a certain mine. Of equals, the earliest."""
    values: dict[Cell, float] = {}
    candidates = _candidates(grid, unknown, chances, claimed, cells)
    with suppress(OutOfBudget):
        layouts = count_layouts(unknown.clues, len(unknown.cells), unknown.mines, budget)
        for cell in candidates:
            outcomes = _outcomes(grid, unknown, claimed, cell, budget)
            values[cell] = sum(ways / layouts * value for ways, value in outcomes)
    return max(values, key=values.__getitem__, default=candidates[0])


def _candidates(
    grid: Grid,
    unknown: Unknown,
    chances: dict[Cell, float],
    claimed: Container[Cell],
    cells: list[Cell],
) -> list[Cell]:
    """The likeliest mines, and then the cells that would show the least."""
    clued = {cell for clue in unknown.clues for cell in clue.cells}

    def likely(cell: Cell) -> float:
        around = unknown.cells.intersection(grid.neighbours(cell))
        if any(it in claimed for it in grid.neighbours(cell)):
            return chances[cell]
        # A lone cell beside a number is a gift more often than one of many.
        return chances[cell] - 2 * prod(1 - chances[it] for it in around) * len(around - clued) / 8

    ranked = sorted(cells, key=likely, reverse=True)

    def shown(cell: Cell) -> int:
        return len(unknown.cells.intersection(grid.neighbours(cell)))

    safe = sorted((it for it in ranked if not chances[it]), key=shown)
    inner = [it for it in ranked if it in unknown.cells and it not in clued]
    return list(dict.fromkeys(ranked[:_LIKELIEST] + safe[: _QUIETEST - 1] + inner[:1]))


def _outcomes(
    grid: Grid, unknown: Unknown, claimed: Container[Cell], cell: Cell, budget: Budget
) -> Iterator[tuple[int, float]]:
    """For a mine and for each number: in how many layouts it comes up, and what it is worth."""
    neighbours = grid.neighbours(cell)
    around = unknown.cells.intersection(neighbours)
    itself = frozenset([cell]) & unknown.cells
    if itself:
        ways, turn = _turn_after(unknown, [Clue(itself, 1)], budget)
        # The cell itself is among the certain mines.
        yield ways, turn
    beside_a_mine = any(it in claimed for it in neighbours)
    for mines in range(len(around) + 1):
        ways, turn = _turn_after(unknown, [Clue(itself, 0), Clue(around, mines)], budget)
        cascade = 0 if mines or beside_a_mine else _CASCADE_A_CELL * len(around)
        yield ways, -turn - cascade


def _turn_after(unknown: Unknown, news: list[Clue], budget: Budget) -> tuple[int, float]:
    clues = unknown.clues + news
    if not (ways := count_layouts(clues, len(unknown.cells), unknown.mines, budget)):
        return 0, 0
    budget.spend(_STEPS_A_CLUE * len(clues) + len(unknown.cells) // _CELLS_A_STEP)
    chances = exact_chances(settle(clues), unknown.cells, unknown.mines, budget).values()
    certain = sum(chance == 1 for chance in chances)
    best = max((chance for chance in chances if chance < 1), default=0)
    return ways, certain + (_TURN + _TURN_BY_CHANCE * best if best else 0)

"""A duel's guess, weighed by what it wins and by what it shows to the next player.

For a few cells it tries each thing that the cell could hold. A mine is a point and keeps the turn.
A number hands over the turn, with the mines that it proves.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from math import prod
from typing import NamedTuple

from game.bots.reasoning import Unknown
from game.engine.grid import Cell, Grid
from game.solver.budget import Budget, OutOfBudget
from game.solver.counting import count_layouts, exact_chances
from game.solver.position import Clue
from game.solver.settling import settle

# How many it tries of the cells that look best, and of the safe ones, which only pass the turn.
_PROMISING, _SAFE = 5, 2
# In mines: a turn is worth those that are certain, and more the better its next guess is.
_TURN, _TURN_BY_CHANCE = -0.3, 1.5
# The mines that a cascade gives away, for each cell that it is sure to open.
_CASCADE_A_CELL = 0.7
# The work that the solver leaves out of its own count.
_STEPS_A_CLUE, _CELLS_A_STEP = 30, 2


class _Option(NamedTuple):
    cell: Cell
    chance: float
    # Its neighbours that may or may not be mines.
    around: frozenset[Cell]
    # What it gives away if none of those is one.
    cascade: float


def best_hunt(
    grid: Grid,
    unknown: Unknown,
    chances: dict[Cell, float],
    claimed: Collection[Cell],
    cells: Sequence[Cell],
    budget: Budget,
) -> Cell:
    """The best of `cells`, when no mine is certain. Of equals, the earliest."""

    def option(cell: Cell) -> _Option:
        neighbours = grid.neighbours(cell)
        around = unknown.cells.intersection(neighbours)
        can_be_zero = not any(it in claimed for it in neighbours)
        return _Option(cell, chances[cell], around, can_be_zero * _CASCADE_A_CELL * len(around))

    def promise(option: _Option) -> float:
        no_mine_around = prod(1 - chances[it] for it in option.around)
        return option.chance - (1 - option.chance) * no_mine_around * option.cascade / 2

    options = sorted(map(option, cells), key=promise, reverse=True)
    values: dict[Cell, float] = {}
    with suppress(OutOfBudget):
        for tried in _shortlist(options, unknown):
            outcomes = list(_outcomes(tried, unknown, budget))
            layouts = sum(ways for ways, _ in outcomes)
            values[tried.cell] = sum(ways / layouts * value for ways, value in outcomes)
    return max(values, key=values.__getitem__, default=options[0].cell)


def _shortlist(options: list[_Option], unknown: Unknown) -> list[_Option]:
    """One cell far from all numbers stands for the rest, since a lone number proves little."""
    clued = {cell for clue in unknown.clues for cell in clue.cells}
    safe = sorted((it for it in options if not it.chance), key=lambda it: len(it.around))
    near = [it for it in options if it.cell in clued]
    far = [it for it in options if it.chance and it.cell not in clued]
    return near[:1] + far[:1] + safe[:_SAFE] + near[1:_PROMISING]


def _outcomes(option: _Option, unknown: Unknown, budget: Budget) -> Iterator[tuple[int, float]]:
    """For a mine and for each number: in how many layouts it comes up, and what it is worth."""
    itself = unknown.cells & {option.cell}
    if option.chance:
        # The cell itself is then among the certain mines.
        yield _turn_after(unknown, [Clue(itself, 1)], budget)
    for mines in range(len(option.around) + 1):
        ways, turn = _turn_after(unknown, [Clue(itself, 0), Clue(option.around, mines)], budget)
        yield ways, -turn - (0 if mines else option.cascade)


def _turn_after(unknown: Unknown, news: list[Clue], budget: Budget) -> tuple[int, float]:
    clues = unknown.clues + news
    if not (ways := count_layouts(clues, len(unknown.cells), unknown.mines, budget)):
        return 0, 0
    budget.spend(_STEPS_A_CLUE * len(clues) + len(unknown.cells) // _CELLS_A_STEP)
    chances = exact_chances(settle(clues), unknown.cells, unknown.mines, budget).values()
    certain = sum(chance == 1 for chance in chances)
    best = max((chance for chance in chances if chance < 1), default=0)
    return ways, certain + (_TURN + _TURN_BY_CHANCE * best if best else 0)

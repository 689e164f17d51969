"""A duel's guess, weighed by what it wins and by what it shows to the next player.

For a few cells it tries each thing that the cell could hold. A mine is a point and keeps the turn.
A number hands over the turn, with the mines that it proves.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import islice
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
_TURN, _TURN_BY_CHANCE = -0.1, 0.9
# The mines that a cascade gives away, for each cell that it is sure to open.
_CASCADE_A_CELL = 1.0
# So many cells stand in for all that touch no number. With no more left, it counts the whole board.
_STAND_INS = 40
# Settling, which the solver leaves out of its own count.
_STEPS_A_CLUE = 30


class _Option(NamedTuple):
    cell: Cell
    chance: float
    # Its neighbours that may or may not be mines.
    around: frozenset[Cell]
    # What it gives away if none of those is one.
    cascade: float


class Giveaway:
    """For a position with exact chances, in which no mine is certain."""

    def __init__(
        self, grid: Grid, unknown: Unknown, chances: dict[Cell, float], claimed: Collection[Cell]
    ) -> None:
        self._grid, self._unknown, self._chances, self._claimed = grid, unknown, chances, claimed
        self._clues_of: dict[Cell, list[Clue]] = defaultdict(list)
        for clue in unknown.clues:
            for cell in clue.cells:
                self._clues_of[cell].append(clue)

    def best(self, cells: Iterable[Cell], budget: Budget) -> Cell:
        """Of equals, the earliest."""
        options = sorted(map(self._option, cells), key=self._promise, reverse=True)
        values: dict[Cell, float] = {}
        with suppress(OutOfBudget):
            for option in self._shortlist(options):
                values[option.cell] = self._value(option, budget)
        return max(values, key=values.__getitem__, default=options[0].cell)

    def _option(self, cell: Cell) -> _Option:
        neighbours = self._grid.neighbours(cell)
        around = self._unknown.cells.intersection(neighbours)
        can_be_zero = not any(it in self._claimed for it in neighbours)
        cascade = can_be_zero * _CASCADE_A_CELL * len(around)
        return _Option(cell, self._chances[cell], around, cascade)

    def _promise(self, option: _Option) -> float:
        no_mine_around = prod(1 - self._chances[it] for it in option.around)
        return option.chance - (1 - option.chance) * no_mine_around * option.cascade / 2

    def _shortlist(self, options: list[_Option]) -> list[_Option]:
        """One cell that touches no number stands for the rest, as a lone number proves little."""
        safe = sorted((it for it in options if not it.chance), key=lambda it: len(it.around))
        near = [it for it in options if it.cell in self._clues_of]
        far = [it for it in options if it.chance and it.cell not in self._clues_of]
        return near[:1] + far[:1] + safe[:_SAFE] + near[1:_PROMISING]

    def _value(self, option: _Option, budget: Budget) -> float:
        itself = self._unknown.cells & {option.cell}
        part = self._part_around(option.around | itself)
        elsewhere = (self._chances[it] for it in self._clues_of if it not in part.cells)
        best_elsewhere = max(elsewhere, default=0)
        # The cell itself is then among the certain mines.
        won = _turn_after(part, [Clue(itself, 1)], best_elsewhere, budget)[1] if itself else 0
        turns = []
        for mines in range(len(option.around) + 1):
            news = [Clue(itself, 0), Clue(option.around, mines)]
            ways, turn = _turn_after(part, news, best_elsewhere, budget)
            turns.append((ways, turn + (0 if mines else option.cascade)))
        # The counts can be too large for a float. They are all 0 if the part's share cannot fit.
        layouts = sum(ways for ways, _ in turns) or 1
        given = sum(ways / layouts * turn for ways, turn in turns)
        return option.chance * won - (1 - option.chance) * given

    def _part_around(self, start: frozenset[Cell]) -> Unknown:
        """What numbers link to these cells, as a small board with its share of the mines."""
        if len(self._unknown.cells) <= _STAND_INS:
            return self._unknown
        reached, cells, clues = list(start), set(start), dict[Clue, None]()
        for cell in reached:
            for clue in self._clues_of.get(cell, ()):
                clues[clue] = None
                reached += clue.cells - cells
                cells |= clue.cells
        free = (it for it in self._unknown.cells if it not in self._clues_of and it not in start)
        cells.update(islice(free, _STAND_INS))
        return Unknown(frozenset(cells), round(sum(self._chances[it] for it in cells)), list(clues))


def _turn_after(
    part: Unknown, news: list[Clue], best_elsewhere: float, budget: Budget
) -> tuple[int, float]:
    """In how many layouts the news is true, and what the turn is worth if so."""
    clues = part.clues + news
    if not (ways := count_layouts(clues, len(part.cells), part.mines, budget)):
        return 0, 0
    budget.spend(_STEPS_A_CLUE * len(clues))
    chances = exact_chances(settle(clues), part.cells, part.mines, budget).values()
    certain = sum(chance == 1 for chance in chances)
    best = max([best_elsewhere, *(chance for chance in chances if chance < 1)])
    return ways, certain + (_TURN + _TURN_BY_CHANCE * best if best else 0)

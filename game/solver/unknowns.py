"""What is left of a position once its certain mines are set aside, for asking "what if"."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from game.engine.grid import Cell, Grid
from game.solver.budget import Budget
from game.solver.counting import count_and_chances, count_layouts
from game.solver.position import Clue, Position
from game.solver.settling import Contradiction, settle

_STEPS_TO_READ_A_CELL = 1
_STEPS_TO_READ_A_CLUE = 80
_CELLS_COPIED_IN_A_STEP = 4


class Unknowns:
    def __init__(
        self,
        grid: Grid,
        clues: Iterable[Clue],
        chances: dict[Cell, float],
        mines: int,
        known_mines: frozenset[Cell],
        budget: Budget,
    ) -> None:
        """`chances` are exact, and are for the closed cells, which hold so many `mines`."""
        budget.spend(_STEPS_TO_READ_A_CELL * len(chances))
        self.grid = grid
        self.budget = budget
        self.chances = {cell: chance for cell, chance in chances.items() if chance < 1}
        self.cells = frozenset(self.chances)
        certain = frozenset(chances.keys() - self.cells)
        self.known_mines = known_mines | certain
        self.mines = mines - len(certain)
        left = (Clue(cells & self.cells, count - len(cells & certain)) for cells, count in clues)
        self.clues = list(dict.fromkeys(clue for clue in left if clue.cells))
        touching = defaultdict(list)
        for index, clue in enumerate(self.clues):
            for cell in clue.cells:
                touching[cell].append(index)
        # The cells that touch a number, each with the indexes of its clues.
        self.frontier = {cell: tuple(indexes) for cell, indexes in touching.items()}
        self._around: dict[Cell, frozenset[Cell]] = {}

    @classmethod
    def of(cls, position: Position, chances: dict[Cell, float], budget: Budget) -> "Unknowns":
        clues, mines = position.clues.values(), position.closed_mines
        return cls(position.grid, clues, chances, mines, position.hits, budget)

    def after(self, cell: Cell, number: int, chances: dict[Cell, float]) -> "Unknowns":
        """Once the cell has shown that so many of its unknown neighbours are mines."""
        clues = [*self.clues, Clue(self.around(cell), number)]
        closed = {other: chance for other, chance in chances.items() if other != cell}
        return Unknowns(self.grid, clues, closed, self.mines, self.known_mines, self.budget)

    @cached_property
    def layouts(self) -> int:
        return self.layouts_if()

    def around(self, cell: Cell) -> frozenset[Cell]:
        """The neighbours that the cell's number would tell about."""
        if cell not in self._around:
            self._around[cell] = self.cells.intersection(self.grid.neighbours(cell))
        return self._around[cell]

    def new_neighbours(self, cell: Cell) -> int:
        """How many of those no number touches yet."""
        return len(self.around(cell).difference(self.frontier))

    def layouts_if(self, *supposed: Clue) -> int:
        self.budget.spend(_STEPS_TO_READ_A_CLUE * len(self.clues))
        return count_layouts([*self.clues, *supposed], len(self.cells), self.mines, self.budget)

    def chances_if(self, *supposed: Clue) -> tuple[int, dict[Cell, float]]:
        """How many layouts also fit these clues, and the chances among them."""
        self.budget.spend(
            _STEPS_TO_READ_A_CLUE * len(self.clues) + len(self.cells) // _CELLS_COPIED_IN_A_STEP
        )
        try:
            settled = settle([*self.clues, *supposed])
            return count_and_chances(settled, self.cells, self.mines, self.budget)
        except Contradiction:
            return 0, {}

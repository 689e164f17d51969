"""What a computer player works out about a position, with no more effort than a move needs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.bots.levels import Logic
from game.bots.numbers import Numbers
from game.engine.grid import Cell
from game.solver.budget import Budget, OutOfBudget
from game.solver.counting import exact_chances
from game.solver.position import Clue
from game.solver.settling import Settled, settle

# Nobody follows a longer chain by eye. The logic of pairs takes up what is left of it.
_LONGEST_CHAIN = 8
# An estimate keeps this far from 0 and 1, which are for what has been proved.
_DOUBT = 0.01


class Proved(NamedTuple):
    """Closed cells, flagged or not."""

    logic: Logic
    safe: list[Cell]
    mines: list[Cell]


class Unknown(NamedTuple):
    """The part of a position that simple logic leaves open."""

    cells: frozenset[Cell]
    mines: int
    clues: list[Clue]


class Reasoning:
    def __init__(self, rows: Sequence[str], mines: int, budget: Budget) -> None:
        self._numbers = Numbers(rows, mines)
        self._budget = budget
        # These are known once `proofs` has run to its end.
        self.unknown = Unknown(frozenset(), 0, [])
        self.chances: dict[Cell, float] = {}
        self.exact = False

    def proofs(self, hardest: Logic) -> Iterator[Proved]:
        """Each holds all that the earlier ones did. Stopping early saves the harder work."""
        numbers = self._numbers
        numbers.apply_rules()
        yield Proved(Logic.ONE_NUMBER, numbers.safe(), numbers.mines())
        for _ in range(_LONGEST_CHAIN if hardest >= Logic.CHAIN else 0):
            if not numbers.apply_rules():
                break
        numbers.apply_total()
        safe, mines = numbers.safe(), numbers.mines()
        yield Proved(Logic.CHAIN, safe, mines)

        clues = numbers.clues()
        settled = settle(clues) if hardest >= Logic.PAIR else Settled({}, clues)
        safe = safe + [cell for cell, is_mine in settled.is_mine.items() if not is_mine]
        mines = mines + [cell for cell, is_mine in settled.is_mine.items() if is_mine]
        if settled.is_mine:
            yield Proved(Logic.PAIR, safe, mines)

        cells = frozenset(numbers.undecided()).difference(settled.is_mine)
        self.unknown = Unknown(cells, numbers.mines_left - settled.mines, settled.clues)
        self.chances = dict.fromkeys(safe, 0.0) | dict.fromkeys(mines, 1.0) | self._weigh(hardest)
        if self.exact:
            safe = [cell for cell, chance in self.chances.items() if chance == 0]
            mines = [cell for cell, chance in self.chances.items() if chance == 1]
            yield Proved(Logic.COUNTING, safe, mines)

    def _weigh(self, hardest: Logic) -> dict[Cell, float]:
        cells, mines, clues = self.unknown
        if hardest >= Logic.COUNTING:
            with suppress(OutOfBudget):
                chances = exact_chances(Settled({}, clues), cells, mines, self._budget)
                self.exact = True
                return chances
        return _at_a_glance(self.unknown)


def _at_a_glance(unknown: Unknown) -> dict[Cell, float]:
    """A cell is as risky as the worst number beside it, and elsewhere as the board's average."""
    beside: dict[Cell, float] = {}
    for cells, mines in unknown.clues:
        for cell in cells:
            beside[cell] = max(beside.get(cell, 0), mines / len(cells))
    average = unknown.mines / max(1, len(unknown.cells))
    return {cell: min(max(beside.get(cell, average), _DOUBT), 1 - _DOUBT) for cell in unknown.cells}

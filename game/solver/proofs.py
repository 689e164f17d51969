"""Proofs that a player can check at a glance: by one number, or by two."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.engine.grid import Cell
from game.solver.position import Position


class Reason(StrEnum):
    """Why a hint names its cell. The proofs come first, from the simplest."""

    ONE_NUMBER = "one_number"
    PINNED_MINES = "pinned_mines"
    PAIR = "pair"
    GROUP = "group"
    MINE_TOTAL = "mine_total"
    FIRST_CLICK = "first_click"
    BEST_GUESS = "best_guess"
    TOO_HARD = "too_hard"


class Proof(NamedTuple):
    reason: Reason
    cell: Cell
    # In a proof by one number or a pair, the first is the only one that touches the cell.
    numbers: tuple[Cell, ...]
    # The closed cells that the proof shows to be mines.
    mines: tuple[Cell, ...]


def simple_proofs(position: Position) -> list[Proof]:
    """All proofs of the simplest kind that there is, if it is no harder than a pair."""
    pins = _Pins(position)
    return (
        list(_by_one_number(position))
        or list(_by_pinned_mines(position, pins))
        or list(_by_pairs(position, pins))
    )


def numbers_by_cell(position: Position) -> dict[Cell, list[Cell]]:
    """For each closed cell, the numbers that touch it."""
    touching = defaultdict(list)
    for number, clue in position.clues.items():
        for cell in clue.cells:
            touching[cell].append(number)
    return touching


class _Pins:
    """The numbers whose closed cells must all be mines."""

    def __init__(self, position: Position) -> None:
        self.clues = position.clues
        self.by_mine = defaultdict(list)
        for number, clue in self.clues.items():
            if clue.mines == len(clue.cells):
                for cell in clue.cells:
                    self.by_mine[cell].append(number)
        self.mines = frozenset(self.by_mine)

    def covering(self, mines: frozenset[Cell]) -> list[Cell]:
        """Few numbers that between them pin down these mines."""
        chosen = []
        while mines:
            numbers = sorted({number for mine in mines for number in self.by_mine[mine]})
            gains = {number: len(self.clues[number].cells & mines) for number in numbers}
            chosen.append(max(gains, key=gains.__getitem__))
            mines -= self.clues[chosen[-1]].cells
        return chosen


def _by_one_number(position: Position) -> Iterator[Proof]:
    for number, clue in position.clues.items():
        if not clue.mines:
            for cell in clue.cells:
                yield Proof(Reason.ONE_NUMBER, cell, (number,), ())


def _by_pinned_mines(position: Position, pins: _Pins) -> Iterator[Proof]:
    for number, clue in position.clues.items():
        mines = clue.cells & pins.mines
        if len(mines) == clue.mines < len(clue.cells):
            numbers = (number, *pins.covering(mines))
            for cell in clue.cells - mines:
                yield Proof(Reason.PINNED_MINES, cell, numbers, tuple(sorted(mines)))


def _by_pairs(position: Position, pins: _Pins) -> Iterator[Proof]:
    """A partner with too little room of its own puts a number's last mines in shared cells."""
    touching = numbers_by_cell(position)
    for number, clue in position.clues.items():
        for partner in {other for cell in clue.cells for other in touching[cell]} - {number}:
            theirs = position.clues[partner]
            own, their_own = clue.cells - theirs.cells, theirs.cells - clue.cells
            shared_mines = theirs.mines - len(their_own)
            pinned = own & pins.mines
            if shared_mines > 0 and shared_mines + len(pinned) == clue.mines and own != pinned:
                numbers = (number, partner, *pins.covering(pinned))
                for cell in own - pinned:
                    yield Proof(Reason.PAIR, cell, numbers, tuple(sorted(pinned | their_own)))

"""Decide the cells that need no counting, by single clues and pairs, until no more follow."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.grid import Cell
from game.solver.position import Clue


class Contradiction(Exception):
    """No layout fits the clues."""


class Settled(NamedTuple):
    is_mine: dict[Cell, bool]
    # What the clues still say about the other cells.
    clues: list[Clue]

    @property
    def mines(self) -> int:
        return sum(self.is_mine.values())


def settle(given: Iterable[Clue]) -> Settled:
    is_mine, clues = _without_pinned_mines(list(given))
    touching = defaultdict(list)
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            touching[cell].append(index)
    unseen = set(range(len(clues)))
    unpaired: set[int] = set()

    def decide(cells: frozenset[Cell], mine: bool) -> None:
        for cell in cells:
            is_mine[cell] = mine
            for index in touching[cell]:
                clues[index] = Clue(clues[index].cells - {cell}, clues[index].mines - mine)
                unseen.add(index)

    while unseen or unpaired:
        if unseen:
            cells, mines = clues[index := unseen.pop()]
            if not 0 <= mines <= len(cells):
                raise Contradiction
            if mines in (0, len(cells)):
                decide(cells, mines > 0)
            else:
                unpaired.add(index)
            continue
        clue = clues[index := unpaired.pop()]
        for other in {other for cell in clue.cells for other in touching[cell]} - {index}:
            more, fewer = clue, clues[other]
            if more.mines < fewer.mines or (more.mines == fewer.mines and more.cells > fewer.cells):
                more, fewer = fewer, more
            only_more = more.cells - fewer.cells
            if more.mines - fewer.mines == len(only_more) and more.cells != fewer.cells:
                decide(only_more, True)
                decide(fewer.cells - more.cells, False)
                unpaired.add(index)
                break
    return Settled(is_mine, list(dict.fromkeys(clue for clue in clues if clue.cells)))


def _without_pinned_mines(clues: list[Clue]) -> Settled:
    """Most numbers of a game touch only mines, and one sweep is far cheaper than cell by cell."""
    pinned = {cell for cells, mines in clues if mines == len(cells) for cell in cells}
    left = []
    for clue in clues:
        cells, mines = clue
        if pinned.isdisjoint(cells):
            left.append(clue)
        elif mines != len(cells):
            left.append(Clue(cells - pinned, mines - len(cells & pinned)))
    return Settled(dict.fromkeys(pinned, True), left)

"""Group cells into boxes and boxes into components, in an order that keeps counting cheap."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.grid import Cell
from game.solver.budget import Budget
from game.solver.position import Clue


class Box(NamedTuple):
    """Cells that touch the same clues, and so are interchangeable."""

    cells: list[Cell]
    clues: frozenset[int]


def components(clues: Sequence[Clue], budget: Budget) -> list[list[Box]]:
    """Lists of boxes that share no clue with each other, the shortest first."""
    clues_of = defaultdict(list)
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            clues_of[cell].append(index)
    cells_of = defaultdict(list)
    for cell, indexes in clues_of.items():
        cells_of[frozenset(indexes)].append(cell)
    boxes_of: list[list[Box]] = [[] for _ in clues]
    for shared, cells in cells_of.items():
        box = Box(cells, shared)
        for index in shared:
            boxes_of[index].append(box)

    found = []
    for index, boxes in enumerate(boxes_of):
        if boxes:
            found.append(_take_component(_farthest(index, boxes_of), boxes_of, budget))
    return sorted(found, key=len)


def _farthest(start: int, boxes_of: list[list[Box]]) -> int:
    """A clue at one end of the component: from the middle there would be two fronts to carry."""
    reached, seen = [start], {start}
    for index in reached:
        for box in boxes_of[index]:
            reached.extend(box.clues - seen)
            seen |= box.clues
    return reached[-1]


def _take_component(start: int, boxes_of: list[list[Box]], budget: Budget) -> list[Box]:
    """Finish one clue after another, each time the one that leaves the fewest half done."""
    half_done = [start]

    def cost(index: int) -> tuple[int, int]:
        boxes = boxes_of[index]
        begun = {other for box in boxes for other in box.clues}.difference(half_done)
        return len(begun), len(boxes)

    ordered = []
    while half_done:
        budget.spend(5 * len(half_done))
        for box in list(boxes_of[min(half_done, key=cost)]):
            ordered.append(box)
            half_done.extend(box.clues.difference(half_done))
            for index in box.clues:
                boxes_of[index].remove(box)
        half_done[:] = [index for index in half_done if boxes_of[index]]
    return ordered

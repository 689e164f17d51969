"""Risks that no number will ever remove. Taking one now costs nothing, and may tell something."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from game.engine.grid import Cell
from game.solver.boxes import components
from game.solver.budget import OutOfBudget
from game.solver.endgame import Endgame
from game.solver.listing import list_layouts
from game.solver.position import Clue
from game.solver.unknowns import Unknowns

Offsets = list[tuple[int, int]]

# A 50/50 that needs more unknown cells to be mines is too unlikely to matter.
_MOST_MISSING_WALLS = 2
_LARGEST_POCKET = 24
_STEPS_PER_POCKET = 50_000
_STEPS_TO_PLACE_THE_SHAPES = 60


class _Shape(NamedTuple):
    """Either half may hold the mines. Only the walls could tell which, so not if they are mines."""

    one_half: Offsets
    other_half: Offsets
    walls: Offsets


_SHAPES = [
    _Shape([(0, 0)], [(1, 0)], [(x, y) for x in (-1, 2) for y in (-1, 0, 1)]),
    _Shape([(0, 0)], [(0, 1)], [(x, y) for x in (-1, 0, 1) for y in (-1, 2)]),
    _Shape([(0, 0), (1, 1)], [(1, 0), (0, 1)], [(x, y) for x in (-1, 2) for y in (-1, 2)]),
]


class FiftyFifties(NamedTuple):
    # Wherever one of these is a mine, a layout that looks the same has it safe.
    free: frozenset[Cell]
    # The part of a cell's chance of a mine that lies in a 50/50, and is lost anyway.
    shares: dict[Cell, float]


def fifty_fifties(unknowns: Unknowns) -> FiftyFifties:
    free = set()
    shares: dict[Cell, float] = {}
    for halves, supposed in _possible_fifty_fifties(unknowns, unknowns.frontier):
        if share := unknowns.layouts_if(*supposed) / unknowns.layouts:
            for cell in halves:
                shares[cell] = min(shares.get(cell, 0) + share, unknowns.chances[cell])
                if share == unknowns.chances[cell]:
                    free.add(cell)
    return FiftyFifties(frozenset(free), shares)


def is_free(unknowns: Unknowns, cell: Cell) -> bool:
    """Whether opening this one cell now wins as often as the best play does, by either test."""
    return any(
        unknowns.layouts_if(*supposed) / unknowns.layouts == unknowns.chances[cell]
        for halves, supposed in _possible_fifty_fifties(unknowns, [cell])
        if cell in halves
    ) or (cell in unknowns.frontier and cell in pocket_guesses(unknowns))


def _possible_fifty_fifties(
    unknowns: Unknowns, near: Iterable[Cell]
) -> Iterator[tuple[frozenset[Cell], list[Clue]]]:
    """Each pair or square on the frontier that may be a 50/50, and clues for one way round."""
    width, height = unknowns.grid.width, unknowns.grid.height

    def place(offsets: Offsets, corner: Cell) -> frozenset[Cell]:
        top, left = divmod(corner, width)
        return frozenset(
            corner + y * width + x
            for x, y in offsets
            if 0 <= left + x < width and 0 <= top + y < height
        )

    steps = (0, 1, width, width + 1)
    for corner in unknowns.cells & {cell - step for cell in near for step in steps}:
        unknowns.budget.spend(_STEPS_TO_PLACE_THE_SHAPES)
        for shape in _SHAPES:
            walls = place(shape.walls, corner) - unknowns.known_mines
            if len(walls) > _MOST_MISSING_WALLS or not walls <= unknowns.cells:
                continue
            mined, safe = place(shape.one_half, corner), place(shape.other_half, corner)
            halves = mined | safe
            whole = len(halves) == 2 * len(shape.one_half) and halves <= unknowns.cells
            if whole and not halves.isdisjoint(unknowns.frontier):
                yield halves, [Clue(mined | walls, len(mined | walls)), Clue(safe, 0)]


def pocket_guesses(unknowns: Unknowns) -> Iterator[Cell]:
    """The best guesses of each component that nothing outside it can tell about."""
    budget = unknowns.budget
    risky = frozenset(cell for cell in unknowns.frontier if unknowns.chances[cell])
    clues = [Clue(clue.cells & risky, clue.mines) for clue in unknowns.clues if clue.mines]
    for boxes in components(clues, budget):
        cells = [cell for box in boxes for cell in box.cells]
        if len(cells) > _LARGEST_POCKET:
            continue
        own = [clues[index] for index in sorted({it for box in boxes for it in box.clues})]
        outside = {other for cell in cells for other in unknowns.around(cell)}.difference(cells)
        if outside and any(unknowns.chances[cell] != 0.5 for cell in cells):
            continue
        with suppress(OutOfBudget), budget.at_most(_STEPS_PER_POCKET):
            layouts = list_layouts(cells, own, budget)
            # The mine total sees all the cells, and each cell outside sees its neighbours.
            views = [frozenset(cells), *map(unknowns.around, outside)]
            if any(_tells_apart(view, cells, layouts) for view in views):
                continue
            if len(layouts) == 2:
                yield from cells
            elif not outside:
                yield from Endgame(unknowns, cells, own).best_guesses()


def _tells_apart(view: frozenset[Cell], cells: list[Cell], layouts: list[int]) -> bool:
    mask = sum(1 << index for index, cell in enumerate(cells) if cell in view)
    return len({(layout & mask).bit_count() for layout in layouts}) > 1

"""What one number or a pair of numbers lets a player know, on a layout that we know.

Knowing the layout spares all counting. A number proves its undecided neighbours safe exactly when
none of them is a mine, and proves them mines exactly when none is safe. Two numbers prove something
exactly when all that only the first touches are mines, and all that only the second touches are
safe. So the rules are shifts and masks, and still decide only what a player could.
"""

from functools import cache
from typing import NamedTuple

from game.solver.bits import BitGrid, Bits


class Knowledge:
    def __init__(self, grid: BitGrid, mines: Bits) -> None:
        self.grid = grid
        self.numbers = 0
        self.undecided_mines = mines
        self.undecided_safe = grid.everything & ~mines

    def open(self, cells: Bits) -> None:
        self.numbers |= cells
        self.undecided_safe &= ~cells

    def decide(self, cells: Bits) -> None:
        self.undecided_safe &= ~cells
        self.undecided_mines &= ~cells

    def proves_safe(self, cells: Bits) -> bool:
        """Whether the rules prove these safe cells safe, with no more numbers than are open."""
        while cells & self.undecided_safe:
            if not self.find_safe():
                return False
        return True

    def find_safe(self) -> Bits:
        """Decide and return some more safe cells: none only if the rules prove no more."""
        around, numbers = self.grid.around, self.numbers
        while safe := self.undecided_safe:
            self.undecided_mines &= ~around(numbers & ~around(safe))
            unfinished = numbers & around(self.undecided_mines)
            if found := around(numbers ^ unfinished) & safe:
                self.undecided_safe ^= found
                return found
            decided = self._decided_by_pairs(unfinished)
            self.decide(decided)
            if decided & safe or not decided:
                return decided & safe
        return 0

    def _decided_by_pairs(self, numbers: Bits) -> Bits:
        # Raised by the longest step, so that any step is a shift to the right.
        margin = 3 * (self.grid.stride + 1)
        safe, mines = self.undecided_safe << margin, self.undecided_mines << margin
        raised = numbers << margin
        for pairs in _pairs_by_distance(self.grid.stride, margin):
            decided = 0
            for apart, only_first, only_second in pairs:
                spoilt = 0
                for step in only_first:
                    spoilt |= safe >> step
                firsts = numbers & raised >> apart & ~spoilt
                if not firsts:
                    continue
                for step in only_second:
                    spoilt |= mines >> step
                if firsts := firsts & ~spoilt:
                    for step in only_first + only_second:
                        decided |= firsts << step
            if decided := decided & (safe | mines):
                return decided >> margin
        return 0


class _Pair(NamedTuple):
    """Steps from a number: to a second one, and to the cells that only one of the two touches."""

    apart: int
    only_first: list[int]
    only_second: list[int]


@cache
def _pairs_by_distance(stride: int, margin: int) -> list[list[_Pair]]:
    """Numbers side by side share the most cells and prove the most, so they are tried first."""

    def steps(offsets: set[tuple[int, int]]) -> list[int]:
        return [margin + y * stride + x for x, y in offsets]

    def pair(dx: int, dy: int) -> _Pair:
        first = {(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)}
        second = {(x + dx, y + dy) for x, y in first}
        return _Pair(
            margin + dy * stride + dx,
            steps(first - second - {(0, 0)}),
            steps(second - first - {(dx, dy)}),
        )

    offsets = [(x, y) for x in range(-2, 3) for y in range(-2, 3)]
    # Numbers that share one cell prove nothing that neither proves alone.
    return [
        [pair(x, y) for x, y in offsets if x * x + y * y in squared_distances]
        for squared_distances in ([1], [2, 4], [5])
    ]

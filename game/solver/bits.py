"""Sets of cells as integers, one bit a cell, so that a rule runs on a whole board at once."""

import random
from collections.abc import Iterable

from game.engine.grid import Cell, Grid

Bits = int

# Empty columns between the rows, so that a step of two cells never wraps around an edge.
_GUTTER = 2


class BitGrid:
    def __init__(self, grid: Grid) -> None:
        self.width = grid.width
        self.stride = grid.width + _GUTTER
        row = (1 << grid.width) - 1
        self.everything = sum(row << y * self.stride for y in range(grid.height))

    def pack(self, cells: Iterable[Cell]) -> Bits:
        bits = 0
        for cell in cells:
            bits |= 1 << cell + cell // self.width * _GUTTER
        return bits

    def unpack(self, bits: Bits) -> list[Cell]:
        return [
            place - place // self.stride * _GUTTER
            for place, digit in enumerate(reversed(f"{bits:b}"))
            if digit == "1"
        ]

    def around(self, bits: Bits) -> Bits:
        """These cells and their neighbours. It spills over the edges, so mask what it gives."""
        wide = bits | bits << 1 | bits >> 1
        return wide | wide << self.stride | wide >> self.stride


def pick(bits: Bits, source: random.Random) -> Bits:
    """One of the cells, each as likely as any other."""
    wanted = source.randrange(bits.bit_count())
    place = 0
    while bits > 1:
        half = bits.bit_length() // 2
        low = bits & (1 << half) - 1
        if wanted < (below := low.bit_count()):
            bits = low
        else:
            bits, wanted, place = bits >> half, wanted - below, place + half
    return 1 << place

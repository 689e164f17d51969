"""How much work a layout is, as speed players measure it."""

from game.engine.grid import Cell
from game.engine.layout import Layout


def openings(layout: Layout) -> list[set[Cell]]:
    """For each connected group of zeros, the cells that one click on it opens."""
    zeros = {cell for cell, symbol in enumerate(layout.solution) if symbol == "0"}
    found = []
    while zeros:
        waiting = [zeros.pop()]
        opening = set(waiting)
        while waiting:
            around = layout.grid.neighbours(waiting.pop())
            opening.update(around)
            waiting.extend(zeros.intersection(around))
            zeros.difference_update(around)
        found.append(opening)
    return sorted(found, key=min)


def bbbv(layout: Layout) -> int:
    """3BV: the fewest clicks that clear the board without chords."""
    cascades = openings(layout)
    cascaded = set[Cell]().union(*cascades)
    return len(cascades) + layout.grid.area - len(layout.mines) - len(cascaded)


def bbbv_done(layout: Layout, opened: set[Cell]) -> int:
    """The part of the 3BV that is behind a player. An opening counts once all of it is open."""
    cascades = openings(layout)
    return sum(cascade <= opened for cascade in cascades) + len(opened.difference(*cascades))

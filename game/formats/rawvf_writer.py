"""A game as RAWVF: its board, and the mouse events with which another program plays it again."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from game.engine.bbbv import bbbv
from game.engine.board import CLOSED, FLAG, Board
from game.engine.grid import Cell
from game.engine.layout import Layout
from game.engine.moves import MOVES
from game.formats.pointer_path import CELL_UNITS, Point

# A chord presses the left button first, as the right one would set a flag.
_BUTTONS = {
    "open": ("lc", "lr"),
    "flag": ("rc", "rr"),
    "unflag": ("rc", "rr"),
    "chord": ("lc", "rc", "lr", "rr"),
}
_LEVELS = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (30, 16, 99): "Expert"}


class Click(NamedTuple):
    ms: int
    kind: str
    cell: Cell
    # Whether it changed the board.
    acted: bool = True


@dataclass(frozen=True, slots=True)
class PlayedGame:
    layout: Layout
    player: str
    started_at: datetime
    elapsed_ms: int
    clicks: Iterable[Click]
    path: Sequence[Point] = ()


def write_rawvf(game: PlayedGame) -> Iterator[str]:
    """Line by line, each with its end. A cell is 16 pixels wide, as in a path."""
    for line in _header(game):
        yield f"{line}\n"
    for (ms, x, y), code in _events(game):
        place = f"{x // CELL_UNITS + 1} {y // CELL_UNITS + 1} ({x} {y})"
        yield f"{ms / 1000:.3f} {code} {place}\n"


def _header(game: PlayedGame) -> Iterator[str]:
    layout, grid, at = game.layout, game.layout.grid, game.started_at
    fields = {
        "RawVF_Version": "Rev6",
        "Program": "Self-hosted Minesweeper",
        "Player": " ".join(game.player.split()),
        "Timestamp": f"{at.day}.{at.month}.{at.year}.{at:%H:%M:%S}:0000",
        "Level": _LEVELS.get((grid.width, grid.height, len(layout.mines)), "Custom"),
        "Width": grid.width,
        "Height": grid.height,
        "Mines": len(layout.mines),
        "Marks": "Off",
        "Mode": "Classic",
        "Time": f"{game.elapsed_ms / 1000:.3f}",
        "BBBV": bbbv(layout),
    }
    yield from (f"{key}: {value}" for key, value in fields.items())
    yield "Board:"
    yield from grid.rows(["*" if cell in layout.mines else "0" for cell in range(grid.area)])
    yield "Events:"


def _events(game: PlayedGame) -> Iterator[tuple[Point, str]]:
    grid, path = game.layout.grid, game.path
    right, bottom = grid.width * CELL_UNITS - 1, grid.height * CELL_UNITS - 1
    passed, pointer = 0, None
    for click in _as_others_read(game.clicks, game.layout):
        reached = bisect_right(path, click.ms, lo=passed, key=lambda point: point.ms)
        for ms, x, y in path[passed:reached]:
            # Not every program can take a position off the board.
            pointer = Point(ms, max(0, min(x, right)), max(0, min(y, bottom)))
            yield pointer, "mv"
        passed = reached
        row, column = divmod(click.cell, grid.width)
        if not pointer or (pointer.x // CELL_UNITS, pointer.y // CELL_UNITS) != (column, row):
            pointer = Point(click.ms, *(it * CELL_UNITS + CELL_UNITS // 2 for it in (column, row)))
            yield pointer, "mv"
        yield from ((pointer._replace(ms=click.ms), code) for code in _BUTTONS[click.kind])


def _as_others_read(clicks: Iterable[Click], layout: Layout) -> Iterator[Click]:
    """The same clicks, but for those that would do something else in the classic game."""
    board = Board(layout.grid, len(layout.mines), layout=layout)
    last_opened: Cell | None = None
    for click in clicks:
        symbol = board.symbols[click.cell]
        change = MOVES[click.kind](board, click.cell)
        if click.acted:
            board.apply(change)
            last_opened = next((it for it in change if change[it].isdigit()), last_opened)
            if click.kind == "chord" and symbol == "0":
                # There, only a number can be chorded.
                yield from (Click(click.ms, "open", cell) for cell in change)
            else:
                yield click
        elif click.kind in ("flag", "unflag") and symbol in (CLOSED, FLAG):
            # The right button would toggle a flag here. On an open cell it is as wasted as it was.
            if last_opened is not None:
                yield click._replace(cell=last_opened)
        elif change:
            # A chord that was refused. On a closed cell it does nothing.
            yield click._replace(cell=next(iter(change)))
        else:
            yield click

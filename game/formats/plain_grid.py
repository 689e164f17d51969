"""A plain grid: one line a row, `*` for a mine, and `.` or a digit for a safe cell."""

import re
from itertools import dropwhile

from game.engine.layout import MINE, SAFE, Layout
from game.formats.checks import bad_board, checked_grid, checked_layout, counted
from game.formats.lines import Line

_NOT_A_CELL = re.compile(r"[^*.0-8]")
_HOW = "Write * for a mine and . for a safe cell."


def read_plain_grid(lines: list[Line]) -> Layout:
    rows = list(dropwhile(lambda line: line.is_title, lines))
    if not rows:
        raise bad_board(f"The board has no rows. {_HOW}")
    return read_rows(rows, len(rows[0].symbols), f"line {rows[0].number} has")


def write_plain_grid(layout: Layout) -> str:
    return "\n".join(layout.rows())


def read_rows(rows: list[Line], width: int, says_who: str) -> Layout:
    """`says_who` tells where the width comes from, for a row that has another."""
    for row in rows:
        if stray := _NOT_A_CELL.search(row.symbols):
            raise bad_board(f"Line {row.number} has {stray.group()!r}. {_HOW}")
        if len(row.symbols) != width:
            cells = counted(len(row.symbols), "cell")
            raise bad_board(f"Line {row.number} has {cells}, but {says_who} {width}.")
    grid = checked_grid(width, len(rows))
    symbols = "".join(row.symbols for row in rows)
    layout = checked_layout(grid, (cell for cell, it in enumerate(symbols) if it == MINE))
    _check_numbers(symbols, layout, rows)
    return layout


def _check_numbers(symbols: str, layout: Layout, rows: list[Line]) -> None:
    # Where 0 is the only digit, it stands for any safe cell.
    if set(symbols) <= {MINE, SAFE, "0"}:
        return
    for cell, (written, due) in enumerate(zip(symbols, layout.solution, strict=True)):
        if written not in (SAFE, due):
            y, x = divmod(cell, layout.grid.width)
            raise bad_board(
                f"Cell {x + 1} of line {rows[y].number} shows {written}, but touches "
                f"{counted(int(due), 'mine')}. Correct it, or write . for every safe cell."
            )

"""A plain grid: one line a row, `*` for a mine, and `.` or a digit for a safe cell."""

import re

from game.engine.layout import MINE, Layout
from game.engine.limits import check_longest_side
from game.refusal import Refusal

# Editors and spreadsheets put these between cells, or (the byte order mark) before the first.
_PADDING = re.compile(r'[\s,;"\ufeff]')
# Chat apps and Markdown put this on the lines around a block.
_FENCE = "```"
_NOT_A_CELL = re.compile(r"[^*.0-8]")


def read_plain_grid(text: str) -> Layout:
    lines = [
        (number, cells)
        for number, line in enumerate(text.splitlines(), start=1)
        if (cells := _PADDING.sub("", line)) and not cells.startswith(_FENCE)
    ]
    while lines and _is_title(lines[0][1]):
        del lines[0]
    if not lines:
        raise _bad("The board has no rows. Write * for a mine and . for a safe cell.")
    check_longest_side(max(len(lines), len(lines[0][1])))
    for number, cells in lines:
        _check_row(number, cells, *lines[0])
    rows = [cells for _, cells in lines]
    if set("".join(rows)) == {MINE}:
        raise _bad("The board has no safe cell.")
    return Layout.from_rows(rows)


def _is_title(line: str) -> bool:
    """Words, as opposed to a first row with a slip in it, which must not vanish silently."""
    letters = [symbol for symbol in line.lower() if symbol.isalpha()]
    return len(set(letters)) > 1 and len(letters) > line.count(MINE) + line.count(".")


def _check_row(number: int, cells: str, first_number: int, first_cells: str) -> None:
    if stray := _NOT_A_CELL.search(cells):
        raise _bad(
            f"Line {number} has {stray.group()!r}. Write * for a mine and . for a safe cell."
        )
    if len(cells) != len(first_cells):
        raise _bad(
            f"Line {number} has {len(cells)} cells, but line {first_number} has {len(first_cells)}."
        )


def _bad(message: str) -> Refusal:
    return Refusal("bad_board", message)

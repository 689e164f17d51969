"""What each move would change. Nothing here alters a board."""

from collections import deque
from collections.abc import Callable, Iterable

from game.engine.board import CLOSED, FLAG, HIT, Board, Change
from game.engine.grid import Cell
from game.engine.layout import MINE


def open_cell(board: Board, cell: Cell) -> Change:
    return _cascade(board, [cell]) if board.symbols[cell] == CLOSED else {}


def flag(board: Board, cell: Cell) -> Change:
    return {cell: FLAG} if board.symbols[cell] == CLOSED else {}


def unflag(board: Board, cell: Cell) -> Change:
    return {cell: CLOSED} if board.symbols[cell] == FLAG else {}


def chord(board: Board, cell: Cell) -> Change:
    """Open a number's closed neighbours, once as many mines are marked around it as it shows."""
    neighbours = board.grid.neighbours(cell)
    marked = sum(board.symbols[other] in (FLAG, HIT) for other in neighbours)
    if board.symbols[cell] != str(marked):
        return {}
    return _cascade(board, [other for other in neighbours if board.symbols[other] == CLOSED])


MOVES: dict[str, Callable[[Board, Cell], Change]] = {
    "open": open_cell,
    "flag": flag,
    "unflag": unflag,
    "chord": chord,
}


def _cascade(board: Board, starts: Iterable[Cell]) -> Change:
    """Open closed cells, and spread from each 0. Flags stop it."""
    if board.layout is None:
        raise ValueError("A board needs its layout before a cell is opened.")
    solution = board.layout.solution
    change = {cell: HIT if solution[cell] == MINE else solution[cell] for cell in starts}
    zeros = deque(cell for cell, symbol in change.items() if symbol == "0")
    while zeros:
        for cell in board.grid.neighbours(zeros.popleft()):
            if cell not in change and board.symbols[cell] == CLOSED:
                change[cell] = solution[cell]
                if solution[cell] == "0":
                    zeros.append(cell)
    return change

"""What may be seen of a board. Everything that is sent about one passes through here."""

from typing import Any

from game.engine.board import Board, Change


def visible(board: Board, change: Change | None = None, *, over: bool) -> dict[str, Any]:
    """The whole board, or one change to it.

    The solution is added only once the round is `over`: in a race, others play on after one's end.
    """
    seen: dict[str, Any] = {"status": board.status}
    if change is None:
        seen["rows"] = board.grid.rows(board.symbols)
    else:
        seen["cells"] = list(change)
        seen["values"] = "".join(change.values())
    if over and board.layout is not None:
        seen["solution"] = board.grid.rows(board.layout.solution)
    return seen

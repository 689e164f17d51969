"""A daily result as text for a chat. It names no cell, and no figure of the layout."""

from game.models import Result
from game.records.figures import percent_cleared, time_text

_SQUARES = 10


def share_text(result: Result) -> str:
    percent = 100 if result.won else percent_cleared(result.game)
    filled = percent * _SQUARES // 100
    if result.won:
        bar, outcome = "🟩" * _SQUARES, f"Cleared in {time_text(result.game.elapsed_ms or 0)}"
    else:
        bar, outcome = ("🟩" * filled + "💥").ljust(_SQUARES, "⬜"), f"{percent}% cleared"
    if result.kind != Result.Kind.DAILY:
        outcome += " (practice)"
    elif result.streak > 1:
        outcome += f", {result.streak} days in a row"
    return f"Minesweeper daily {result.day}\n{bar}\n{outcome}"

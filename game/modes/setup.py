"""What a round is played on: its settings and, once there is one, its layout."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from msgspec.structs import replace

from game.engine.bbbv import bbbv
from game.engine.board import Board
from game.engine.grid import Cell, Grid
from game.engine.layout import Layout, random_layout
from game.protocol.settings import Settings
from game.solver.no_guess import no_guess_layout
from game.solver.tasks import Solved, Task

# With very few mines, nearly every layout falls to its opening.
_MOST_DRAWS = 30


@dataclass(frozen=True, slots=True)
class Setup:
    settings: Settings
    layout: Layout | None = None

    def new_board(self) -> Board:
        settings = self.settings
        return Board(
            settings.grid, settings.mines, settings.lives, self.layout, not settings.penalty
        )

    def with_settings(self, **changes: Any) -> "Setup":
        return Setup(replace(self.settings, **changes), self.layout)


def draw_layout(
    settings: Settings, start: Cell, solved: Solved | None, for_contest: bool = False
) -> Layout | Task[Layout]:
    """A no-guess layout takes too long to make under a room's lock, so it is left to the solver."""
    grid, mines = settings.grid, settings.mines
    draw = no_guess_layout if settings.no_guess else random_layout
    task: Task[Layout] = Task(draw, (grid, mines, start), grid, mines)
    if for_contest:
        task = Task(_with_something_left, (draw, grid, mines, start), grid, mines)
    if not settings.no_guess:
        return task.function(*task.arguments)
    # Another process may have begun another round while this one waited.
    if solved is None or solved.task != task:
        return task
    layout: Layout = solved.result()
    return layout


def _with_something_left(
    draw: Callable[..., Layout], grid: Grid, mines: int, start: Cell
) -> Layout:
    """A layout that the opening clears would end a contest as it begins."""
    for _ in range(_MOST_DRAWS):
        if bbbv(layout := draw(grid, mines, start)) > 1:
            break
    return layout


def layout_is_open(settings: Settings, *, over: bool, today: date, to_its_player: bool) -> bool:
    """The one rule for when a layout may leave the server, live or in any file or link."""
    return over and (to_its_player or not settings.is_secret(today))

"""What a round is played on: its settings and, once there is one, its layout."""

from dataclasses import dataclass
from typing import Any

import msgspec

from game.engine.board import Board
from game.engine.layout import MINE, Layout
from game.models import Entry, Round, RoundSettings


@dataclass(frozen=True, slots=True)
class Setup:
    settings: RoundSettings
    layout: Layout | None = None

    @classmethod
    def of(cls, round_: Round) -> "Setup":
        layout = Layout.from_rows(round_.layout) if round_.layout else None
        return cls(round_.parsed, layout)

    def new_board(self) -> Board:
        settings = self.settings
        return Board(settings.grid, settings.mines, settings.lives, self.layout)

    def but(self, **changes: Any) -> "Setup":
        return Setup(msgspec.structs.replace(self.settings, **changes), self.layout)


def first_open(round_: Round) -> int | None:
    """The cell that a finished round began with. On a supplied board that may have been a mine."""
    if (start := round_.parsed.start) is not None:
        return start
    opens = round_.entries.filter(kind="open", outcome=Entry.APPLIED).order_by("n")
    cell = opens.values_list("cell", flat=True).first()
    return None if cell is None or "".join(round_.layout or ())[cell] == MINE else cell

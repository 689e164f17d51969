"""The schema of `Round.settings`."""

from typing import Literal

import msgspec

from game.clock import today
from game.engine.grid import Grid

Mode = Literal["coop", "race"]


class RoundSettings(msgspec.Struct, frozen=True):
    width: int
    height: int
    mines: int
    lives: int = 1
    preset: str | None = None
    # The layout was given rather than drawn for this round, so someone may know it.
    supplied: bool = False
    no_guess: bool = False
    # Where the first open lands, when everyone must have the same opening.
    start: int | None = None
    mode: Mode = "coop"
    # Of a race, in seconds.
    time_limit: int | None = None
    # The day, as 2026-12-31, whose board this is.
    daily: str | None = None

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @property
    def safe_start(self) -> bool:
        """Whether the first open is sure to find no mine."""
        return not self.supplied or self.start is not None

    @property
    def secret_today(self) -> bool:
        """Until its day is over, a daily board has no invite, challenge, export or replay."""
        return self.daily is not None and self.daily >= today().isoformat()

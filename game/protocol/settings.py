"""A round's settings, as they are stored and as each snapshot carries them."""

from datetime import date

from msgspec import Struct

from game.engine.grid import Grid
from game.presets.devices import Device

DEFAULT_MODE = "coop"


class Chosen(Struct, frozen=True):
    """What a player chose, as against what the preset gave. The next round can follow both."""

    device: Device | None = None
    lives: int | None = None
    no_guess: bool | None = None


class TimeToBeat(Struct, frozen=True):
    elapsed_ms: int
    assisted: bool


class Settings(Struct, frozen=True):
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
    mode: str = DEFAULT_MODE
    # In seconds, in a mode that has one.
    time_limit: int | None = None
    # The day, as 2026-12-31, whose board this is.
    daily: str | None = None
    # A daily board that cannot be its player's attempt.
    practice: bool = False
    chosen: Chosen = Chosen()
    # The finished game whose layout this is. Not its token, which would let a watcher scout it.
    repeats: int | None = None
    to_beat: TimeToBeat | None = None
    # In seconds. Above 0, a mine freezes whoever opens it, and costs no life.
    penalty: int = 0
    # In seconds, in a mode that has turns.
    turn_limit: int | None = None
    # How many rounds with turns the room has started in a row. It decides who begins.
    starts: int = 0
    # The board is the mode's own, which may follow the number of players.
    stock: bool = False
    # It was played in the browser, which knew the layout and kept the time.
    on_device: bool = False

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @property
    def safe_start(self) -> bool:
        """Whether the first open is sure to find no mine."""
        return not self.supplied or self.start is not None

    def is_secret(self, today: date) -> bool:
        """Until its day is over, a daily board has no invite, challenge, export or replay."""
        return self.daily is not None and self.daily >= today.isoformat()

    def attempt_is_missed(self, today: date) -> bool:
        """Whether this was to be a day's attempt, and it is too late to begin it."""
        return self.daily is not None and not self.practice and not self.is_secret(today)

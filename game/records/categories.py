"""Which games may be compared: those of equal settings, whatever their preset is called."""

import re
from dataclasses import dataclass
from datetime import date

from game.protocol.settings import Settings

_NUMBER = "([1-9][0-9]{0,3})"
_MINE = "(?:-([2-9])lives|-freeze([1-9][0-9]?))?"
_KEY = re.compile(rf"{_NUMBER}x{_NUMBER}-{_NUMBER}{_MINE}(-noguess)?(-team)?")
_DAILY = "daily-"
NO_FLAGS = "-noflags"


@dataclass(frozen=True, slots=True)
class Category:
    width: int
    height: int
    mines: int
    lives: int = 1
    no_guess: bool = False
    team: bool = False
    penalty: int = 0

    @classmethod
    def of(cls, settings: Settings, team: bool) -> "Category":
        it = settings
        lives = 1 if it.penalty else it.lives
        return cls(it.width, it.height, it.mines, lives, it.no_guess, team, it.penalty)

    @classmethod
    def parse(cls, key: str) -> "Category | None":
        if not (match := _KEY.fullmatch(key)):
            return None
        width, height, mines, lives, penalty, no_guess, team = match.groups()
        shape = int(width), int(height), int(mines)
        return cls(*shape, int(lives or 1), bool(no_guess), bool(team), int(penalty or 0))

    @property
    def key(self) -> str:
        """For tables and addresses, such as `9x9-10-noguess-team`."""
        lives = f"-{self.lives}lives" if self.lives > 1 else ""
        freeze = f"-freeze{self.penalty}" if self.penalty else ""
        ways = "-noguess" * self.no_guess + "-team" * self.team
        return f"{self.width}x{self.height}-{self.mines}{lives}{freeze}{ways}"

    @property
    def shape(self) -> tuple[int, int, int]:
        return self.width, self.height, self.mines

    @property
    def traits(self) -> list[str]:
        lives = [f"{self.lives} lives"] * (self.lives > 1)
        freeze = [f"Freezes for {self.penalty} s"] * (self.penalty > 0)
        return ["No-guess"] * self.no_guess + ["Team"] * self.team + lives + freeze

    @property
    def least_bbbv(self) -> int:
        """A board below this falls to a few lucky clicks, and is not ranked."""
        return max(3, (self.mines + 1) // 2)


def daily_key(day: date) -> str:
    """Each day's board has a leaderboard of its own."""
    return f"{_DAILY}{day.isoformat()}"


def no_flags_key(board: str) -> str:
    """Each leaderboard has a twin, for each player's best win without flags."""
    return f"{board}{NO_FLAGS}"

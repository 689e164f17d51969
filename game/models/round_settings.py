"""The schema of `Round.settings`."""

from typing import TYPE_CHECKING, Literal

from game.clock import today
from game.modes import MODES
from game.protocol.settings import Settings

if TYPE_CHECKING:
    Mode = str
else:
    Mode = Literal[*MODES]


class RoundSettings(Settings, frozen=True):
    @property
    def secret_today(self) -> bool:
        return self.is_secret(today())

"""One entry of a room's log, as a mode judges and applies it."""

from typing import Any

from msgspec import Struct

from game.protocol.events import public_player_id

APPLIED, NOOP = "applied", "noop"


class Entry(Struct, gc=False):
    """The model of the same name describes the fields."""

    kind: str
    at: int
    seat_id: int | None = None
    cell: int | None = None
    outcome: str = APPLIED
    data: dict[str, Any] | None = None
    key: str = ""
    # The room fills these in as it logs the entry.
    room_id: int = 0
    round_id: int = 0
    n: int = 0

    @property
    def request_id(self) -> str:
        return self.key.partition(":")[2]

    @property
    def player(self) -> str:
        assert self.seat_id is not None
        return public_player_id(self.seat_id)

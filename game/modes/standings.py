"""Who leads a contest. Nothing here names a cell."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Mapping

from msgspec import Struct

from game.engine.board import Status
from game.modes.mode import Placing


class Standing(Struct, frozen=True):
    player: str
    place: int
    points: int
    opened: int
    # Of those, the cells that were cleared after the opening.
    gained: int
    moved: bool
    status: Status
    lives: int
    elapsed_ms: int | None
    replay: str | None
    # What the places go by: the cells gained in a race, and otherwise the mines claimed.
    score: int
    mistakes: int
    frozen_ms: int


class Standings(Struct, frozen=True, tag="standings"):
    game: int
    players: list[Standing]


def placings_by(
    ranks: Mapping[int, tuple[int, int]], scores: Mapping[int, int], took_part: Collection[int]
) -> dict[int, Placing]:
    """A lower rank is better, and equals share a place.

    Taking part earns one point, and each player beaten one more. Whoever took no part is beaten by
    all who did.
    """
    active = sorted(ranks[seat_id] for seat_id in took_part)
    ordered = sorted(ranks.values())
    return {
        seat_id: Placing(
            place=bisect_left(ordered, rank) + 1,
            points=1 + len(ranks) - bisect_right(active, rank) if seat_id in took_part else 0,
            score=scores[seat_id],
        )
        for seat_id, rank in ranks.items()
    }

"""Who leads a race. Nothing here names a cell."""

from collections.abc import Mapping

from msgspec import Struct

from game.engine.board import Status
from game.engine.play import Play
from game.protocol.events import public_player_id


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


class Standings(Struct, frozen=True, tag="standings"):
    game: int
    players: list[Standing]


def places(plays: Mapping[int, Play]) -> dict[int, int]:
    """Finishers rank by time, and the rest by cells cleared. Equals share a place."""
    scores = {seat_id: _score(play) for seat_id, play in plays.items()}
    ordered = sorted(scores.values())
    return {seat_id: ordered.index(score) + 1 for seat_id, score in scores.items()}


def points(plays: Mapping[int, Play], opening: int) -> dict[int, int]:
    """One point for opening a cell after the start, and one more for each racer beaten.

    `opening` is how many cells the start cleared. Whoever opened none is beaten by all who did.
    """
    scores = {
        seat_id: _score(play)
        for seat_id, play in plays.items()
        if play.board.cleared > opening or play.board.hits
    }
    idle = len(plays) - len(scores)
    return dict.fromkeys(plays, 0) | {
        seat_id: 1 + idle + sum(other > score for other in scores.values())
        for seat_id, score in scores.items()
    }


def standings(
    plays: Mapping[int, Play], opening: int, replays: Mapping[int | None, str]
) -> list[Standing]:
    points_of = points(plays, opening)
    return [
        Standing(
            player=public_player_id(seat_id),
            place=place,
            points=points_of[seat_id],
            opened=(play := plays[seat_id]).board.cleared,
            gained=play.board.cleared - opening,
            # The first change to a racer's board is the opening, which the race made.
            moved=play.seq > 1,
            status=play.board.status,
            lives=max(0, play.board.lives - play.board.hits),
            elapsed_ms=None if play.ended_at is None else play.elapsed_ms(play.ended_at),
            replay=replays.get(seat_id),
        )
        for seat_id, place in sorted(places(plays).items(), key=lambda it: it[1])
    ]


def _score(play: Play) -> tuple[int, int]:
    """Lower is better."""
    if play.board.status == Status.WON:
        return 0, play.ended_at or 0
    return 1, -play.board.cleared

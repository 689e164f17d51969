"""Who leads a race. Nothing here names a cell."""

from collections.abc import Mapping

from game.engine.board import Status
from game.engine.play import Play
from game.live.events import Event
from game.models.rooms import public_player_id


def places(plays: Mapping[int, Play]) -> dict[int, int]:
    """Finishers rank by time, and the rest by cells cleared. Equals share a place."""
    scores = {seat_id: _score(play) for seat_id, play in plays.items()}
    ordered = sorted(scores.values())
    return {seat_id: ordered.index(score) + 1 for seat_id, score in scores.items()}


def has_moved(play: Play) -> bool:
    """The first change to a racer's board is the opening, which the race made."""
    return play.seq > 1


def standings(plays: Mapping[int, Play], replays: Mapping[int | None, str | None]) -> list[Event]:
    return [
        {
            "player": public_player_id(seat_id),
            "place": place,
            "opened": (play := plays[seat_id]).board.cleared,
            "moved": has_moved(play),
            "status": play.board.status,
            "lives": max(0, play.board.lives - play.board.hits),
            "elapsed_ms": None if play.ended_at is None else play.elapsed_ms(play.ended_at),
            "replay": replays.get(seat_id),
        }
        for seat_id, place in sorted(places(plays).items(), key=lambda it: it[1])
    ]


def _score(play: Play) -> tuple[int, int]:
    """Lower is better."""
    if play.board.status == Status.WON:
        return 0, play.ended_at or 0
    return 1, -play.board.cleared

"""What the server sends."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any

import msgspec

from game.engine.board import Change
from game.engine.play import Play
from game.engine.sight import visible
from game.live.rooms.log import Line
from game.models import RoundSettings
from game.refusal import Refusal

Event = dict[str, Any]


class Close(IntEnum):
    REMOVED = 4403
    UNKNOWN_LINK = 4404
    FRAME_TOO_LARGE = 4413
    LOCKED = 4423
    TOO_FAST = 4429
    # The server is stopping or could not save. The client reconnects and resends.
    TRY_AGAIN = 4500
    FULL = 4503


# Many clients take no message over 1 MiB, and a character can take four bytes.
_FRAME_CHARACTERS = 200_000

_encoder = msgspec.json.Encoder()


def encode(event: Event) -> str:
    return _encoder.encode(event).decode()


def frame(encoded_events: list[str]) -> str:
    return f"[{','.join(encoded_events)}]"


def frames(encoded_events: list[str]) -> Iterator[str]:
    """One frame, unless a burst is too large for it."""
    waiting: list[str] = []
    size = 0
    for event in encoded_events:
        if waiting and size + len(event) > _FRAME_CHARACTERS:
            yield frame(waiting)
            waiting, size = [], 0
        waiting.append(event)
        size += len(event)
    if waiting:
        yield frame(waiting)


def snapshot(game: int, settings: RoundSettings, play: Play, now: int, over: bool) -> Event:
    return {
        "type": "snapshot",
        "game": game,
        "seq": play.seq,
        **msgspec.structs.asdict(settings),
        **visible(play.board, over=over),
        "elapsed_ms": play.elapsed_ms(now),
        "cleared_by": dict(play.cleared_by),
        "marked_by": dict(play.marked_by),
        "assisted": play.assisted,
        "last_hit_by": play.last_hit_by,
    }


def diff(game: int, play: Play, change: Change, line: Line, over: bool) -> Event:
    return {
        "type": "diff",
        "game": game,
        "seq": play.seq,
        **caused_by(line),
        **visible(play.board, change, over=over),
        "elapsed_ms": play.elapsed_ms(line.at),
    }


def caused_by(line: Line) -> Event:
    return {"id": line.request_id, "by": line.player}


def noop(request_id: str) -> Event:
    return {"type": "noop", "id": request_id}


def done(request_id: str) -> Event:
    return {"type": "done", "id": request_id}


def error(request_id: str | None, refusal: Refusal) -> Event:
    return {"type": "error", "id": request_id, "code": refusal.code, "message": refusal.message}

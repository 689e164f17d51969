"""What a client may send."""

import re
from typing import Annotated, Any, Literal

import msgspec

from game.decoding import decode
from game.engine.limits import MAX_SIDE
from game.refusal import Refusal
from game.rounds.wishes import Wish

MAX_FRAME_BYTES = 4096

_ID_PATTERN = r"\A[ -~]{1,64}\Z"
RequestId = Annotated[str, msgspec.Meta(pattern=_ID_PATTERN)]
Count = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
CellNumber = Annotated[int, msgspec.Meta(ge=0, lt=MAX_SIDE**2)]


class Move(msgspec.Struct, frozen=True):
    id: RequestId
    game: Count
    cell: CellNumber


class Open(Move, frozen=True, tag="open"):
    # It is to begin a daily board's attempt, and must not begin a practice game instead.
    attempt: bool = False


class Flag(Move, frozen=True, tag="flag"):
    pass


class Unflag(Move, frozen=True, tag="unflag"):
    pass


class Chord(Move, frozen=True, tag="chord"):
    seen: Count | None = None


class NewGame(Wish, kw_only=True, frozen=True, tag="new_game"):
    id: RequestId
    game: Count
    # For a race: gather first, and start no countdown yet.
    lobby: bool = False


class EndRace(msgspec.Struct, frozen=True, tag="end_race"):
    id: RequestId
    game: Count


class Hint(msgspec.Struct, frozen=True, tag="hint"):
    id: RequestId
    game: Count
    # Of equally simple hints, the one closest to this cell is given.
    near: CellNumber | None = None


class Rename(msgspec.Struct, frozen=True, tag="rename"):
    id: RequestId
    name: str


class Leave(msgspec.Struct, frozen=True, tag="leave"):
    id: RequestId


class SetRole(msgspec.Struct, frozen=True, tag="set_role"):
    id: RequestId
    player: str
    role: Literal["host", "player", "spectator", "removed"]


class SetRoom(msgspec.Struct, frozen=True, tag="set_room"):
    id: RequestId
    locked: bool | None = None
    hide_links: bool | None = None
    hints: bool | None = None


class ReplaceLink(msgspec.Struct, frozen=True, tag="replace_link"):
    id: RequestId
    link: Literal["play", "watch"]


class Cursor(msgspec.Struct, frozen=True, tag="cursor"):
    cell: CellNumber | None


class Ping(msgspec.Struct, frozen=True, tag="ping"):
    cell: CellNumber


class Hello(msgspec.Struct, frozen=True, tag="hello"):
    """Asks for a `hello` back. A page cannot see protocol pings, and learns a dead socket so."""


HostRequest = SetRole | SetRoom | ReplaceLink
# These are logged and answered.
Request = Open | Flag | Unflag | Chord | NewGame | EndRace | Hint | Rename | Leave | HostRequest
# These are passed on and never stored.
Pointer = Cursor | Ping

_decoder: msgspec.json.Decoder[Request | Pointer | Hello] = msgspec.json.Decoder(
    Request | Pointer | Hello
)


class _Envelope(msgspec.Struct):
    id: Any = None


_envelope_decoder = msgspec.json.Decoder(_Envelope)


def read_frame(frame: str | bytes) -> Request | Pointer | Hello:
    return decode(_decoder, frame)


def salvage_id(frame: str | bytes) -> str | None:
    """The id in a frame that was refused, so that the error still answers its request."""
    try:
        found = decode(_envelope_decoder, frame).id
    except Refusal:
        return None
    return found if isinstance(found, str) and re.match(_ID_PATTERN, found) else None


def kind_of(request: Request) -> str:
    return str(request.__struct_config__.tag)

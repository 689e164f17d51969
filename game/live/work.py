"""What passes between the event loop, which owns the sockets, and the writer's thread."""

from dataclasses import dataclass

from game.live.client import Client
from game.live.events import Close, Event
from game.live.requests import Request


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who is in a room through one process."""

    seats: frozenset[int] = frozenset()
    watching: int = 0
    watchers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Join:
    client: Client


@dataclass(frozen=True, slots=True)
class Ask:
    client: Client
    request: Request
    # Its key in the log.
    key: str
    at: int


@dataclass(frozen=True, slots=True)
class Expel:
    client: Client
    code: Close


Job = Join | Ask | Expel


@dataclass(frozen=True, slots=True)
class Work:
    """One room's share of a batch. Without jobs, the room only catches up."""

    room_id: int
    jobs: list[Job]
    # None when the room has no socket here.
    attendance: Attendance | None

    @property
    def vacant(self) -> bool:
        return self.attendance is None and not self.jobs


@dataclass(frozen=True, slots=True)
class ToAll:
    event: Event


@dataclass(frozen=True, slots=True)
class ToOne:
    client: Client
    event: Event


@dataclass(frozen=True, slots=True)
class Welcome:
    client: Client
    seat_id: int | None
    role: str
    name: str
    snapshot: Event


@dataclass(frozen=True, slots=True)
class TurnAway:
    client: Client
    code: Close


@dataclass(frozen=True, slots=True)
class PartyNews:
    roles: dict[int, str]
    watch_token: str
    # The other processes that have sockets in the room.
    peers: frozenset[str]
    snapshot: Event


@dataclass(frozen=True, slots=True)
class CloseAll:
    code: Close


Outcome = ToAll | ToOne | Welcome | TurnAway | PartyNews | CloseAll


@dataclass(frozen=True, slots=True)
class Report:
    """What became of one room's work, to be acted on after the commit."""

    outcomes: list[Outcome]
    wrote: bool = False
    # The process has given up its presence in the room and its copy of it.
    vacated: bool = False


# Nothing is confirmed. The room's clients reconnect, and resend what has no answer.
FAILED = Report([CloseAll(Close.TRY_AGAIN)])

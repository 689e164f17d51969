"""What passes between the event loop, which owns the sockets, and the writer's thread.

They are Structs, since each move makes several and a frozen dataclass is slow to build.
"""

from collections.abc import Sequence

from msgspec import Struct

from game.live.client import Client
from game.live.events import Close, Event
from game.live.requests import Hint, Request
from game.live.rooms.dealing import Dealt, Order
from game.models import RoundSettings
from game.refusal import Refusal


class Attendance(Struct, frozen=True):
    """Who is in a room through one process."""

    seats: frozenset[int] = frozenset()
    watching: int = 0
    watchers: tuple[str, ...] = ()


class Join(Struct, frozen=True):
    client: Client


class Ask(Struct, frozen=True):
    client: Client
    request: Request
    # Its key in the log.
    key: str
    at: int
    # The solver's answers, for a request that is judged again.
    dealt: Dealt | None = None
    hinted: Event | Refusal | None = None


class Expel(Struct, frozen=True):
    client: Client
    code: Close


Job = Join | Ask | Expel


class Work(Struct, frozen=True):
    """One room's share of a batch. Without jobs, the room only catches up."""

    room_id: int
    jobs: list[Job]
    # None when the room has no socket here.
    attendance: Attendance | None

    @property
    def vacant(self) -> bool:
        return self.attendance is None and not self.jobs


class ToAll(Struct, frozen=True):
    event: Event


class ToSeat(Struct, frozen=True):
    seat_id: int
    event: Event


class Snapshots(Struct, frozen=True):
    common: Event
    # For the seats that have a board of their own.
    own: dict[int, Event]


class ToOne(Struct, frozen=True):
    client: Client
    event: Event


class Welcome(Struct, frozen=True):
    client: Client
    seat_id: int | None
    role: str
    name: str
    snapshot: Event


class TurnAway(Struct, frozen=True):
    client: Client
    code: Close


class PartyNews(Struct, frozen=True):
    roles: dict[int, str]
    removed: frozenset[int]
    watch_token: str
    # The other processes that have sockets in the room.
    peers: frozenset[str]
    event: Event


class CloseAll(Struct, frozen=True):
    code: Close


Outcome = ToAll | ToSeat | ToOne | Snapshots | Welcome | TurnAway | PartyNews | CloseAll


class FindHint(Struct, frozen=True):
    ask: Ask
    request: Hint
    settings: RoundSettings
    rows: list[str]
    seq: int


class Hold(Struct, frozen=True):
    """A request that waits for a layout, and the jobs that wait behind it."""

    order: Order
    ask: Ask
    behind: list[Job]


class Report(Struct, frozen=True):
    """What became of one room's work, to be acted on after the commit."""

    outcomes: list[Outcome]
    wrote: bool = False
    # The process has given up its presence in the room and its copy of it.
    vacated: bool = False
    # When the room needs a turn, even if nobody sends anything.
    wake_at: int | None = None
    hints: Sequence[FindHint] = ()
    hold: Hold | None = None


# Nothing is confirmed. The room's clients reconnect, and resend what has no answer.
FAILED = Report([CloseAll(Close.TRY_AGAIN)])

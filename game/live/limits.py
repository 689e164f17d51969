"""How many sockets a process takes, and how fast they may send. Each process counts its own."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator
from functools import cache, lru_cache

from django.conf import settings

from game.access.addresses import network_of
from game.protocol.events import Close
from game.protocol.requests import Rename, Request
from game.rate_limit import RateLimit
from game.rooms.seating import NoEntry

# A school of a thousand shares one address, and each pupil may leave a few tabs open.
MAX_SOCKETS = {"process": 10_000, "address": 4000, "guest": 20, "watching": 1000}
OPENINGS_A_SECOND, OPENING_BURST = 100, 4000
# Sockets whose snapshot is in the works. The rest stand in line, which costs less than to refuse
# them and meet them again. A page gives up after 7 s, so after a longer wait it would be served in
# vain. This bounds work and not a visitor, so it holds without the rate limits too.
MAX_ARRIVING, MAX_WAIT_TO_ARRIVE_S = 100, 4
# A speed player clicks 20 times a second, and the page resends 50 a second after a drop.
REQUESTS_A_SECOND, REQUEST_BURST = 60, 300
# Cursors come on top of that.
FRAMES_A_SECOND, FRAME_BURST = 100, 400
PINGS_A_SECOND, PING_BURST = 1, 4
REACTIONS_A_SECOND, REACTION_BURST = 0.5, 3
# Requests that wait for the writer, in all rooms.
MAX_BACKLOG = 20_000

_open: Counter[tuple[str, object]] = Counter()


class Ticket:
    """One socket's places under the caps, and its allowances."""

    __slots__ = ("_places", "frames", "pings", "requests")

    def __init__(self, guest_id: str) -> None:
        self._places: list[tuple[str, object]] = []
        self.frames = RateLimit(FRAMES_A_SECOND, FRAME_BURST)
        self.pings = RateLimit(PINGS_A_SECOND, PING_BURST)
        self.requests = _requests_of(guest_id)

    def enter(self, guest_id: str, address: str) -> None:
        network = network_of(address)
        if enforced() and not _openings_from(network).allows():
            raise NoEntry(Close.TOO_FAST)
        self._take("process", None)
        self._take("address", network)
        self._take("guest", guest_id)

    def watch(self, room_id: int) -> None:
        self._take("watching", room_id)

    def give_back(self) -> None:
        while self._places:
            place = self._places.pop()
            _open[place] -= 1
            if not _open[place]:
                del _open[place]

    def _take(self, cap: str, holder: object) -> None:
        if enforced() and _open[cap, holder] >= MAX_SOCKETS[cap]:
            raise NoEntry(Close.FULL)
        _open[cap, holder] += 1
        self._places.append((cap, holder))


@contextlib.asynccontextmanager
async def turn_to_arrive() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(MAX_WAIT_TO_ARRIVE_S):
            await _arriving().acquire()
    except TimeoutError:
        raise NoEntry(Close.TOO_FAST) from None
    try:
        yield
    finally:
        _arriving().release()


@cache
def _arriving() -> asyncio.Semaphore:
    return asyncio.Semaphore(MAX_ARRIVING)


def extra_cost(request: Request, frame_bytes: int) -> int:
    """In requests. A long board takes the writer long to read, and a name changes many rooms."""
    return frame_bytes // 400 + (4 if isinstance(request, Rename) else 0)


@cache
def enforced() -> bool:
    return bool(settings.RATE_LIMITS)


# These outlive a socket, or reconnecting would fill the allowance again.
@lru_cache(maxsize=20_000)
def _requests_of(guest_id: str) -> RateLimit:
    return RateLimit(REQUESTS_A_SECOND, REQUEST_BURST)


@lru_cache(maxsize=20_000)
def reactions_of(guest_id: str) -> RateLimit:
    return RateLimit(REACTIONS_A_SECOND, REACTION_BURST)


@lru_cache(maxsize=20_000)
def _openings_from(network: str) -> RateLimit:
    return RateLimit(OPENINGS_A_SECOND, OPENING_BURST)

"""Reading a board file for the page. Nothing here uses the database."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.formats.board_file import read_board
from game.formats.replays import REPLAY_BYTES, reader_busy, replay_format
from game.formats.tatham import write_tatham_id
from game.rate_limit import RateLimit
from game.refusal import Refusal
from game.views.api import address_of, answer, api

# A binary replay takes a process of its own. Each server process counts for itself.
MOST_READERS = 2
WAIT_FOR_A_READER_S = 3
GUEST_REPLAYS_A_SECOND, GUEST_BURST = 1, 30
# A new guest costs nothing, and a class may open one file together.
ADDRESS_REPLAYS_A_SECOND, ADDRESS_BURST = 3, 100

_readers = threading.BoundedSemaphore(MOST_READERS)


@api("POST")
def read(request: HttpRequest, guest_id: str) -> HttpResponse:
    """The body is the file. As a Tatham ID, any board fits the frame of a `new_game`."""
    data = request.read(REPLAY_BYTES)
    with _reader_for(guest_id, address_of(request)) if replay_format(data) else nullcontext():
        board = read_board(data)
    layout = board.layout
    return answer(
        {
            "board": write_tatham_id(layout, board.start),
            "width": layout.grid.width,
            "height": layout.grid.height,
            "mines": len(layout.mines),
        }
    )


@contextmanager
def _reader_for(guest_id: str, address: str) -> Iterator[None]:
    if settings.RATE_LIMITS and not (_pace_of(guest_id).allows() and _pace_at(address).allows()):
        message = "That was too many replays at once. Try again in a moment."
        raise Refusal("too_many_replays", message, 429)
    if not _readers.acquire(timeout=WAIT_FOR_A_READER_S):
        raise reader_busy()
    try:
        yield
    finally:
        _readers.release()


@lru_cache(maxsize=20_000)
def _pace_of(guest_id: str) -> RateLimit:
    return RateLimit(GUEST_REPLAYS_A_SECOND, GUEST_BURST)


@lru_cache(maxsize=20_000)
def _pace_at(address: str) -> RateLimit:
    return RateLimit(ADDRESS_REPLAYS_A_SECOND, ADDRESS_BURST)

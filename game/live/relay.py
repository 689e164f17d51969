"""Tells other processes, through the channel layer, that a room has changed.

Only the news travels: each process reads the change from the database. So a message may be
lost, and the poll then finds the change within a second. Cursors and pings travel here alone.
"""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from channels.layers import get_channel_layer

from game.live.events import Event

logger = logging.getLogger(__name__)

_TIMEOUT_S = 2
_RETRY_S = 1
_MAX_WAITING_POINTERS = 2000


@dataclass
class _Parcel:
    """What waits for one process. It stays bounded while Redis is away."""

    rooms: set[int] = field(default_factory=set)
    pointers: deque[tuple[int, Event]] = field(
        default_factory=lambda: deque(maxlen=_MAX_WAITING_POINTERS)
    )


class Relay:
    def __init__(self, process: str) -> None:
        self._process = process
        self._layer = get_channel_layer()
        self._parcels: defaultdict[str, _Parcel] = defaultdict(_Parcel)
        self._waiting = asyncio.Event()
        self._failing = False

    def room_changed(self, room_id: int, peers: Iterable[str]) -> None:
        for peer in peers:
            self._parcels[peer].rooms.add(room_id)
            self._waiting.set()

    def pointed(self, room_id: int, event: Event, peers: Iterable[str]) -> None:
        for peer in peers:
            self._parcels[peer].pointers.append((room_id, event))
            self._waiting.set()

    async def publish_forever(self) -> None:
        while await self._waiting.wait():
            self._waiting.clear()
            parcels, self._parcels = self._parcels, defaultdict(_Parcel)
            try:
                for peer, parcel in parcels.items():
                    message = {"rooms": list(parcel.rooms), "pointers": list(parcel.pointers)}
                    async with asyncio.timeout(_TIMEOUT_S):
                        await self._layer.group_send(_group(peer), {"type": "news", **message})
                self._failing = False
            except Exception as error:
                await self._back_off(error)

    async def listen_forever(
        self, on_change: Callable[[int], None], on_pointer: Callable[[int, Event], None]
    ) -> None:
        channel = await self._subscribe()
        while True:
            message = await self._layer.receive(channel)
            for room_id in message["rooms"]:
                on_change(room_id)
            for room_id, event in message["pointers"]:
                on_pointer(room_id, event)

    async def _subscribe(self) -> str:
        """Once this has worked, the layer itself subscribes again after an outage."""
        while True:
            try:
                async with asyncio.timeout(_TIMEOUT_S):
                    channel: str = await self._layer.new_channel()
                    await self._layer.group_add(_group(self._process), channel)
                return channel
            except Exception as error:
                await self._back_off(error)
                await self._layer.flush()

    async def _back_off(self, error: Exception) -> None:
        if not self._failing:
            logger.warning("Redis is not answering, so other processes lag by a second: %r", error)
        self._failing = True
        await asyncio.sleep(_RETRY_S)


def _group(process: str) -> str:
    return f"process.{process}"

"""Tells other processes, through the channel layer, that a room has changed.

Only the news travels: each process reads the change from the database. So a message may be
lost, and the poll then finds the change within a second. Cursors, pings and reactions travel
only here.
"""

import asyncio
import contextlib
import logging
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import msgspec
from channels.layers import get_channel_layer

from game.live.outage import Outage
from game.protocol.events import Gesture

_TIMEOUT_S = 2
_RETRY_S = 0.5
# A subscription can die in silence. So a process writes to itself, and expects to hear that.
_PROBE_EVERY_S, _DEAF_AFTER_S = 1, 5
# The relay runs at least this often, unless the whole process is paused or starved.
_STALLED_AFTER_S = _TIMEOUT_S + 1
# News that comes this soon after the last shares one message.
_GAP_S = 0.005
_MAX_WAITING_POINTERS = 2000

# The layer logs a traceback each second while Redis is away. The relay says it in one line.
logging.getLogger("channels_redis.pubsub").setLevel(logging.CRITICAL)


@dataclass
class _Parcel:
    """What waits for one process. It stays bounded while Redis is away."""

    rooms: set[int] = field(default_factory=set)
    pointers: deque[tuple[int, Gesture]] = field(
        default_factory=lambda: deque(maxlen=_MAX_WAITING_POINTERS)
    )


class Relay:
    def __init__(
        self,
        process: str,
        on_change: Callable[[int], None],
        on_gesture: Callable[[int, Gesture], None],
    ) -> None:
        self._process = process
        self._on_change, self._on_gesture = on_change, on_gesture
        self._layer = get_channel_layer()
        self._parcels: defaultdict[str, _Parcel] = defaultdict(_Parcel)
        self._waiting = asyncio.Event()
        self._outage = Outage("Redis", "moves reach other processes up to a second late")
        self._heard_at = self._ran_at = 0.0

    def room_changed(self, room_id: int, peers: Iterable[str]) -> None:
        for peer in peers:
            self._parcels[peer].rooms.add(room_id)
            self._waiting.set()

    def share(self, room_id: int, event: Gesture, peers: Iterable[str]) -> None:
        for peer in peers:
            self._parcels[peer].pointers.append((room_id, event))
            self._waiting.set()

    async def connect_and_serve(self) -> None:
        """Returns after a failure, ready to be called again."""
        listening = None
        self._ran_at = time.monotonic()
        try:
            async with asyncio.timeout(_TIMEOUT_S):
                channel = await self._layer.new_channel()
                await self._layer.group_add(_group(self._process), channel)
            self._heard_at = time.monotonic()
            listening = asyncio.create_task(self._listen(channel))
            await self._publish()
        except Exception as error:
            # A timeout that ran while this process did not says nothing about Redis.
            if not self._has_stalled():
                self._outage.began(error)
            with contextlib.suppress(Exception):
                await self._layer.flush()
        finally:
            if listening:
                listening.cancel()
        await asyncio.sleep(_RETRY_S)
        self._parcels.clear()

    async def _publish(self) -> None:
        while (silence := self._silence()) < _DEAF_AFTER_S:
            self._waiting.clear()
            parcels, self._parcels = self._parcels, defaultdict(_Parcel)
            if silence >= _PROBE_EVERY_S:
                parcels.setdefault(self._process, _Parcel())
            for peer, parcel in parcels.items():
                message = {
                    "rooms": list(parcel.rooms),
                    "pointers": msgspec.to_builtins(list(parcel.pointers)),
                }
                self._ran_at = time.monotonic()
                async with asyncio.timeout(_TIMEOUT_S):
                    await self._layer.group_send(_group(peer), {"type": "news", **message})
            await asyncio.sleep(_GAP_S)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PROBE_EVERY_S):
                    await self._waiting.wait()
        raise ConnectionError("the subscription has gone silent")

    def _silence(self) -> float:
        """For how long it has listened in vain. After a stall, that starts anew."""
        if self._has_stalled():
            self._heard_at = time.monotonic()
        self._ran_at = time.monotonic()
        return self._ran_at - self._heard_at

    def _has_stalled(self) -> bool:
        return time.monotonic() - self._ran_at > _STALLED_AFTER_S

    async def _listen(self, channel: str) -> None:
        while True:
            message = await self._layer.receive(channel)
            self._heard_at = time.monotonic()
            self._outage.ended()
            for room_id in message["rooms"]:
                self._on_change(room_id)
            for room_id, event in message["pointers"]:
                self._on_gesture(room_id, msgspec.convert(event, Gesture))


def _group(process: str) -> str:
    return f"process.{process}"

"""The Channels consumer: lets a socket in, reads its frames and hands them to the hub."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import parse_cookie

from game import guests
from game.devices import Browser
from game.entrance import find_entrance
from game.live import events
from game.live.client import Client
from game.live.events import Close, Event
from game.live.hub import the_hub
from game.live.origin import origin_allowed
from game.live.pace import Pace
from game.live.requests import (
    MAX_FRAME_BYTES,
    Cursor,
    Hello,
    Ping,
    Pointer,
    read_frame,
    salvage_id,
)
from game.live.seating import only_watching
from game.models.rooms import PLAYING_ROLES, public_player_id
from game.refusal import Refusal

logger = logging.getLogger(__name__)

# A speed player clicks 20 times a second, moves a cursor, and resends after a dropped socket.
FRAMES_A_SECOND, FRAME_BURST = 60, 300
PINGS_A_SECOND, PING_BURST = 1, 4


class RoomConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    client: Client | None = None

    async def __call__(
        self,
        scope: dict[str, Any],
        receive: Callable[[], Awaitable[dict[str, Any]]],
        send: Callable[[dict[str, Any]], Awaitable[None]],
    ) -> None:
        """Channels' own loop gives each socket a channel, and each frame a task and a thread hop.

        None of them is needed here: the relay has the channel, and the writer the connection.
        """
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
        finally:
            if self.client is not None:
                the_hub().leave(self.client)

    async def connect(self) -> None:
        headers = {name.decode(): value.decode("latin1") for name, value in self.scope["headers"]}
        if not origin_allowed(headers):
            await self.close()
            return
        # Accepted first: a page sees no close code on a socket that was never open.
        await self.accept()
        cookie = parse_cookie(headers.get("cookie", "")).get(guests.COOKIE)
        guest_id = guests.guest_id(guests.secret_or_new(cookie))
        token = self.scope["url_route"]["kwargs"]["token"]
        try:
            entrance = await database_sync_to_async(find_entrance)(token, guest_id)
        except DatabaseError as error:
            logger.error("The database is not available: %s", error)
            await self._close(Close.TRY_AGAIN)
            return
        if entrance is None:
            await self._close(Close.UNKNOWN_LINK)
            return
        self.frames = Pace(FRAMES_A_SECOND, FRAME_BURST)
        self.pings = Pace(PINGS_A_SECOND, PING_BURST)
        browser = Browser.from_headers(headers)
        self.client = Client(guest_id, entrance, browser, self._send_frame, self._close)
        await the_hub().join(self.client)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        client = self.client
        if client is None or client.dismissed or client.muted:
            return
        frame = (bytes_data or b"") if text_data is None else text_data.encode()
        if len(frame) > MAX_FRAME_BYTES:
            the_hub().expel(client, Close.FRAME_TOO_LARGE)
        elif settings.RATE_LIMITS and not self.frames.allows():
            the_hub().expel(client, Close.TOO_FAST)
        else:
            try:
                await self._handle(client, frame)
            except Refusal as refusal:
                await self._reply(events.error(salvage_id(frame), refusal))

    async def _handle(self, client: Client, frame: bytes) -> None:
        message = read_frame(frame)
        if isinstance(message, Hello):
            await self._reply({"type": "hello"})
        elif isinstance(message, Cursor | Ping):
            self._point(client, message)
        elif client.seat_id is None:
            raise only_watching()
        else:
            the_hub().ask(client, message)

    def _point(self, client: Client, pointer: Pointer) -> None:
        if client.seat_id is None or client.role not in PLAYING_ROLES:
            raise only_watching()
        kind = "ping" if isinstance(pointer, Ping) else "cursor"
        if kind == "ping" and settings.RATE_LIMITS and not self.pings.allows():
            raise Refusal("too_many_pings", "Wait a moment before you point again.")
        by = public_player_id(client.seat_id)
        the_hub().point(client, {"type": kind, "by": by, "cell": pointer.cell})

    async def _reply(self, event: Event) -> None:
        await self._send_frame(events.frame([events.encode(event)]))

    async def _send_frame(self, text: str) -> None:
        await self._send_quietly({"type": "websocket.send", "text": text})

    async def _close(self, code: int) -> None:
        # Daphne takes a plain integer only, and no member of an enum.
        await self._send_quietly({"type": "websocket.close", "code": int(code)})

    async def _send_quietly(self, message: dict[str, Any]) -> None:
        try:
            await self.base_send(message)
        except Exception as error:
            # Daphne raises while a socket is closing. That must not stop the room's delivery.
            logger.debug("Dropped a frame for a closing socket: %r", error)

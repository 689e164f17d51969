"""A WebSocket client that does as little as it can, since it shares the machine with the server."""

import asyncio
import itertools
import random
import struct
import time
from collections.abc import Callable
from typing import Any, cast

import msgspec

_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_ids = (f"{number:08x}" for number in itertools.count())


class Heard(msgspec.Struct):
    type: str
    id: str | None = None
    game: int = 0
    seq: int = 0
    cursor_ms: int = 0
    status: str = ""


# The echo server sends a request back as it came, outside an array.
_decoder: msgspec.json.Decoder[list[Heard] | Heard] = msgspec.json.Decoder(list[Heard] | Heard)


class Wire(asyncio.Protocol):
    def __init__(self) -> None:
        self.open = False
        self.game = self.seq = 0
        self.playing = False
        self.cursor_ms, self.cursors = 100, random.randrange(32)
        # When each unanswered request was sent.
        self.pending: dict[str, float] = {}
        self.latencies: list[float] = []
        # Noops and errors. They are cheaper than moves, so they would spoil a figure.
        self.duds = 0
        self.on_answer: Callable[[], None] | None = None
        self._buffer = b""

    @classmethod
    async def connect(cls, port: int, token: str, guest: str) -> "Wire":
        _, wire = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        wire.transport.write(
            f"GET /ws/{token} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nCookie: guest={guest}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        return wire

    def ask(self, kind: str, **fields: Any) -> None:
        request_id = next(_ids)
        self.pending[request_id] = time.perf_counter()
        self.tell(kind, id=request_id, game=self.game, **fields)

    def point(self, cell: int) -> None:
        """Call it ten times a second. Like the page, it sends fewer if the server has asked."""
        self.cursors += 1
        if self.cursors % (self.cursor_ms // 100) == 0:
            self.tell("cursor", cell=cell, echo=False)

    def tell(self, kind: str, **fields: Any) -> None:
        self._write(_TEXT, msgspec.json.encode({"type": kind, **fields}))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        data, at = self._buffer + data, 0
        if not self.open and b"\r\n\r\n" in data:
            self.open, at = True, data.index(b"\r\n\r\n") + 4
        while self.open and len(data) >= at + 2:
            length = data[at + 1]
            start = at + 2 + {126: 2, 127: 8}.get(length, 0)
            if length >= 126:
                length = int.from_bytes(data[at + 2 : start])
            if len(data) < start + length:
                break
            self._read(data[at] & 15, data[start : start + length])
            at = start + length
        self._buffer = data[at:]

    def _read(self, opcode: int, payload: bytes) -> None:
        if opcode == _PING:
            self._write(_PONG, payload)
        elif opcode == _CLOSE:
            raise ConnectionError(f"The server closed a socket with {int.from_bytes(payload[:2])}.")
        elif opcode == _TEXT:
            events = _decoder.decode(payload)
            for event in events if isinstance(events, list) else [events]:
                self._hear(event)

    def _hear(self, event: Heard) -> None:
        if event.type in ("snapshot", "diff"):
            self.game, self.seq = event.game, event.seq
            self.playing = event.status == "playing"
        if event.type == "pace":
            self.cursor_ms = event.cursor_ms
        if event.id in self.pending:
            self.latencies.append(time.perf_counter() - self.pending.pop(event.id))
            self.duds += event.type in ("noop", "error")
            if self.on_answer:
                self.on_answer()

    def _write(self, opcode: int, payload: bytes) -> None:
        """A mask of zeros leaves the payload as it is. Every request here is under 126 bytes."""
        self.transport.write(struct.pack("!BB4x", 128 | opcode, 128 | len(payload)) + payload)

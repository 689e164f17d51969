"""A scripted page. It asks for what the real one asks for, and retries by the same rules."""

import asyncio
import gzip
import json
import random
import re
import secrets
from collections import Counter
from typing import Any

from benchmarks.server.wire import Wire

PATIENCE_S = 7
DEVICE = {"screen": "1920x1080", "touch": False}
# Pages and scripts name their files so. Pictures for the home screen are not fetched.
_FILES = re.compile(
    r'<(?:script|img|link rel="(?:stylesheet|modulepreload|icon)")[^>]*?"(/static/[^"]+)'
)


class PageWire(Wire):
    def __init__(self) -> None:
        super().__init__()
        self.outcome: asyncio.Future[bool] = asyncio.Future()

    def data_received(self, data: bytes) -> None:
        try:
            super().data_received(data)
        except ConnectionError:
            self.transport.close()
        if self.game and not self.outcome.done():
            self.outcome.set_result(True)

    def connection_lost(self, error: Exception | None) -> None:
        if not self.outcome.done():
            self.outcome.set_result(False)


class Visitor:
    def __init__(self, port: int, troubles: Counter[str]) -> None:
        self.port, self.troubles = port, troubles
        self.guest, self._csrf = secrets.token_urlsafe(32), secrets.token_hex(16)
        self.wire: PageWire | None = None
        self.room = ""
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def first_visit(self) -> None:
        page = (await self.fetch("/")).decode()
        for path in dict.fromkeys(_FILES.findall(page)):
            await self.fetch(path)
        await self.fetch("/api/config?screen=1920x1080&touch=0")
        await self.connect((await self.make_room())["room"])

    async def make_room(self) -> Any:
        links = json.loads(await self.fetch("/api/rooms", DEVICE))
        self.room = links["room"]
        return links

    async def connect(self, token: str, failures: int = 0) -> None:
        """`failures` is 1 for a page that has just lost its socket."""
        was_told = False
        while True:
            if failures:
                await asyncio.sleep(min(5, 0.3 * 2 ** (failures - 1)) * random.uniform(0.5, 1))
            try:
                async with asyncio.timeout(PATIENCE_S):
                    if failures > 1 and not was_told:
                        await self.fetch("/healthz")
                    wire: Any = await PageWire.connect(self.port, token, self.guest)
                    self.wire = wire
                    if await wire.outcome:
                        return
                self.troubles["sockets told to try again"] += 1
                was_told = True
            except (OSError, EOFError) as error:
                self.troubles["timeouts"] += isinstance(error, TimeoutError)
                was_told = False
            self.close()
            failures += 1

    async def fetch(self, path: str, body: object = None) -> bytes:
        reader, writer = self._line = self._line or await asyncio.open_connection(
            "127.0.0.1", self.port
        )
        content = b"" if body is None else json.dumps(body).encode()
        writer.write(
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Cookie: guest={self.guest}; csrftoken={self._csrf}\r\nX-CSRFToken: {self._csrf}\r\n"
            f"Accept-Encoding: gzip\r\nContent-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = re.search(r"content-length: (\d+)", head)
        answer = await reader.readexactly(int(length[1])) if length else b""
        if (status := head.split()[1]) >= "400":
            self.troubles[f"HTTP {status}"] += 1
            await asyncio.sleep(random.uniform(1, 2))
            return await self.fetch(path, body)
        return gzip.decompress(answer) if path == "/" and "encoding: gzip" in head else answer

    def close(self) -> None:
        if self.wire:
            self.wire.transport.close()
        if self._line:
            self._line[1].close()
        self.wire = self._line = None

"""A large answer, made as it is sent."""

import asyncio
from collections.abc import AsyncIterator, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from itertools import chain
from typing import Any, cast

from django.db import close_old_connections
from django.http import HttpResponse, StreamingHttpResponse

from game.pacing import paced

CHUNK_BYTES = 64 * 1024

# The streams of a process take turns here, and a reader who is slow holds no thread.
_thread = ThreadPoolExecutor(1, thread_name_prefix="streaming")


def streamed(
    parts: Iterable[bytes], turn: AbstractContextManager[None], kind: str = "application/json"
) -> HttpResponse:
    """The turn is held until the last part is made. A short answer is sent whole."""
    chunks = _chunks(parts, turn)
    # Made now, so that a refusal still gets its status.
    first = next(chunks)
    if len(first) < CHUNK_BYTES:
        chunks.close()
        return HttpResponse(first, kind)
    return cast(HttpResponse, _Stream(first, chunks, kind))


def _chunks(parts: Iterable[bytes], turn: AbstractContextManager[None]) -> Generator[bytes]:
    """Only the last is short. Python closes a generator that is dropped, which ends the turn."""
    with turn:
        chunk = bytearray()
        for part in paced(parts):
            chunk += part
            if len(chunk) >= CHUNK_BYTES:
                yield bytes(chunk)
                chunk.clear()
    yield bytes(chunk)


class _Stream(StreamingHttpResponse):
    """Django reads a plain iterator whole before it sends any. Of an asynchronous one, it
    compresses each chunk apart and on the event loop, and browsers read only the first."""

    def __init__(self, first: bytes, rest: Generator[bytes], kind: str) -> None:
        super().__init__(chain([first], rest), kind)
        self._rest = rest

    async def __aiter__(self) -> AsyncIterator[Any]:
        loop, chunks = asyncio.get_running_loop(), iter(self)
        try:
            while (chunk := await loop.run_in_executor(_thread, _next_of, chunks)) is not None:
                yield chunk
        finally:
            _thread.submit(self._rest.close)


def _next_of(chunks: Iterator[bytes]) -> bytes | None:
    try:
        return next(chunks, None)
    finally:
        close_old_connections()

"""Limits on a request while it arrives. Daphne would store all of it before Django saw any."""

import json
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from twisted.web.http import HTTPChannel

from game import metrics
from game.formats.replays import REPLAY_BYTES

# The admin imports a file of presets.
ADMIN_BODY_BYTES = 1024 * 1024
# A connection that is closed with data unread is reset, and its sender may never see the answer.
LINGER_S = 2

_REFUSAL = (
    b"HTTP/1.1 413 Content Too Large\r\nContent-Type: %b\r\n"
    b"Connection: close\r\nContent-Length: %d\r\n\r\n%b"
)


class LimitedChannel(HTTPChannel):
    """Twisted's HTTP/1.1 connection. It leans on internals, which the tests hold in place."""

    _path: Any
    _chunked_bytes = 0
    _refused = False

    def resetTimeout(self) -> None:
        """Twisted's 60 s become a deadline for the whole request, which no trickle extends."""

    def allHeadersReceived(self) -> None:
        self._chunked_bytes = 0
        if self.length is not None and self.length > self._limit():
            self._refuse()
        else:
            super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def rawDataReceived(self, data: bytes) -> None:
        if self.length is None and not self._refused:
            self._chunked_bytes += len(data)
            if self._chunked_bytes > self._limit():
                self._refuse()
        if not self._refused:
            super().rawDataReceived(data)

    def _limit(self) -> int:
        if self._path.startswith(b"/admin/"):
            return ADMIN_BODY_BYTES
        if self._path.partition(b"?")[0] == b"/api/boards":
            return REPLAY_BYTES
        return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)

    def _refuse(self) -> None:
        self._refused = True
        metrics.refusals.labels("too_large").inc()
        message = f"A request holds at most {self._limit() // 1024} KiB."
        kind, body = b"application/json", json.dumps({"error": "too_large", "message": message})
        accepted = b"".join(self.requests[-1].requestHeaders.getRawHeaders(b"accept", []))
        if b"text/html" in accepted and not self._path.startswith(b"/api/"):
            kind, body = b"text/html; charset=utf-8", render_to_string("413.html")
        self.write(_REFUSAL % (kind, len(body.encode()), body.encode()))  # type: ignore[no-untyped-call]
        self.setTimeout(LINGER_S)  # type: ignore[no-untyped-call]

"""Notices a proxy that does not pass WebSockets on. Pages would reconnect for ever, unexplained."""

import logging
from functools import cache

from minesweeper_site.uploads import LimitedChannel

logger = logging.getLogger(__name__)


class UpgradeCheckingChannel(LimitedChannel):
    def allHeadersReceived(self) -> None:
        headers = self.requests[-1].requestHeaders
        # A proxy passes this one on unasked, unlike the two below.
        if headers.hasHeader(b"sec-websocket-key"):
            connection = b",".join(headers.getRawHeaders(b"connection", [])).lower()
            if not headers.hasHeader(b"upgrade") or b"upgrade" not in connection:
                _warn_once()
        super().allHeadersReceived()


@cache
def _warn_once() -> None:
    logger.warning(
        "A WebSocket came without its Upgrade or Connection header, so its page cannot play. "
        "Have your proxy pass both on: deploy/nginx.conf shows how."
    )

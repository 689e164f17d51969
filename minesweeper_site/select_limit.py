"""Keeps a server under the sockets that `select` takes. Past them, the process would end.

Only Windows needs it: Daphne's event loop has nothing better than `select` there.
"""

import logging
import selectors
import time
from typing import Any

from twisted.internet import tcp
from twisted.web.http import HTTPChannel

logger = logging.getLogger(__name__)

# Of 512. The loop also watches the port, its own wake-up sockets and Redis.
MAX_CONNECTIONS = 490
# The rest are for HTTP, so that players can still load a page, and newcomers learn why they wait.
MAX_GAME_SOCKETS = 400
# A connection that has only just opened is about to send its request.
IDLE_AFTER_S = 1
_PAUSE_S = 0.05


def applies() -> bool:
    return issubclass(selectors.DefaultSelector, selectors.SelectSelector)


class ConnectionLimit:
    """At the limit it closes idle HTTP connections, and callers wait in the port's backlog."""

    def __init__(self, port: Any) -> None:
        from game.live import limits

        limits.MAX_SOCKETS["process"] = MAX_GAME_SOCKETS
        self._port, self._accept = port, port.doRead
        self._warned = False
        port.transport, port.doRead = _Connection, self._accept_or_pause

    def _accept_or_pause(self) -> None:
        if len(_heard_at) < MAX_CONNECTIONS:
            self._port.numberAccepts = 1
            self._accept()
            return
        self._warn_once()
        for connection in [it for it in _heard_at if it.is_idle()]:
            connection.loseConnection()  # type: ignore[no-untyped-call]
        self._port.stopReading()
        self._port.reactor.callLater(_PAUSE_S, self._resume)

    def _resume(self) -> None:
        if self._port.connected and not self._port.disconnecting:
            self._port.startReading()

    def _warn_once(self) -> None:
        if not self._warned:
            self._warned = True
            logger.warning(
                "This system lets a server hold %s connections, so newcomers wait. "
                "For a larger crowd, use Linux or macOS.",
                MAX_CONNECTIONS,
            )


class _Connection(tcp.Server):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        _heard_at[self] = time.monotonic()

    def doRead(self) -> Any:
        _heard_at[self] = time.monotonic()
        return super().doRead()

    def connectionLost(self, reason: Any) -> None:
        _heard_at.pop(self, None)
        super().connectionLost(reason)

    def is_idle(self) -> bool:
        """A browser opens another when it needs one. An upgraded connection is never idle."""
        between_requests = isinstance(self.protocol, HTTPChannel) and not self.protocol.requests
        return between_requests and time.monotonic() - _heard_at[self] > IDLE_AFTER_S


# Every open connection.
_heard_at: dict[_Connection, float] = {}

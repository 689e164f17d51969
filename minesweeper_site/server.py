"""Daphne, set up for the game."""

import asyncio
import gc
from collections.abc import Callable
from typing import Any

from daphne.server import Server  # Installs Twisted's asyncio reactor, so it comes first.
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from minesweeper_site import ports, select_limit, sockets, stopping
from minesweeper_site.failure import Failure
from minesweeper_site.upgrades import UpgradeCheckingChannel


class GameServer(Server):  # type: ignore[misc]
    def __init__(
        self,
        application: Any,
        host: str,
        port: int,
        on_listening: Callable[[int], None],
        signal_handlers: bool,
    ) -> None:
        interface = host.replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}:backlog={ports.BACKLOG}"],
            signal_handlers=signal_handlers,
            # Daphne's defaults take 50 s to notice a dead peer.
            ping_interval=10,
            ping_timeout=10,
        )
        sockets.install()
        self._address = (host, port)
        self._on_listening = on_listening
        self._failure: Failure | None = None
        self._port: Any = None

    def run(self) -> None:
        # Start-up's objects live forever, so the collector need not walk them again.
        gc.freeze()
        # A full collection stops 1,000 players for 150 ms. By default, moves on their way count as
        # long-lived, and bring one about several times a minute.
        gc.set_threshold(5000)
        super().run()
        if self._failure:
            raise self._failure
        # All is saved. Python would still wait for each thread, even one that never returns.
        stopping.exit_within(stopping.THREADS_END_WITHIN_S, code=0)

    def run_on_shared_port(self) -> None:
        """Daphne's own endpoint for an open socket cannot do IPv6."""
        self.endpoints.clear()
        reactor.callWhenRunning(self._join_shared_port)
        self.run()

    def _join_shared_port(self) -> None:
        try:
            with ports.listen_shared(*self._address) as shared:
                port = reactor.adoptStreamPort(shared.fileno(), shared.family, self.http_factory)
            self.listen_success(port)
        except Failure as failure:
            self._failure = failure
            self.stop()

    def listen_success(self, port: Any) -> None:
        self._port = port
        self.http_factory.protocol = UpgradeCheckingChannel
        if select_limit.applies():
            select_limit.ConnectionLimit(port)
        self._on_listening(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        cause = getattr(failure.value, "socketError", failure.value)
        self._failure = ports.cannot_listen(*self._address, cause)
        self.stop()

    def kill_all_applications(self) -> "Deferred[None]":
        """Daphne would drop every socket at once, with moves still queued."""
        stopping.exit_within(stopping.STOP_WITHIN_S)
        if self._port:
            # First, so that those who are sent away do not come straight back here.
            self._port.stopListening()
        return Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        from game.live.hub import the_hub
        from game.rounds import solver_pool

        try:
            await the_hub().stop()
        finally:
            # After the hub, so that a move which waits for it is resent elsewhere, not refused.
            solver_pool.stop()
        running = [
            task for it in self.connections.values() if (task := it.get("application_instance"))
        ]
        if running:
            _, late = await asyncio.wait(running, timeout=2)
            for task in late:
                task.cancel()

"""Daphne, set up for the game."""

import asyncio
import errno
import gc
import os
from collections.abc import Callable
from typing import Any

import click
from daphne.server import Server  # Installs Twisted's asyncio reactor, so it comes first.
from twisted.internet.defer import Deferred

from minesweeper_site.failure import Failure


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
            endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
            signal_handlers=signal_handlers,
            # Daphne's defaults take 50 s to notice a dead peer.
            ping_interval=10,
            ping_timeout=10,
            # The consumer closes a socket past 4 KiB. This only keeps huge frames out of memory.
            websocket_max_frame_size=64 * 1024,
        )
        self._address = (host, port)
        self._on_listening = on_listening
        self._failure: Failure | None = None

    def run(self) -> None:
        # Start-up's objects live forever, so the collector need not walk them again.
        gc.freeze()
        super().run()
        if self._failure:
            raise self._failure

    def run_or_exit(self) -> None:
        """For the reloader's thread, where an exception would leave the process hanging."""
        try:
            self.run()
        except Failure as failure:
            click.echo(f"minesweeper: {failure}", err=True)
            os._exit(1)

    def listen_success(self, port: Any) -> None:
        self._on_listening(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        host, port = self._address
        cause = getattr(failure.value, "socketError", failure.value)
        if getattr(cause, "errno", None) == errno.EADDRINUSE:
            self._failure = Failure(f"Port {port} is already in use. Choose another with --port.")
        else:
            reason = getattr(cause, "strerror", None) or cause
            self._failure = Failure(f"Cannot listen on --host {host} --port {port}: {reason}.")
        self.stop()

    def kill_all_applications(self) -> "Deferred[None]":
        """Daphne would drop every socket at once, with moves still queued."""
        return Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        from game.live.hub import the_hub

        await the_hub().stop()
        running = [
            task for it in self.connections.values() if (task := it.get("application_instance"))
        ]
        if running:
            _, late = await asyncio.wait(running, timeout=2)
            for task in late:
                task.cancel()

"""A process that serves games: the only one, or one of a supervisor's."""

import asyncio
import logging
import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from ctypes import c_uint64

import django
from django.db import Error as DatabaseError
from django.db import connection

from minesweeper_site import stopping
from minesweeper_site.failure import Failure
from minesweeper_site.server import GameServer

logger = logging.getLogger(__name__)

PULSE_EVERY_S = 0.5


def game_server(
    host: str, port: int, on_listening: Callable[[int], None], signal_handlers: bool = True
) -> GameServer:
    from game.live.config_watch import the_config_watch
    from minesweeper_site.asgi import application

    the_config_watch().start()
    connection.close()
    return GameServer(application, host, port, on_listening, signal_handlers)


def work(host: str, port: int, pulses: c_uint64) -> None:
    """`pulses` is memory that the supervisor shares. It rises once the worker listens."""
    # Ctrl+C reaches every process of the terminal. The supervisor passes it on, once.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_stop_when_orphaned, daemon=True).start()
    django.setup()
    try:
        game_server(host, port, lambda _: _pulse(pulses)).run_on_shared_port()
    except (Failure, DatabaseError) as error:
        logger.error("Cannot start: %s", error)
        sys.exit(1)


def _pulse(pulses: c_uint64) -> None:
    """From the event loop, so that it stops when that does."""
    from game.live import database

    if not database.is_stuck():
        pulses.value += 1
    asyncio.get_event_loop().call_later(PULSE_EVERY_S, _pulse, pulses)


def _stop_when_orphaned() -> None:
    """After a killed supervisor, its workers would keep the port from the next one."""
    supervisor = multiprocessing.parent_process()
    assert supervisor is not None
    supervisor.join()
    stopping.stop_this_process()

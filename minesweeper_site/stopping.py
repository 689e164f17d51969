"""Deadlines for a process that has to end, whatever its threads are doing."""

import logging
import os
import signal
import threading
import time

logger = logging.getLogger(__name__)

# Enough to wait out a silent database twice: for the last moves, and to clear the presence.
STOP_WITHIN_S = 15
THREADS_END_WITHIN_S = 2


def exit_within(seconds: float, code: int = 1) -> None:
    def give_up() -> None:
        if code:
            logger.error("This process has not stopped in %s s, and ends now.", seconds)
        os._exit(code)

    timer = threading.Timer(seconds, give_up)
    timer.daemon = True
    timer.start()


def stop_this_process() -> None:
    """In order if it can. An event loop that hangs would never hear the signal."""
    exit_within(STOP_WITHIN_S)
    os.kill(os.getpid(), signal.SIGTERM)


def exit_with_parent() -> None:
    """For the child of Django's reloader, which would keep the port if that were killed."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()

"""Sets up a process that runs the solver for a server."""

import multiprocessing
import os
import signal
import threading


def prepare_worker() -> None:
    # Ctrl+C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A pool's worker would outlive a server that is killed."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

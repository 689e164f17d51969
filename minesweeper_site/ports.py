"""One port for several workers. Each has a socket on it, and Linux deals out the connections."""

import errno
import socket

from minesweeper_site.failure import Failure

BACKLOG = 1024


def reserve(host: str, port: int) -> socket.socket:
    """Holds the port for the workers, and takes no connections itself."""
    # A shared bind alone would quietly join another server that is running there.
    with _bound(host, port, shared=False) as probe:
        port = probe.getsockname()[1]
    return _bound(host, port, shared=True)


def listen_shared(host: str, port: int) -> socket.socket:
    listener = _bound(host, port, shared=True)
    listener.listen(BACKLOG)
    listener.setblocking(False)
    return listener


def cannot_listen(host: str, port: int, cause: BaseException) -> Failure:
    if getattr(cause, "errno", None) == errno.EADDRINUSE:
        return Failure(f"Port {port} is already in use. Choose another with --port.")
    reason = getattr(cause, "strerror", None) or cause
    return Failure(f"Cannot listen on --host {host} --port {port}: {reason}.")


def _bound(host: str, port: int, shared: bool) -> socket.socket:
    try:
        bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, shared)
        bound.bind((host, port))
    except OSError as error:
        raise cannot_listen(host, port, error) from None
    return bound

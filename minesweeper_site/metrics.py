"""Serves the metrics on a port of their own, which no player's request can reach."""

import os
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, multiprocess, start_http_server

from minesweeper_site.failure import Failure


def of_this_process() -> CollectorRegistry:
    import game.metrics  # noqa: F401  (registers them)

    return REGISTRY


def of_workers(folder: Path) -> CollectorRegistry:
    """Processes that start after this call keep their figures in the folder, as mapped files."""
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry, str(folder))  # type: ignore[no-untyped-call]
    return registry


def forget_worker(pid: int) -> None:
    """Its sockets and rooms are gone. Its counts stay, so that no total ever falls."""
    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


def serve(registry: CollectorRegistry, host: str, port: int | None) -> None:
    if port is None:
        return
    try:
        start_http_server(port, host, registry)
    except OSError as error:
        where = f"--metrics-host {host} --metrics-port {port}"
        raise Failure(f"Cannot listen on {where}: {error.strerror}.") from None

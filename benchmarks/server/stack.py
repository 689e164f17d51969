"""The servers under test, on loopback, and what Linux says that they have used."""

import contextlib
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tests.support.postgres import Postgres
from tests.support.processes import Daphne, Process, Redis, clean_environment, free_port
from tests.support.waiting import wait_until

SETUPS = {
    "sqlite": "SQLite",
    "postgres": "PostgreSQL and Redis",
    "workers": "The same, two workers",
}


@dataclass
class Stack:
    server: Any
    # PostgreSQL and Redis.
    services: list[Any] = field(default_factory=list)

    @property
    def port(self) -> int:
        return int(self.server.port)

    def cpu_seconds(self) -> tuple[float, float]:
        """Of the server's processes, and of its services'."""
        return _cpu_seconds([self.server]), _cpu_seconds(self.services)

    def resident_bytes(self) -> int:
        sizes = (Path(f"/proc/{pid}/statm").read_text() for pid in _family(self.server.process.pid))
        return sum(int(size.split()[1]) for size in sizes) * os.sysconf("SC_PAGE_SIZE")


@contextlib.contextmanager
def game_server(setup: str, checkout: Path = Path(__file__).parents[2]) -> Iterator[Stack]:
    """`minesweeper serve` on a new database, which syncs each commit to the disk."""
    with contextlib.ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        settings = {"MINESWEEPER_RATE_LIMITS": "off", "PYTHONPATH": str(checkout)}
        services: list[Any] = []
        if setup != "sqlite":
            services = [Postgres(folder, durable=True), Redis(folder)]
            for service in services:
                cleanup.callback(service.start().kill)
            settings |= {"DATABASE_URL": services[0].url, "REDIS_URL": services[1].url}
        flags = ["--workers", "2"] if setup == "workers" else []
        server = Daphne(folder / "data", *flags, **settings).start()
        # It first lets go of each room that has just emptied, and there may be a thousand.
        cleanup.callback(server.process.wait, 120)
        cleanup.callback(server.process.terminate)
        wait_until(lambda: "is ready at" in server.log, 60)
        yield Stack(server, services)
        if "ERROR" in server.log:
            raise RuntimeError(f"The server failed under the benchmark:\n{server.log}")


@contextlib.contextmanager
def echo_server() -> Iterator[Stack]:
    port = free_port()
    command = [sys.executable, "-m", "daphne", "-v", "0", "-b", "127.0.0.1", "-p", str(port)]
    command.append("benchmarks.server.echo:application")
    environment = clean_environment(PYTHONPATH=Path(__file__).parents[2])
    with tempfile.TemporaryDirectory() as folder:
        server = Process(command, port, Path(folder) / "echo.log", environment).start()
        try:
            yield Stack(server)
        finally:
            server.kill()


def _family(pid: int) -> list[int]:
    found = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        # A thread can end at any moment.
        with contextlib.suppress(OSError):
            found += [it for child in listing.read_text().split() for it in _family(int(child))]
    return found


def _cpu_seconds(programs: list[Any]) -> float:
    total = 0.0
    for pid in (pid for program in programs for pid in _family(program.process.pid)):
        with contextlib.suppress(OSError):
            # What clock_getcpuclockid gives. /proc counts in steps of 10 ms only.
            total += time.clock_gettime(~pid << 3 | 2)
    return total

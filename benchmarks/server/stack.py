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
from tests.support.processes import Daphne, Process, Redis, clean_environment, family, free_port
from tests.support.proxies import Nginx, PgBouncer
from tests.support.waiting import wait_until

SETUPS = {
    "sqlite": "SQLite",
    "postgres": "PostgreSQL and Redis",
    "workers": "The same, two workers",
    "machines": "Two servers, nginx and PgBouncer",
}


@dataclass
class Stack:
    server: Any
    # PostgreSQL and Redis, and any PgBouncer and nginx.
    services: list[Any] = field(default_factory=list)
    # Only in the setup `machines`.
    other_servers: list[Any] = field(default_factory=list)
    proxy: Any = None

    @property
    def servers(self) -> list[Any]:
        return [self.server, *self.other_servers]

    @property
    def port(self) -> int:
        return int((self.proxy or self.server).port)

    def cpu_seconds(self) -> tuple[float, float]:
        """Of the server's processes, and of its services'."""
        return _cpu_seconds(self.servers), _cpu_seconds(self.services)

    def resident_bytes(self) -> int:
        sizes = (Path(f"/proc/{pid}/statm").read_text() for pid in _pids(self.servers))
        return sum(int(size.split()[1]) for size in sizes) * os.sysconf("SC_PAGE_SIZE")


@contextlib.contextmanager
def game_server(setup: str, checkout: Path = Path(__file__).parents[2]) -> Iterator[Stack]:
    """`minesweeper serve` on a new database, which syncs each commit to the disk."""
    with contextlib.ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        settings = {"MINESWEEPER_RATE_LIMITS": "off", "PYTHONPATH": str(checkout)}
        services: list[Any] = []

        def service(process: Any) -> Any:
            cleanup.callback(process.start().kill)
            services.append(process)
            return process

        def serve(name: str, *flags: str) -> Any:
            server = Daphne(folder / name, *flags, **settings).start()
            cleanup.callback(server.terminate)
            wait_until(lambda: "is ready at" in server.log, 60)
            return server

        if setup != "sqlite":
            database = service(Postgres(folder, durable=True))
            if setup == "machines":
                database = service(PgBouncer(folder, database, "postgres"))
                settings["MINESWEEPER_PROXIES"] = "127.0.0.1"
            settings |= {"DATABASE_URL": database.url, "REDIS_URL": service(Redis(folder)).url}
        stack = Stack(serve("data", *(["--workers", "2"] if setup == "workers" else [])), services)
        if setup == "machines":
            stack.other_servers = [serve("other-data", "--no-migrate")]
            stack.proxy = service(Nginx(folder, stack.servers))
        yield stack
        for server in stack.servers:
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


def _pids(programs: list[Any]) -> list[int]:
    return [pid for program in programs for pid in family(program.process.pid)]


def _cpu_seconds(programs: list[Any]) -> float:
    total = 0.0
    for pid in _pids(programs):
        with contextlib.suppress(OSError):
            # What clock_getcpuclockid gives. /proc counts in steps of 10 ms only.
            total += time.clock_gettime(~pid << 3 | 2)
    return total

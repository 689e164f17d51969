"""Real servers for the tests, each on a free port of the loopback address."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

from tests.support.needs import need
from tests.support.waiting import wait_until

# A developer's own settings must not reach a server under test.
_SETTINGS = ("DATABASE_URL", "REDIS_URL", "PUBLIC_URL", "ALLOWED_HOSTS", "SECRET_KEY")


def clean_environment(**settings):
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in _SETTINGS and not name.startswith(("MINESWEEPER_", "DJANGO_"))
    }
    return kept | {name: str(value) for name, value in settings.items()}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def accepts_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def family(pid):
    """A process and all its descendants. Linux only."""
    found = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        # A thread can end at any moment.
        with contextlib.suppress(OSError):
            found += [it for child in listing.read_text().split() for it in family(int(child))]
    return found


def is_running(pid):
    """Linux only."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class Process:
    """Can be killed and started again on the same port."""

    def __init__(self, command, port, log_file, environment=None):
        self.command, self.port = command, port
        self.log_file, self.environment = log_file, environment
        self.process = None

    def start(self):
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, stdout=log, stderr=log, cwd=self.log_file.parent
            )
        wait_until(lambda: self.process.poll() is not None or accepts_connections(self.port), 60)
        assert self.process.poll() is None, self.log
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def terminate(self):
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(20)

    @property
    def log(self):
        return self.log_file.read_text()


class Redis(Process):
    def __init__(self, folder):
        need("redis-server")
        port = free_port()
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        super().__init__(command, port, folder / f"redis-{port}.log")
        self.url = f"redis://127.0.0.1:{port}"


class Daphne(Process):
    """`minesweeper serve`, as an operator starts it."""

    def __init__(
        self, data, *flags, program=(sys.executable, "-m", "minesweeper_site"), **settings
    ):
        port = free_port()
        self.data, self.program = data, program
        self.url = f"http://127.0.0.1:{port}"
        super().__init__(
            [*program, "serve", "--port", str(port), *flags],
            port,
            data.parent / f"daphne-{port}.log",
            clean_environment(MINESWEEPER_DATA=data, **settings),
        )

    def manage(self, *arguments):
        command = [*self.program, "manage", *map(str, arguments)]
        result = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def evaluate(self, code):
        """Run Python against this server's database, with the models imported."""
        return self.manage("shell", "-v", "0", "-c", code).strip()

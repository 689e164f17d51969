"""`minesweeper serve`: from its flags to a running server."""

import contextlib
import os
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click
from django.conf import settings
from django.db import connection
from django.utils import autoreload

from game.access.addresses import is_loopback, lan_address
from minesweeper_site import metrics, ports, stopping
from minesweeper_site.failure import Failure
from minesweeper_site.first_admin import first_admin_advice
from minesweeper_site.preparation import prepare
from minesweeper_site.supervisor import Supervisor
from minesweeper_site.worker import game_server

_ALL_INTERFACES = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Flags:
    host: str
    port: int
    dev: bool
    workers: int
    supervise: bool
    migrate: bool
    metrics_host: str
    metrics_port: int | None


def serve_game(flags: Flags) -> None:
    if flags.dev:
        os.environ["MINESWEEPER_DEV"] = "on"
    if flags.host in _ALL_INTERFACES:
        os.environ.setdefault("MINESWEEPER_LAN_ADDRESS", lan_address() or "")
    supervised = flags.supervise or flags.workers > 1
    if supervised:
        _check_workers(flags)
    _raise_open_file_limit()
    prepare(flags.migrate)
    advice = first_admin_advice()
    connection.close()

    if supervised:
        _serve_with_workers(flags, advice)
    elif flags.dev:
        autoreload.run_with_reloader(_serve_or_exit, flags, advice)
    else:
        _serve_alone(flags, advice)


def _check_workers(flags: Flags) -> None:
    flag = "--workers" if flags.workers > 1 else "--supervise"
    if sys.platform != "linux":
        raise Failure(
            f"{flag} needs Linux, as other systems do not spread a port over processes. "
            "Run a server on each of several ports behind a proxy, or use Docker."
        )
    if flags.dev:
        raise Failure(f"--dev runs one process. Leave out {flag}.")
    if flags.workers > 1 and not settings.REDIS_URL:
        raise Failure("--workers needs Redis between the workers: set REDIS_URL.")


def _serve_alone(flags: Flags, advice: list[str]) -> None:
    metrics.serve(metrics.of_this_process(), flags.metrics_host, flags.metrics_port)
    on_listening = partial(_open_for_play, flags, advice)
    game_server(flags.host, flags.port, on_listening, signal_handlers=not flags.dev).run()


def _serve_or_exit(flags: Flags, advice: list[str]) -> None:
    """For the reloader's thread, where an exception would leave the process hanging."""
    stopping.exit_with_parent()
    try:
        _serve_alone(flags, advice)
    except Failure as failure:
        click.echo(f"minesweeper: {failure}", err=True)
        os._exit(1)


def _serve_with_workers(flags: Flags, advice: list[str]) -> None:
    with (
        ports.reserve(flags.host, flags.port) as reserved,
        tempfile.TemporaryDirectory(prefix="minesweeper-metrics-") as folder,
    ):
        metrics.serve(metrics.of_workers(Path(folder)), flags.metrics_host, flags.metrics_port)
        supervisor = Supervisor(flags.workers, flags.host, reserved.getsockname()[1])
        supervisor.run(partial(_open_for_play, flags, advice))


def _open_for_play(flags: Flags, advice: list[str], port: int) -> None:
    from minesweeper_site import housekeeping

    housekeeping.start()
    for line in (*_greeting(flags.host, port), *advice, "Stop it with Ctrl+C."):
        click.echo(line)


def _greeting(host: str, port: int) -> list[str]:
    local = "127.0.0.1" if host in _ALL_INTERFACES else f"[{host}]" if ":" in host else host
    lines = [f"Minesweeper is ready at http://{local}:{port}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Players reach it at {settings.PUBLIC_URL}/")
    elif settings.LAN_ADDRESS:
        lines.append(f"On your network: http://{settings.LAN_ADDRESS}:{port}/")
    elif is_loopback(host) and host not in _ALL_INTERFACES:
        lines.append("Only this computer can reach it. To let friends join, add --host 0.0.0.0")
    return lines


def _raise_open_file_limit() -> None:
    """Each socket is a file. Past the limit, connections are reset and nothing is logged."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

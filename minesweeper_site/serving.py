"""`minesweeper serve`: from its flags to a running server."""

import contextlib
import os
import sys

import click
from django.conf import settings
from django.db import connection
from django.utils import autoreload

from game.addresses import is_loopback, lan_address
from minesweeper_site.first_admin import first_admin_advice
from minesweeper_site.preparation import prepare
from minesweeper_site.server import GameServer

_ALL_INTERFACES = ("0.0.0.0", "::")


def serve_game(host: str, port: int, dev: bool) -> None:
    if dev:
        os.environ["MINESWEEPER_DEV"] = "on"
    if host in _ALL_INTERFACES:
        os.environ.setdefault("MINESWEEPER_LAN_ADDRESS", lan_address() or "")
    _raise_open_file_limit()
    prepare()

    from game.live.config_watch import the_config_watch
    from minesweeper_site.asgi import application

    the_config_watch().start()
    advice = first_admin_advice()
    connection.close()

    def announce(bound_port: int) -> None:
        for line in (*_greeting(host, bound_port), *advice, "Stop it with Ctrl+C."):
            click.echo(line)

    server = GameServer(application, host, port, announce, signal_handlers=not dev)
    if dev:
        autoreload.run_with_reloader(server.run_or_exit)
    else:
        server.run()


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

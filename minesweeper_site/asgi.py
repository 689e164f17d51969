"""The ASGI application. `minesweeper serve` runs it after preparing the database and the files."""

import os
import sys

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import re_path

from minesweeper_site.forwarding import Forwarding

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "minesweeper_site.settings")
django.setup(set_prefix=False)
# The writer needs the interpreter's lock back after each statement. By default it would wait 5 ms.
sys.setswitchinterval(0.001)

from game.live.consumer import RoomConsumer  # noqa: E402  (needs Django to be set up)
from minesweeper_site.handler import GatedHandler  # noqa: E402
from minesweeper_site.shortcuts import Shortcuts  # noqa: E402

# Every other path is an unknown link, which gets its close code like any other.
_sockets = URLRouter([re_path(r"^(?:ws/)?(?P<token>[\s\S]*)", RoomConsumer.as_asgi())])

_routes = ProtocolTypeRouter({"http": Shortcuts(GatedHandler()), "websocket": _sockets})

application = Forwarding(_routes, settings.PROXIES, settings.PUBLIC_URL)

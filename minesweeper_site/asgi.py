"""The ASGI application. `minesweeper serve` runs it after preparing the database and the files."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import re_path

from minesweeper_site.forwarding import Forwarding

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "minesweeper_site.settings")
_http = get_asgi_application()

from game.live.consumer import RoomConsumer  # noqa: E402  (needs Django to be set up)

# Every other path is an unknown link, which gets its close code like any other.
_sockets = URLRouter([re_path(r"^(?:ws/)?(?P<token>[\s\S]*)", RoomConsumer.as_asgi())])

_routes = ProtocolTypeRouter({"http": _http, "websocket": _sockets})

application = Forwarding(_routes, settings.PROXIES, settings.PUBLIC_URL)

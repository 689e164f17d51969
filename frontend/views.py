"""The single page. Fetching it makes no room and takes no seat, so link previews are harmless."""

from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from frontend.assets import SOURCE, modules_behind
from game.access.entrance import token_in
from game.engine.board import Status
from game.models import Room
from game.models.rooms import PLAYING_ROLES, parse_room_id, public_room_id
from game.records.daily.attempts import is_practice
from game.rounds.wishes import challenged_game
from game.views.api import with_guest

_PREVIEWS = {
    "play": ("Play Minesweeper with me", "Open the link and you are on the board. No sign-up."),
    "watch": ("Watch my game of Minesweeper", "Follow the board live, move by move."),
    "replay": ("A game of Minesweeper", "Watch it again, move by move."),
    "challenge": ("Can you beat my Minesweeper game?", "The same board, and the same opening."),
}
_PREVIEW = ("Minesweeper", "Clear the board alone or with friends. No sign-up.")


@require_safe
@gzip_page
@ensure_csrf_cookie
@with_guest
def page(request: HttpRequest, guest_id: str, way: str = "", pasted: str = "") -> HttpResponse:
    title, description = _PREVIEWS.get(way, _PREVIEW)
    token = token_in(pasted) if pasted else _own_room(guest_id)
    context = {
        "title": title,
        "description": description,
        "site": settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}",
        "way": way,
        "token": token,
        "to_beat": _time_to_beat(token) if way == "challenge" else None,
        "practice": way == "room" and is_practice(guest_id, parse_room_id(token)),
        "clean": request.GET.get("clean") == "1",
        "modules": _modules(),
    }
    response = render(request, "frontend/page.html", context)
    response["Accept-CH"] = "Sec-CH-UA-Form-Factors"
    return response


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "frontend/offline.html")


@require_safe
def offline_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, as a service worker sees only the paths below its own."""
    return HttpResponse((SOURCE / "offline-worker.js").read_bytes(), "text/javascript")


@require_safe
def icon(request: HttpRequest) -> HttpResponse:
    """For the admin's pages, and for browsers that take no SVG icon."""
    return redirect(static("img/icon-192.png"))


def _time_to_beat(token: str) -> int | None:
    game = challenged_game(token)
    return game.elapsed_ms if game and game.status == Status.WON else None


def _own_room(guest_id: str) -> str:
    room = Room.objects.filter(
        creator_id=guest_id, closed=False, seats__guest_id=guest_id, seats__role__in=PLAYING_ROLES
    ).last()
    return public_room_id(room.pk) if room else ""


@cache
def _modules() -> list[str]:
    return modules_behind("js/main.js")

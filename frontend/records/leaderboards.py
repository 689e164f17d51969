"""A leaderboard, and the links that lead to its neighbours."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from frontend.records.pages import READ, Shelf, guest_page, shapes_of, show
from game.models import Best, Guest, Preset
from game.models.presets import default_preset
from game.presets.devices import Device
from game.records.categories import Category
from game.records.leaderboards import LAST_COUNTED_RANK, Leaderboard
from game.views.api import browser_of


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    path: str
    current: bool
    note: str = ""


@guest_page(*READ)
def leaderboard(request: HttpRequest, guest_id: str, board: str | None = None) -> HttpResponse:
    shelf, device = Shelf(), browser_of(request).device(None, touch=False)
    category = Category.parse(board) if board else _first_category(shelf, device)
    span = request.GET.get("span", Best.Span.ALL.value)
    if category is None or category.lives > 1 or span not in Best.Span.values:
        raise Http404
    return show(
        request,
        "leaderboard",
        category=category,
        preset=shelf.preset_of(category),
        span=Best.Span(span),
        choices=_choices(shelf, device, category, span),
        replays=True,
        **ranking(request, guest_id, Leaderboard(category.key, span)),
    )


def ranking(request: HttpRequest, guest_id: str, board: Leaderboard) -> dict[str, Any]:
    """The context of `places.html`."""
    after = request.GET.get("after", "")
    places, following = board.page(guest_id, after)
    return {
        "guest": Guest.objects.filter(pk=guest_id).first(),
        "places": places,
        "after": after,
        "following": following,
        "own": board.place_of(guest_id),
        "own_is_shown": any(place.own for place in places),
        "last_counted_rank": LAST_COUNTED_RANK,
    }


def _first_category(shelf: Shelf, device: Device) -> Category | None:
    preset = default_preset(shelf.presets)
    if preset is None:
        return None
    return Category(*_shape(preset, device), no_guess=preset.parsed.no_guess)


def _shape(preset: Preset, device: Device) -> tuple[int, int, int]:
    shape = preset.parsed.shape_for(device)
    return shape.width, shape.height, shape.mines


def _choices(shelf: Shelf, device: Device, shown: Category, span: str) -> dict[str, list[Choice]]:
    def link(label: str, category: Category, to_span: str = span, note: str = "") -> Choice:
        path = f"/leaderboards/{category.key}?span={to_span}"
        return Choice(label, path, (category, to_span) == (shown, span), note)

    def sized(shape: tuple[int, int, int]) -> Category:
        return replace(shown, width=shape[0], height=shape[1], mines=shape[2])

    preset = shelf.preset_of(shown)
    shapes = shapes_of(preset) if preset else {}
    return {
        "presets": [
            link(it.name, shown if it is preset else sized(_shape(it, device)))
            for it in shelf.presets
        ],
        "sizes": [
            link(_size_among(shapes, shape), sized(shape), note=_nouns(devices))
            for shape, devices in shapes.items()
        ],
        "spans": [link(label, shown, value) for value, label in Best.Span.choices],
        "players": [
            link("Solo", replace(shown, team=False)),
            link("Team", replace(shown, team=True)),
        ],
        "rules": [
            link("Classic", replace(shown, no_guess=False)),
            link("No-guess", replace(shown, no_guess=True)),
        ],
    }


def _size_among(shapes: Iterable[tuple[int, int, int]], shape: tuple[int, int, int]) -> str:
    width, height, mines = shape
    size = f"{width}\N{MULTIPLICATION SIGN}{height}"
    is_shared = sum(other[:2] == (width, height) for other in shapes) > 1
    return f"{size}, {mines} mines" if is_shared else size


def _nouns(devices: list[Device]) -> str:
    nouns = ", ".join(device.noun for device in devices)
    return nouns.replace("laptop, desktop", "computer")

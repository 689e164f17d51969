"""What these pages share: the guest, refusals as a page, and the names of boards."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods

from game.models import Preset
from game.models.public import public_rooms_are_on
from game.presets.devices import Device
from game.records.categories import Category
from game.records.tallies import catch_up
from game.refusal import Refusal
from game.views.api import View, with_guest, with_retry_after

READ = ("GET", "HEAD")


def guest_page(*methods: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @require_http_methods(list(methods))
        @gzip_page
        @with_guest
        @wraps(view)
        def wrapped(request: HttpRequest, guest_id: str, **kwargs: str) -> HttpResponse:
            catch_up(guest_id)
            try:
                return view(request, guest_id, **kwargs)
            except Refusal as refusal:
                return refused(request, refusal)

        return wrapped

    return decorate


def show(request: HttpRequest, name: str, status: int = 200, **context: Any) -> HttpResponse:
    context["offers_play_now"] = public_rooms_are_on()
    return render(request, f"frontend/records/{name}.html", context, status=status)


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return with_retry_after(show(request, "refused", refusal.status, refusal=refusal), refusal)


def number_in(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else None


@dataclass(frozen=True, slots=True)
class Named:
    name: str
    category: Category


class PublicPresets:
    """The public presets, which lend their names to boards of their size."""

    def __init__(self) -> None:
        self.presets = list(Preset.objects.filter(hidden=False))
        self._by_shape = {
            shape: preset for preset in reversed(self.presets) for shape in shapes_of(preset)
        }

    def preset_of(self, category: Category) -> Preset | None:
        return self._by_shape.get(category.shape)

    def named(self, key: str) -> Named:
        category = Category.parse(key)
        assert category is not None
        preset = self.preset_of(category)
        return Named(preset.name if preset else "Custom", category)


def shapes_of(preset: Preset) -> dict[tuple[int, int, int], list[Device]]:
    """Each of a preset's boards, with the devices that get it."""
    settings = preset.parsed
    shapes: dict[tuple[int, int, int], list[Device]] = {}
    for device in Device:
        shape = settings.shape_for(device)
        shapes.setdefault((shape.width, shape.height, shape.mines), []).append(device)
    return shapes

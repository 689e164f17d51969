"""Leaderboard entries: removing one, or a name that should not be seen."""

import re
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, DELETION, LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.utils.html import format_html

from game.admin.records import name_text
from game.admin.throttles import LongListAdmin
from game.models import Best
from game.pacing import paced
from game.records.bests import strike
from game.records.figures import time_text
from game.records.profiles import remove_name

# The confirmation lists each entry, and a form takes at most 1,000 fields.
MOST_AT_ONCE = 500


class BestAdmin(LongListAdmin):
    list_display = ["name", "board", "span", "first_day", "time", "listed", "replay"]
    list_display_links = None
    list_filter = ["span", "listed"]
    list_per_page = 50
    list_select_related = ["guest", "game__round"]
    ordering = ["board", "span", "-since", "elapsed_ms"]
    search_fields = ["guest__name__contains_any_case", "=board"]
    search_help_text = (
        "A player's name, or a board such as 9x9-10, 9x9-10-noflags or daily-2026-12-31."
    )
    fields = readonly_fields = ("name", "board", "span", "time", "listed", "replay")
    actions = ["remove_entries", "remove_names"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A plain deletion would leave the player's next best out."""
        return False

    def has_remove_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("game.change_best")

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        """A filter on a layout or a token would give it away, one guess at a time."""
        return lookup in ("span__exact", "listed__exact")

    @admin.display(ordering="guest__name")
    def name(self, entry: Best) -> str:
        return name_text(entry.guest.name)

    @admin.display(ordering="since")
    def first_day(self, entry: Best) -> str:
        return "-" if entry.span == Best.Span.ALL else entry.since.isoformat()

    @admin.display(ordering="elapsed_ms")
    def time(self, entry: Best) -> str:
        return time_text(entry.elapsed_ms)

    def replay(self, entry: Best) -> str:
        if entry.game.round.parsed.secret_today:
            return "Tomorrow"
        return format_html('<a href="/replay/{}">Watch</a>', entry.game.replay)

    def response_action(self, request: HttpRequest, queryset: QuerySet[Best]) -> Any:  # type: ignore[override]
        """Both actions are final, so each asks first."""
        action, chosen = request.POST.get("action"), request.POST.getlist("_selected_action")
        found = self.get_actions(request).get(action or "")
        if request.POST.get("post") or not found or not all(map(str.isdecimal, chosen or [""])):
            return super().response_action(request, queryset)
        if request.POST.get("select_across") != "1":
            queryset = queryset.filter(pk__in=chosen)
        context = {"title": f"{found[2]}?", "action": action, "entries": queryset[:MOST_AT_ONCE]}
        context |= self.admin_site.each_context(request)
        return render(request, "admin/game/confirm_removal.html", context)

    @admin.action(description="Remove selected entries", permissions=["remove"])
    def remove_entries(self, request: HttpRequest, selected: QuerySet[Best]) -> None:
        entries = {entry.game_id: entry for entry in selected}
        # An entry passes to another game once its own is removed or beaten, so the confirmation
        # names the games that it showed.
        shown = map(int, re.findall(r"[0-9]{1,18}", request.POST.get("games", "")))
        count = sum(map(strike, paced(set(shown) or entries)))
        if not count:
            messages.info(request, "What you chose was already off the leaderboards.")
            return
        _log(request, list(entries.values()), DELETION, "Removed from the leaderboards.")
        messages.success(request, f"Took {count} game{pluralize(count)} off the leaderboards.")

    @admin.action(description="Remove selected players' names", permissions=["remove"])
    def remove_names(self, request: HttpRequest, selected: QuerySet[Best]) -> None:
        entries = {entry.guest_id: entry for entry in selected}
        for guest_id in paced(entries):
            remove_name(guest_id)
        _log(request, list(entries.values()), CHANGE, "Removed the name.")
        messages.success(request, f"Replaced {len(entries)} name{pluralize(len(entries))}.")


def _log(request: HttpRequest, entries: list[Best], action: int, message: str) -> None:
    if entries:
        LogEntry.objects.log_actions(cast(int, request.user.pk), entries, action, message)

"""A guest's name, and their choice to be on the leaderboards."""

import msgspec
from django.http import HttpRequest, HttpResponse

from game.records.profiles import change_profile, turn_to_change
from game.views.api import answer, api, caller_of, read_body


class _Change(msgspec.Struct):
    name: str | None = None
    listed: bool | None = None


@api("POST")
def change(request: HttpRequest, guest_id: str) -> HttpResponse:
    wanted = read_body(request, _Change)
    with turn_to_change(caller_of(request, guest_id)):
        guest = change_profile(guest_id, wanted.name, wanted.listed)
    return answer({"name": guest.name, "listed": guest.listed})

"""Acting in a room without a socket."""

from game.access.entrance import Entrance
from game.clock import steady_ms
from game.models import Entry
from game.presets.devices import Browser
from game.rooms.batch import Actor, Job


def actor_of(seat):
    return Actor(seat.guest_id, Entrance(seat.room_id, None), Browser.from_headers({}), seat.pk)


def job_of(seat, request):
    return Job(actor_of(seat), steady_ms(), request, Entry.key_for(seat.pk, request.id))

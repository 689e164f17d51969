"""A guest's name, their choice to be listed, and deleting all that is theirs."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from game.access.throttle import Caller, Throttle
from game.models import Best, Creation, Guest, JoinCode, Link, Result, Role, Room, Seat, WrongCode
from game.models.rooms import SEATED_ROLES, change_rooms, heir_among, lock_rooms
from game.names import checked_name, generated_name
from game.pacing import paced
from game.paging import pages
from game.refusal import Refusal

BLANK_NAME = "Former player"
RESULTS_A_SLICE = 1000
# A new name goes to each of them, under their rooms' locks.
MANY_SEATS = 100

_large_profiles = Throttle(at_once=1, at_once_an_address=1)


def profile_of(guest_id: str) -> Guest:
    """It makes no row: rooms do, and they are under a quota."""
    guest = Guest.objects.filter(pk=guest_id).first()
    if guest is None:
        raise Refusal("no_profile", "You have no profile yet. Play a game first.", 404)
    return guest


def turn_to_change(caller: Caller) -> AbstractContextManager[None]:
    """Only a large profile needs one, so a whole school may pick its names at once."""
    seats = Seat.objects.filter(guest=caller.guest_id)[MANY_SEATS:]
    results = Result.objects.filter(guest=caller.guest_id)[RESULTS_A_SLICE:]
    return _large_profiles.turn(caller) if seats.exists() or results.exists() else nullcontext()


def change_profile(guest_id: str, name: str | None, listed: bool | None) -> Guest:
    guest = profile_of(guest_id)
    if name is not None and (name := checked_name(name)) != guest.name:
        guest.name = name
        rename(guest_id, name)
    if listed is not None and listed != guest.listed:
        with transaction.atomic():
            Guest.objects.filter(pk=guest_id).update(listed=listed)
            Best.objects.filter(guest=guest_id).update(listed=listed)
        guest.listed = listed
    return guest


def rename(guest_id: str, name: str) -> None:
    """On leaderboards, in replays and in open rooms, but not among strangers."""
    with _changing_seats(guest_id) as seats:
        Guest.objects.filter(pk=guest_id).update(name=name)
        seats.filter(room__public="").update(name=name)


def remove_name(guest_id: str) -> None:
    rename(guest_id, generated_name(guest_id))


def delete_profile(guest_id: str) -> None:
    """Games stay for their other players, with a blank seat."""
    # Moves wait for each transaction on SQLite, so a long history goes first and in slices.
    history = Result.objects.filter(guest=guest_id).values_list("pk")
    for page in paced(pages(history, RESULTS_A_SLICE)):
        Result.objects.filter(guest=guest_id, pk__lte=page[-1][0]).delete()
    with _changing_seats(guest_id) as seats:
        _hand_over(seats.filter(role=Role.HOST, room__closed=False))
        seats.update(guest=None, name=BLANK_NAME, role=Role.LEFT)
        # These rows stay for their last minutes, as they also count against an address.
        Creation.objects.filter(guest=guest_id).update(guest="")
        WrongCode.objects.filter(guest=guest_id).update(guest="")
        Guest.objects.filter(pk=guest_id).delete()


@contextmanager
def _changing_seats(guest_id: str) -> Iterator[QuerySet[Seat]]:
    """Locks the guest's rooms and then the guest, as a writer does, and tells every process."""
    seats = Seat.objects.filter(guest=guest_id)
    rooms = Room.objects.filter(pk__in=seats.values("room"), closed=False)
    while True:
        with transaction.atomic():
            locked = set(lock_rooms(rooms))
            list(Guest.objects.filter(pk=guest_id).select_for_update())
            # A room that they joined meanwhile cannot be locked now, out of order.
            if set(rooms.values_list("pk", flat=True)) <= locked:
                change_rooms(locked)
                yield seats
                return


def _hand_over(hosts: QuerySet[Seat]) -> None:
    """A room goes to its longest-seated guest, and closes if it has none."""
    others = Seat.objects.filter(role__in=SEATED_ROLES, bot=None).exclude(role=Role.HOST)
    alone = hosts.filter(~Exists(others.filter(room=OuterRef("room")))).values("room")
    JoinCode.objects.filter(link__room__in=alone).delete()
    Link.objects.filter(room__in=alone).update(revoked=True)
    Room.objects.filter(pk__in=alone).update(closed=True)
    for host in hosts.select_related("room"):
        here = {seat for presence in host.room.presences.all() for seat in presence.seats}
        if heir := heir_among(others.filter(room=host.room), here):
            heir.role = Role.HOST
            heir.save(update_fields=["role"])

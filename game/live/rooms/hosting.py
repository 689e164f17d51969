"""Requests that change the party: a player's own name and seat, and what only the host may do."""

from game.live.requests import HostRequest, Leave, Rename, ReplaceLink, SetRole, SetRoom
from game.live.rooms.party import Party
from game.live.rooms.seating import NoEntry, make_room
from game.models import Link, Role, Seat
from game.models.rooms import heir_among, public_player_id
from game.names import checked_name
from game.records.profiles import rename
from game.refusal import Refusal


def change_party(party: Party, seat: Seat, request: Rename | Leave | HostRequest) -> None:
    match request:
        case Rename():
            _rename(party, seat, checked_name(request.name))
        case Leave():
            _leave(party, seat)
        case _ if seat.role != Role.HOST:
            raise only_the_host()
        case SetRole():
            _set_role(party, seat, request)
        case SetRoom():
            _set_room(party, request)
        case ReplaceLink():
            _replace_link(party, request.link)


def only_the_host() -> Refusal:
    return Refusal("not_host", "Only the host can do that.")


def _rename(party: Party, seat: Seat, name: str) -> None:
    assert seat.guest_id is not None
    rename(seat.guest_id, name)
    seat.name = name
    party.room.revision += 1


def _leave(party: Party, seat: Seat) -> None:
    hosted = seat.role == Role.HOST
    seat.role = Role.QUIT
    party.save_seat(seat)
    if hosted and (heir := heir_among(party.seats.values(), party.present)):
        heir.role = Role.HOST
        party.save_seat(heir)


def _set_role(party: Party, host: Seat, request: SetRole) -> None:
    known = [*party.seats.values(), *party.removed.values()]
    seat = next((it for it in known if public_player_id(it.pk) == request.player), None)
    if seat is None:
        raise Refusal("unknown_player", "That player is no longer in the room.")
    if seat is host:
        raise Refusal("host_needed", "A room needs a host. Hand over to someone else first.")
    if seat.role == Role.REMOVED and request.role != "removed":
        _let_back(party, seat)
    if Role(request.role) is Role.HOST:
        host.role = Role.PLAYER
        party.save_seat(host)
    seat.role = request.role
    party.save_seat(seat)


def _let_back(party: Party, seat: Seat) -> None:
    try:
        make_room(party)
    except NoEntry:
        raise Refusal("room_full", "Every seat is taken. Remove someone else first.") from None
    seat.colour = party.free_colour()


def _set_room(party: Party, request: SetRoom) -> None:
    options = ["locked", "hide_links", "hints"]
    for option in options:
        if (value := getattr(request, option)) is not None:
            setattr(party.room, option, value)
    party.room.save(update_fields=options)
    party.touch()


def _replace_link(party: Party, kind: str) -> None:
    party.room.links.filter(kind=kind).update(revoked=True)
    party.links[kind] = Link.objects.create(room=party.room, kind=kind)
    party.touch()

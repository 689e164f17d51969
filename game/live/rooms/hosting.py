"""Requests that change the party: a player's own name, and what only the host may do."""

from game.live.requests import HostRequest, Rename, ReplaceLink, SetRole, SetRoom
from game.live.rooms.party import Party
from game.models import Guest, Link, Role, Seat
from game.models.rooms import public_player_id
from game.names import checked_name
from game.refusal import Refusal


def change_party(party: Party, seat: Seat, request: Rename | HostRequest) -> None:
    match request:
        case Rename():
            _rename(party, seat, checked_name(request.name))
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
    seat.name = name
    party.save_seat(seat)
    Guest.objects.filter(seats=seat).update(name=name)


def _set_role(party: Party, host: Seat, request: SetRole) -> None:
    seats = {public_player_id(seat_id): seat for seat_id, seat in party.seats.items()}
    seat = seats.get(request.player)
    if seat is None:
        raise Refusal("unknown_player", "That player is no longer in the room.")
    if seat is host:
        raise Refusal("host_needed", "A room needs a host. Hand over to someone else first.")
    if Role(request.role) is Role.HOST:
        host.role = Role.PLAYER
        party.save_seat(host)
    seat.role = request.role
    party.save_seat(seat)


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

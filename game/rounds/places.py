"""Where a guest can go back to: their own game, their other unfinished ones, and their rooms."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import OuterRef, Subquery

from game.models import Room, Round, RoundSettings, Seat, sql
from game.models.rooms import PLAYING_ROLES, SEATED_ROLES
from game.modes import mode_named
from game.modes.mode import Mode

# Of a guest's rooms, only the most recently used are looked at.
MAX_PLACES = 50


@dataclass(frozen=True)
class Place:
    """A room in which the guest has a seat, with its current round."""

    seat: Seat
    round: Round

    @property
    def room(self) -> Room:
        return self.seat.room

    @cached_property
    def settings(self) -> RoundSettings:
        return self.round.parsed

    @property
    def mode(self) -> type[Mode]:
        return mode_named(self.settings.mode)

    @property
    def shared(self) -> bool:
        return self.room.shared or self.mode.competitive

    @property
    def in_progress(self) -> bool:
        return self.round.started_at is not None and self.round.ended_at is None

    @property
    def made_by_guest(self) -> bool:
        return self.room.creator_id == self.seat.guest_id

    @property
    def solo(self) -> bool:
        """A daily board or a challenge is a visit, until another board takes its place."""
        visit = self.settings.daily or (self.settings.repeats and not self.made_by_guest)
        return not self.shared and not visit


def places_of(guest_id: str) -> list[Place]:
    """The most recently used first."""
    if not sql.run("SELECT 1 FROM game_seat WHERE guest_id = %s LIMIT 1", [guest_id]):
        return []
    current = Round.objects.filter(room=OuterRef("room")).order_by("-number").values("pk")[:1]
    seats = list(
        Seat.objects.filter(
            guest=guest_id, role__in=SEATED_ROLES, room__closed=False, room__public=""
        )
        .select_related("room")
        .annotate(round_id=Subquery(current))
        .order_by("-room__active_at", "-room_id")[:MAX_PLACES]
    )
    rounds = Round.objects.defer("layout").in_bulk([seat.round_id for seat in seats])
    return [Place(seat, rounds[seat.round_id]) for seat in seats if seat.round_id in rounds]


def home_among(places: list[Place], solo_only: bool) -> Place | None:
    """The solo game that waits for its player, or else the room of theirs that was used last."""
    own = [
        place
        for place in places
        if place.seat.role in PLAYING_ROLES
        and (place.solo or (place.made_by_guest and not solo_only))
    ]
    waiting = [place for place in own if place.solo and (place.in_progress or not place.room.head)]
    return next(iter(waiting or own), None)


def challenge_among(places: list[Place], game_id: int) -> Place | None:
    """Where the guest has yet to finish the challenge of that game."""
    unfinished = (place for place in places if place.round.ended_at is None)
    return next((place for place in unfinished if place.settings.repeats == game_id), None)

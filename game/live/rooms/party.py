"""The people of a room and its options. Read and changed only under the room's lock."""

from datetime import timedelta
from functools import lru_cache
from itertools import count

from django.db.models import F
from django.utils import timezone

from game.clock import as_ms, now_ms
from game.live.events import Event
from game.live.work import Attendance
from game.models import Link, Presence, Role, Room, Seat
from game.models.rooms import SEATED_ROLES, distinct_names, public_player_id
from game.names import generated_name

AWAY_MS = 30_000
MAX_NAMED_WATCHERS = 12
MAX_LISTED_REMOVED = 50

_generated_name = lru_cache(maxsize=20_000)(generated_name)


class Party:
    def __init__(self, room_id: int) -> None:
        self.room = Room.objects.get(pk=room_id)
        seats = self.room.seats.filter(role__in=[*SEATED_ROLES, Role.REMOVED]).order_by("pk")
        self.seats = {seat.pk: seat for seat in seats if seat.role != Role.REMOVED}
        self.removed = {seat.pk: seat for seat in seats if seat.role == Role.REMOVED}
        self.links = {link.kind: link for link in self.room.links.filter(revoked=False)}
        self.attendances = {
            row.process: Attendance(frozenset(row.seats), row.watching, tuple(row.watchers))
            for row in self.room.presences.order_by("pk")
        }

    @property
    def roles(self) -> dict[int, str]:
        return {seat_id: seat.role for seat_id, seat in self.seats.items()}

    @property
    def present(self) -> set[int]:
        return {seat_id for it in self.attendances.values() for seat_id in it.seats}

    def touch(self) -> None:
        """Make every other process read the party again."""
        Room.objects.filter(pk=self.room.pk).update(revision=F("revision") + 1)
        self.room.revision += 1

    def save_seat(self, seat: Seat) -> None:
        # Not its name, which the guest may just have changed in another room.
        seat.save(update_fields=["role", "colour", "seen_at"] if seat.pk else None)
        self.removed.pop(seat.pk, None)
        if seat.role in SEATED_ROLES:
            self.seats[seat.pk] = seat
        else:
            self.seats.pop(seat.pk, None)
        if seat.role == Role.REMOVED:
            self.removed[seat.pk] = seat
        self._note_sharing()
        self.touch()

    def _note_sharing(self) -> None:
        """A room is a solo game again once its maker has it alone, and never anyone else's."""
        room, guests = self.room, [seat.guest_id for seat in self.seats.values()]
        shared = guests != [room.creator_id] and (room.shared or len(guests) > 1)
        if shared != room.shared:
            room.shared = shared
            room.save(update_fields=["shared"])

    def free_colour(self) -> int:
        taken = {seat.colour for seat in self.seats.values()}
        return next(colour for colour in count() if colour not in taken)

    def is_present(self, seat: Seat) -> bool:
        return any(seat.pk in attendance.seats for attendance in self.attendances.values())

    def gone_for(self, seat: Seat, duration: timedelta) -> bool:
        return not self.is_present(seat) and timezone.now() - seat.seen_at >= duration

    def host_away_at(self) -> int | None:
        """From when the host counts as away, unless they are here."""
        host = next((seat for seat in self.seats.values() if seat.role == Role.HOST), None)
        return None if host is None or self.is_present(host) else as_ms(host.seen_at) + AWAY_MS

    def host_is_away(self) -> bool:
        at = self.host_away_at()
        return at is not None and at <= now_ms()

    def is_led_by(self, seat: Seat) -> bool:
        """A room never waits for a host who is away: its players start and end its games."""
        return seat.role == Role.HOST or (seat.role == Role.PLAYER and self.host_is_away())

    def attend(self, process: str, attendance: Attendance | None) -> None:
        """Record who is here through one process."""
        before = self.attendances.get(process)
        if attendance == before:
            return
        if left := (before or Attendance()).seats - (attendance or Attendance()).seats:
            now = timezone.now()
            Seat.objects.filter(pk__in=left).update(seen_at=now)
            for seat_id in left & self.seats.keys():
                self.seats[seat_id].seen_at = now
        if attendance is None:
            del self.attendances[process]
            self.room.presences.filter(process=process).delete()
        else:
            self.attendances[process] = attendance
            self._store(process, attendance, new=before is None)
        self.touch()

    def _store(self, process: str, attendance: Attendance, new: bool) -> None:
        values = {
            "seats": sorted(attendance.seats),
            "watching": attendance.watching,
            "watchers": list(attendance.watchers),
        }
        if new:
            Presence.objects.create(room=self.room, process=process, **values)
        else:
            self.room.presences.filter(process=process).update(**values)

    def describe(self) -> Event:
        """For everyone, spectators too, so it holds no token."""
        attendances = self.attendances.values()
        names = distinct_names(self.seats.values())
        removed = sorted(self.removed.values(), key=lambda it: it.seen_at)[-MAX_LISTED_REMOVED:]
        return {
            "players": [
                {
                    "player": public_player_id(seat.pk),
                    "name": names[seat.pk],
                    "named": seat.name != _generated_name(seat.guest_id or ""),
                    "colour": seat.colour,
                    "role": seat.role,
                    "present": self.is_present(seat),
                }
                for seat in self.seats.values()
            ],
            "removed": [{"player": public_player_id(it.pk), "name": it.name} for it in removed],
            "host_away": self.host_is_away(),
            "shared": self.room.shared,
            "watching": sum(attendance.watching for attendance in attendances),
            "watchers": [name for it in attendances for name in it.watchers][:MAX_NAMED_WATCHERS],
            "locked": self.room.locked,
            "hide_links": self.room.hide_links,
            "hints": self.room.hints,
            "link_ids": {kind: self.links[kind].pk for kind in Link.Kind.values},
        }

"""The people of a room and its options. Read and changed only under the room's lock."""

from datetime import timedelta
from itertools import count

from django.db.models import F
from django.utils import timezone

from game.live.events import Event
from game.live.work import Attendance
from game.models import Link, Presence, Role, Room, Seat
from game.models.rooms import SEATED_ROLES, public_player_id

HOST_AWAY_AFTER = timedelta(seconds=30)
MAX_NAMED_WATCHERS = 12


class Party:
    def __init__(self, room_id: int) -> None:
        self.room = Room.objects.get(pk=room_id)
        seats = self.room.seats.filter(role__in=SEATED_ROLES).order_by("pk")
        self.seats = {seat.pk: seat for seat in seats}
        self.links = {link.kind: link for link in self.room.links.filter(revoked=False)}
        self.attendances = {
            row.process: Attendance(frozenset(row.seats), row.watching, tuple(row.watchers))
            for row in self.room.presences.order_by("pk")
        }

    @property
    def roles(self) -> dict[int, str]:
        return {seat_id: seat.role for seat_id, seat in self.seats.items()}

    def touch(self) -> None:
        """Make every other process read the party again."""
        Room.objects.filter(pk=self.room.pk).update(revision=F("revision") + 1)
        self.room.revision += 1

    def save_seat(self, seat: Seat) -> None:
        seat.save()
        if seat.role in SEATED_ROLES:
            self.seats[seat.pk] = seat
        else:
            del self.seats[seat.pk]
        self.touch()

    def free_colour(self) -> int:
        taken = {seat.colour for seat in self.seats.values()}
        return next(colour for colour in count() if colour not in taken)

    def is_present(self, seat: Seat) -> bool:
        return any(seat.pk in attendance.seats for attendance in self.attendances.values())

    def gone_for(self, seat: Seat, duration: timedelta) -> bool:
        return not self.is_present(seat) and timezone.now() - seat.seen_at >= duration

    def host_is_away(self) -> bool:
        hosts = (seat for seat in self.seats.values() if seat.role == Role.HOST)
        return all(self.gone_for(host, HOST_AWAY_AFTER) for host in hosts)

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
        return {
            "players": [
                {
                    "player": public_player_id(seat.pk),
                    "name": seat.name,
                    "colour": seat.colour,
                    "role": seat.role,
                    "present": self.is_present(seat),
                }
                for seat in self.seats.values()
            ],
            "watching": sum(attendance.watching for attendance in attendances),
            "watchers": [name for it in attendances for name in it.watchers][:MAX_NAMED_WATCHERS],
            "locked": self.room.locked,
            "hide_links": self.room.hide_links,
            "hints": self.room.hints,
            "link_ids": {kind: self.links[kind].pk for kind in Link.Kind.values},
        }

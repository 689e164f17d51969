"""What was played."""

from django.db import models
from django.utils import timezone

from game.engine.board import Status
from game.models.rooms import Room, Seat


class Round(models.Model):
    """One layout in a room. Messages call its number `game`."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    settings = models.JSONField(help_text="A copy, so that editing a preset changes no game.")
    layout = models.JSONField(null=True, help_text="Rows. Secret until the round has ended.")
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="round_numbers")]

    def __str__(self) -> str:
        return f"round {self.number}"


class Game(models.Model):
    """How a round's board turned out."""

    round = models.ForeignKey(Round, on_delete=models.CASCADE, related_name="games")
    status = models.CharField(
        max_length=10,
        choices=[(status.value, status.value) for status in Status],
        default=Status.READY.value,
    )
    elapsed_ms = models.PositiveBigIntegerField(null=True)

    def __str__(self) -> str:
        return f"game {self.pk}"


class Entry(models.Model):
    """One request in a room's append-only log, whether or not it changed anything."""

    APPLIED = "applied"
    NOOP = "noop"

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="log", db_index=False)
    n = models.PositiveIntegerField()
    round = models.ForeignKey(Round, on_delete=models.CASCADE, related_name="entries")
    # Seats are blanked and never deleted alone, so an index here would only slow each move.
    seat = models.ForeignKey(Seat, on_delete=models.DO_NOTHING, related_name="+", db_index=False)
    key = models.CharField(
        max_length=84, help_text="The seat and its id for the request, which acts only once."
    )
    kind = models.CharField(max_length=16)
    cell = models.PositiveSmallIntegerField(null=True)
    outcome = models.CharField(max_length=24, help_text="applied, noop, or the refusal's code.")
    at = models.PositiveBigIntegerField(help_text="Milliseconds since 1970.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["room", "n"], name="entry_numbers"),
            models.UniqueConstraint(fields=["key"], name="entry_keys"),
        ]

    def __str__(self) -> str:
        return f"entry {self.n}"

    @staticmethod
    def key_for(seat_id: int, request_id: str) -> str:
        return f"{seat_id}:{request_id}"

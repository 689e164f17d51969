"""Where players' pointers went."""

from django.db import models

from game.models.records import Result
from game.models.rooms import Seat


class PointerPath(models.Model):
    """One player's, in one game. It hangs on their result, and so goes with their profile."""

    result = models.OneToOneField(Result, models.CASCADE, related_name="path")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    points = models.JSONField(help_text="As `game.formats.pointer_path` describes them.")

    def __str__(self) -> str:
        return f"path {self.pk}"

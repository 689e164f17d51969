"""Games with strangers."""

from django.db import models

from game.models import sql


class PublicOptions(models.Model):
    """One row, which the admin edits. Whoever seats a stranger holds its lock."""

    enabled = models.BooleanField(
        "offer Play now",
        default=True,
        help_text="When this is off, public rooms finish their rounds and start no more.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "public rooms"

    def __str__(self) -> str:
        return "Options"


def public_rooms_are_on() -> bool:
    return not sql.run("SELECT 1 FROM game_publicoptions WHERE NOT enabled")

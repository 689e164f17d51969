"""The ways into a room."""

import secrets
import string

from django.db import models
from django.utils import timezone

from game.models.rooms import Room

# 131 bits. Letters and digits only, as chat apps trim punctuation from the end of a link.
TOKEN_LENGTH = 22
_TOKEN_SYMBOLS = string.ascii_letters + string.digits


def new_token() -> str:
    return "".join(secrets.choice(_TOKEN_SYMBOLS) for _ in range(TOKEN_LENGTH))


class Link(models.Model):
    class Kind(models.TextChoices):
        PLAY = "play"
        WATCH = "watch"

    token = models.CharField(unique=True, max_length=TOKEN_LENGTH, default=new_token)
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="links")
    kind = models.CharField(max_length=5, choices=Kind)
    # A replaced link stays, so that its visitors can be told the true reason.
    revoked = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.kind} link {self.pk}"

    @property
    def path(self) -> str:
        return f"/{self.kind}/{self.token}"


class JoinCode(models.Model):
    """A short-lived number that stands for a link."""

    digits = models.CharField(unique=True, max_length=8)
    link = models.ForeignKey(Link, on_delete=models.CASCADE, related_name="codes")
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"code {self.pk}"

    @property
    def seconds_left(self) -> int:
        return int((self.expires_at - timezone.now()).total_seconds())


class WrongCode(models.Model):
    """A failed try at a code. It is stored, so that the limit on tries holds across processes."""

    address = models.CharField(max_length=45, db_index=True)
    guest = models.CharField(max_length=32)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"wrong code {self.pk}"

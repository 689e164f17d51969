"""Opening a profile on another device, which means handing it the guest's cookie.

The cookie is split in two: a random pad, which is stored, and the cookie XOR that pad, which is
the link's key and is stored only as a hash. Either half alone is noise, so the database still
holds nothing of a cookie, and a link is worthless once its pad is gone.
"""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from game.access.guests import guest_id
from game.models import ProfileLink
from game.records.profiles import profile_of
from game.refusal import Refusal

LINK_MINUTES = 15


def new_key(secret: str) -> str:
    """It replaces the guest's earlier one."""
    guest = profile_of(guest_id(secret))
    pad = secrets.token_bytes(len(secret))
    key = _xor(secret.encode(), pad).hex()
    now = timezone.now()
    ProfileLink.objects.filter(expires_at__lte=now).delete()
    expires_at = now + timedelta(minutes=LINK_MINUTES)
    values = {"digest": _digest(key), "pad": pad.hex(), "expires_at": expires_at}
    ProfileLink.objects.update_or_create(guest=guest, defaults=values)
    return key


def find_link(key: str) -> ProfileLink:
    living = ProfileLink.objects.filter(digest=_digest(key), expires_at__gt=timezone.now())
    if link := living.select_related("guest").first():
        return link
    raise _used_up()


def redeem(key: str) -> str:
    """Gives the cookie, to only one of those who try at once."""
    link = find_link(key)
    deleted, _ = ProfileLink.objects.filter(digest=link.digest).delete()
    if not deleted:
        raise _used_up()
    return _xor(bytes.fromhex(key), bytes.fromhex(link.pad)).decode()


def _used_up() -> Refusal:
    message = (
        f"A profile link works once, for {LINK_MINUTES} minutes. "
        "Make a new one on the device that has your games."
    )
    return Refusal("dead_profile_link", message, 410)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _xor(one: bytes, other: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(one, other, strict=True))

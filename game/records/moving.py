"""Opening a profile on another device, which means handing it the guest's cookie.

The cookie is split in two: a random pad, which is stored, and the cookie XOR that pad, which is
the link's key and is stored only as a hash. Either half alone is noise, so the database still
holds nothing of a cookie, and a link is worthless once its pad is gone.

Using a link splits the cookie anew, with a key that only the browser that used it can work out.
So the link is dead for all others, while that browser can ask again if the answer was lost.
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


def find_link(key: str) -> ProfileLink | None:
    living = ProfileLink.objects.filter(digest=_digest(key), expires_at__gt=timezone.now())
    return living.select_related("guest").first()


def claimed_key(key: str, browser: str) -> str:
    """What a link's key becomes once used. `browser` is a secret of the browser that used it."""
    return hashlib.shake_256(f"{key} {browser}".encode()).hexdigest(len(key) // 2)


def redeem(key: str, browser: str) -> str:
    """Gives the cookie, to only one of the browsers that try at once."""
    claimed = claimed_key(key, browser)
    if link := find_link(key):
        secret = _xor(bytes.fromhex(key), bytes.fromhex(link.pad))
        pad = _xor(secret, bytes.fromhex(claimed)).hex()
        ProfileLink.objects.filter(digest=link.digest).update(digest=_digest(claimed), pad=pad)
    if link := find_link(claimed):
        return _xor(bytes.fromhex(claimed), bytes.fromhex(link.pad)).decode()
    raise used_up()


def used_up() -> Refusal:
    message = (
        f"A profile link works once, for {LINK_MINUTES} minutes. "
        "Make a new one on the device that has your games."
    )
    return Refusal("dead_profile_link", message, 410)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _xor(one: bytes, other: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(one, other, strict=True))

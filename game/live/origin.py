"""Keeps other sites' pages from opening a socket with a player's cookie."""

import logging
from collections.abc import Mapping

from django.conf import settings
from django.http.request import split_domain_port, validate_host

logger = logging.getLogger(__name__)


def origin_allowed(headers: Mapping[str, str]) -> bool:
    """Browsers always send an origin. A program that sends none has only its own cookie."""
    origin, host = headers.get("origin"), headers.get("host", "")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    known_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    if known_host and origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}"):
        return True
    logger.warning(
        "Refused a socket from origin %r. If players use that address, set PUBLIC_URL to it.",
        origin[:200],
    )
    return False

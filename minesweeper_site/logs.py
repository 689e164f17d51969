"""What the log looks like. No line holds a link's token, whichever library wrote it."""

import logging
import re

# Whatever follows these is a token, even one that was cut short or run into other text.
_IN_A_PATH = re.compile(
    r"(/(?:play|watch|ws|replay|challenge|api/links|api/replays)/)[A-Za-z0-9%]{8,}"
)
_TOKEN_LIKE = re.compile(r"(?<![A-Za-z0-9])[A-Za-z0-9]{22}(?![A-Za-z0-9])")
# Such as ConnectionRefusedError, which is as long as a token.
_CLASS_NAME = re.compile(r"(?:[A-Z][a-z]{2,})+")


def without_tokens(text: str) -> str:
    text = _IN_A_PATH.sub(r"\1<token>", text)
    return _TOKEN_LIKE.sub(lambda it: it[0] if _CLASS_NAME.fullmatch(it[0]) else "<token>", text)


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        line = "{asctime} {levelname} [{process}] {name}: {message}"
        super().__init__(line, "%Y-%m-%d %H:%M:%S", style="{")

    def format(self, record: logging.LogRecord) -> str:
        return without_tokens(super().format(record))


def explain_unknown_host(record: logging.LogRecord) -> bool:
    """Any scanner causes this, so it gets one line and no traceback."""
    request = getattr(record, "request", None)
    host = request.META.get("HTTP_HOST", "") if request else ""
    record.msg = "Refused the host %r. If players use it, set PUBLIC_URL or ALLOWED_HOSTS."
    record.args, record.exc_info = (host[:200],), None
    return True

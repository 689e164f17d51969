"""One line in the log when a service goes away, and one when it is back."""

import logging

logger = logging.getLogger(__name__)


class Outage:
    def __init__(self, service: str, consequence: str) -> None:
        self._service = service
        self._consequence = consequence
        self._ongoing = False

    def began(self, error: BaseException) -> None:
        if not self._ongoing:
            self._ongoing = True
            cause = str(error).partition("\n")[0] or "no answer in time"
            logger.error("%s is not available, so %s: %s", self._service, self._consequence, cause)

    def ended(self) -> None:
        if self._ongoing:
            self._ongoing = False
            logger.warning("%s is available again.", self._service)

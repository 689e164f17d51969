"""How fast someone may send."""

import math
import time

from game.refusal import Refusal


class TooSoon(Refusal):
    """A refusal that passes. Over HTTP, `seconds` becomes `Retry-After`."""

    def __init__(self, code: str, message: str, seconds: float) -> None:
        super().__init__(code, message, 429)
        self.seconds = max(1, math.ceil(seconds))


def retry_after(refusal: Refusal) -> int:
    """In seconds. One that does not say is about a server that is busy for a moment."""
    return refusal.seconds if isinstance(refusal, TooSoon) else 2


class RateLimit:
    """A token bucket: `burst` at once, and `per_second` from then on."""

    __slots__ = ("_at", "_burst", "_left", "_per_second")

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second = per_second
        self._burst = burst
        self._left = float(burst)
        self._at = time.monotonic()

    def allows(self) -> bool:
        self._refill()
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def spend(self, tokens: float) -> None:
        """For what was done already. It may leave a debt, of at most one burst."""
        self._refill()
        self._left = max(-self._burst, self._left - tokens)

    def seconds_to_wait(self) -> float:
        self._refill()
        return max(0, (1 - self._left) / self._per_second)

    def _refill(self) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now

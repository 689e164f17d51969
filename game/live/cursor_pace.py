"""How often pages may send their cursors. They are most of a busy server's frames."""

import time

from game.protocol.events import Pace

USUAL_MS, SLOWEST_MS = 100, 3200
# Shares of one core. Halving the pause must not take the process from the one past the other.
RELAXED_BELOW, LOADED_ABOVE = 0.3, 0.55
# Fewer cursors than this in a second are not what keeps a process busy.
FEW_CURSORS = 300


class CursorPace:
    def __init__(self) -> None:
        self.pace = Pace(USUAL_MS)
        self._cursors = 0
        self._at, self._cpu = time.monotonic(), time.process_time()

    def count(self) -> None:
        self._cursors += 1

    def review(self) -> Pace | None:
        """Call it about once a second. It gives the new pace, if there is one."""
        at, cpu = time.monotonic(), time.process_time()
        seconds = max(at - self._at, 0.001)
        pause = next_pause(
            self.pace.cursor_ms, (cpu - self._cpu) / seconds, self._cursors / seconds
        )
        self._at, self._cpu, self._cursors = at, cpu, 0
        if pause == self.pace.cursor_ms:
            return None
        self.pace = Pace(pause)
        return self.pace


def next_pause(pause_ms: int, load: float, cursors_a_second: float) -> int:
    if load > LOADED_ABOVE and cursors_a_second > FEW_CURSORS:
        return min(SLOWEST_MS, pause_ms * (4 if load > 0.9 else 2))
    if load < RELAXED_BELOW or cursors_a_second < FEW_CURSORS / 3:
        return max(USUAL_MS, pause_ms // 2)
    return pause_ms

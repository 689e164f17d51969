"""One open socket, as the rest of the process sees it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from game import metrics
from game.access.entrance import Entrance
from game.live.events import Close
from game.models import Role
from game.presets.devices import Browser


@dataclass(eq=False, slots=True)
class Client:
    guest_id: str
    entrance: Entrance
    browser: Browser
    send: Callable[[str], Awaitable[None]]
    close: Callable[[int], Awaitable[None]]
    # Done once the client is welcomed or turned away.
    judged: asyncio.Future[None] = field(default_factory=asyncio.Future)
    # Those who came by the watch link have no seat.
    seat_id: int | None = None
    role: str = Role.SPECTATOR
    name: str = ""
    # Closed by the server. Its later requests must not overtake the ones that it will resend.
    dismissed: bool = False
    # To be closed once its earlier requests are answered. Its later frames are not read.
    muted: bool = False

    def settle(self) -> None:
        if not self.judged.done():
            self.judged.set_result(None)

    async def dismiss(self, code: Close) -> None:
        if not self.dismissed:
            self.dismissed = True
            self.settle()
            count_close(code)
            await self.close(code)


def count_close(code: Close) -> None:
    metrics.refusals.labels(code.name.lower()).inc()

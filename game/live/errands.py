"""What the writer leaves to the solver: the event loop waits for it, and the writer never does."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypeVar

from game.live.events import Event
from game.live.rooms.dealing import Dealt, Order
from game.live.work import FindHint
from game.refusal import Refusal
from game.rounds.solver_pool import is_light, result_of, solve
from game.solver.hints import hint
from game.solver.no_guess import no_guess_layout

T = TypeVar("T")


async def fill_order(order: Order, guest_id: str) -> Dealt:
    light = is_light(order.grid, order.mines)
    arguments = (order.grid, order.mines, order.start)
    try:
        return Dealt(
            order, await _solved(no_guess_layout, *arguments, guest_id=guest_id, light=light)
        )
    except Refusal as refusal:
        return Dealt(order, refusal)


async def find_hint(errand: FindHint) -> Event | Refusal:
    try:
        found = await _solved(
            hint,
            errand.rows,
            errand.settings.mines,
            near=errand.request.near,
            safe_start=errand.settings.safe_start,
            guest_id=errand.ask.client.guest_id,
            light=is_light(errand.settings.grid, errand.settings.mines),
        )
    except Refusal as refusal:
        return refusal
    request = errand.request
    return {
        "type": "hint",
        "id": request.id,
        "game": request.game,
        "seq": errand.seq,
        **asdict(found),
    }


async def _solved(task: Callable[..., T], *args: Any, **kwargs: Any) -> T:
    future = solve(task, *args, **kwargs)
    with contextlib.suppress(Exception):
        await asyncio.wrap_future(future)
    return result_of(future)

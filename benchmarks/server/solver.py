"""Other rooms' latency while the solver has its worst work."""

import asyncio
import contextlib
import statistics

from benchmarks.server.crowd import Crowd, crowd_of, until
from benchmarks.server.loads import cost_of, paced
from benchmarks.server.scenarios import Column, Run
from benchmarks.server.stack import game_server
from benchmarks.server.wire import Wire

# The fullest board of each of the solver's two processes.
_WORST = ({"width": 80, "height": 50, "mines": 1999}, {"width": 30, "height": 30, "mines": 270})


async def solver(run: Run) -> Column:
    with game_server(run.setup) as stack:
        async with crowd_of(stack, 50) as others, crowd_of(stack, 2, seats=1) as demanding:
            quiet = await _latencies(run, others)
            demands = asyncio.gather(*map(_demand, demanding.players, _WORST))
            busy = await _latencies(run, others)
            demands.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await demands
    return {"The solver at rest": quiet, "Both of its processes busy": busy}


async def _demand(player: Wire, board: dict[str, int]) -> None:
    while True:
        for kind, fields in (
            ("new_game", board | {"no_guess": True}),
            ("open", {"cell": 0}),
            ("hint", {}),
        ):
            player.ask(kind, **fields)
            await until(lambda: not player.pending)


async def _latencies(run: Run, crowd: Crowd) -> str:
    await cost_of(paced(200, run.seconds * run.rounds), crowd)
    waits = [wait for player in crowd.players for wait in player.latencies]
    centiles = statistics.quantiles(waits, n=100)
    return f"{centiles[49] * 1000:.0f} / {centiles[98] * 1000:.0f} ms"

"""Each scenario measures one setup, and gives a column: a figure for each row's label."""

import asyncio
import contextlib
import statistics
from dataclasses import dataclass
from pathlib import Path

from benchmarks.server.crowd import Crowd, crowd_of
from benchmarks.server.loads import Cost, Load, burst, cost_of, flat_out, paced
from benchmarks.server.stack import Stack, game_server

Column = dict[str, str]

# 100 speed players.
BUSY_RATE = 2000
# Ten a second, which is the most that the page sends.
CURSORS_A_MOVE = 5


@dataclass(frozen=True)
class Run:
    setup: str
    echo: Stack
    rounds: int
    seconds: float
    # Other checkouts of the project, to compare with.
    others: tuple[Path, ...] = ()


async def move(run: Run) -> Column:
    column = {}
    loads = {"flat out": flat_out(100), "2,000 a second": paced(BUSY_RATE, run.seconds)}
    with game_server(run.setup) as stack:
        async with crowd_of(stack, 50) as crowd, crowd_of(run.echo, 50, is_echo=True) as echo:
            for name, load in loads.items():
                moves, echoes = await alternate(run, (load, crowd), (load, echo))
                micros = statistics.median(cost.server for cost in moves) * 1e6
                column[f"A move, {name} (target 1, then 0.5)"] = (
                    f"{ratio(moves, echoes):.2f} ({micros:.0f} µs)"
                )
                whole = [Cost(cost.server + cost.services, 0) for cost in moves]
                column[f"With the other services' CPU, {name}"] = (
                    f"{ratio(whole, echoes):.2f}" if stack.services else ""
                )
    return column


async def versus(run: Run) -> Column:
    column = {}
    loads = {"flat out": flat_out(100), "2,000 a second": paced(BUSY_RATE, run.seconds)}
    async with contextlib.AsyncExitStack() as cleanup:
        servers = [game_server(run.setup), *(game_server(run.setup, it) for it in run.others)]
        stacks = map(cleanup.enter_context, servers)
        crowds = [await cleanup.enter_async_context(crowd_of(stack, 50)) for stack in stacks]
        for name, load in loads.items():
            own, *others = await alternate(run, *((load, crowd) for crowd in crowds))
            for checkout, costs in zip(run.others, others, strict=True):
                column[f"{checkout.name}, {name}"] = f"{ratio(own, costs):.2f}"
    return column


async def spectators(run: Run) -> Column:
    with game_server(run.setup) as stack:
        async with (
            crowd_of(stack, 1, watchers=500) as crowd,
            crowd_of(run.echo, 50, is_echo=True) as echo,
        ):
            bursts, clicks, echoes = await alternate(
                run, (burst(100), crowd), (paced(20, run.seconds), crowd), (flat_out(30), echo)
            )
    return {
        "An event in a burst of 100, for each of 500 spectators (target 0.03)": (
            f"{ratio(bursts, echoes) / 500:.4f}"
        ),
        "The same at 20 events a second": f"{ratio(clicks, echoes) / 500:.3f}",
    }


async def scale(run: Run) -> Column:
    load = paced(BUSY_RATE, run.seconds)
    async with contextlib.AsyncExitStack() as cleanup:
        small, wide, old = (cleanup.enter_context(game_server(run.setup)) for _ in range(3))
        old.server.evaluate(
            f"import sys; sys.path.append({str(Path(__file__).parents[2])!r})\n"
            "from benchmarks.server.history import store_moves; store_moves(1_000_000)"
        )
        turns = [
            (load, await cleanup.enter_async_context(crowd_of(stack, rooms)))
            for stack, rooms in ((small, 50), (wide, 500), (old, 50))
        ]
        base, many_rooms, many_moves = await alternate(run, *turns)
    return {
        "500 rooms (target 1.3)": f"{ratio(many_rooms, base):.2f}",
        "A million stored moves (target 1.3)": f"{ratio(many_moves, base):.2f}",
    }


async def idle(run: Run) -> Column:
    with game_server(run.setup) as stack:
        # The first rooms load code and start threads.
        async with crowd_of(stack, 10):
            before = stack.resident_bytes()
            async with crowd_of(stack, 1000, seats=5):
                began = stack.cpu_seconds()[0]
                # Long enough for every socket to be pinged.
                await asyncio.sleep(12)
                core = (stack.cpu_seconds()[0] - began) / 12
                each = (stack.resident_bytes() - before) / 5000
    return {"Memory for each (target 40 KB)": f"{each / 1000:.1f} KB", "CPU": f"{core:.0%}"}


async def steady(run: Run) -> Column:
    column = {}
    for players in (100, 500, 1000):
        with game_server(run.setup) as stack:
            async with crowd_of(stack, players // 2) as crowd:
                load = paced(2 * players, run.seconds * run.rounds, CURSORS_A_MOVE)
                # The server first finds the pace for cursors.
                await cost_of(paced(2 * players, 5, CURSORS_A_MOVE), crowd)
                cost = await cost_of(load, crowd)
        waits = [player.latencies for player in crowd.players]
        centiles = statistics.quantiles([wait for some in waits for wait in some], n=100)
        # With a growing backlog, each player's last move waits longer than their first.
        growth = statistics.median(some[-1] - some[0] for some in waits)
        column[f"{players:,} players"] = (
            f"{centiles[49] * 1000:.0f} / {centiles[98] * 1000:.0f} ms, "
            f"{growth * 1000:+.0f} ms, {cost.server * 2 * players:.0%}, "
            f"{crowd.players[0].cursor_ms} ms"
        )
    return column


async def alternate(
    run: Run, *turns: tuple[Load, Crowd], warm_up: Load | None = None
) -> list[list[Cost]]:
    """Each takes its turn in every round, so that a noisy moment hits them alike."""
    for _, crowd in turns:
        await cost_of(warm_up or flat_out(2), crowd)
    rounds = [[await cost_of(*turn) for turn in turns] for _ in range(run.rounds)]
    return [list(costs) for costs in zip(*rounds, strict=True)]


def ratio(costs: list[Cost], yardsticks: list[Cost]) -> float:
    return statistics.median(a.server / b.server for a, b in zip(costs, yardsticks, strict=True))

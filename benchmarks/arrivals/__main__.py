"""Prints the table of arrivals in docs/performance.md. One process, SQLite, the stock limits."""

import asyncio
import contextlib
import resource
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

import click

from benchmarks.arrivals.visitor import Visitor
from benchmarks.server.crowd import crowd_of
from benchmarks.server.loads import cost_of, flat_out, paced
from benchmarks.server.stack import Stack, echo_server
from tests.support.processes import Daphne

HERE = Path(__file__).parents[2]
ROUNDS, EACH_ROUND = 5, 30
Arrival = Callable[[Stack], Awaitable[list[Visitor]]]


@contextlib.contextmanager
def server_of(checkout: Path) -> Iterator[Stack]:
    with tempfile.TemporaryDirectory() as folder:
        server = Daphne(Path(folder) / "data", PYTHONPATH=checkout).start()
        try:
            yield Stack(server)
        finally:
            server.kill()


async def room_of_two(stack: Stack) -> list[Visitor]:
    host, friend = (Visitor(stack.port, Counter()) for _ in range(2))
    play = (await host.make_room())["play"]
    await host.connect(play)
    await friend.connect(play)
    return [host, friend]


async def first_visit(stack: Stack) -> list[Visitor]:
    visitor = Visitor(stack.port, Counter())
    await visitor.first_visit()
    return [visitor]


async def cpu_of(arrival: Arrival, stack: Stack) -> float:
    """Of one arrival after another, so that none shares a commit."""
    before = stack.cpu_seconds()[0]
    visitors = [it for _ in range(EACH_ROUND) for it in await arrival(stack)]
    used = stack.cpu_seconds()[0] - before
    for visitor in visitors:
        visitor.close()
    await asyncio.sleep(0.5)
    return used / EACH_ROUND


async def room(other: Path | None) -> str:
    with echo_server() as echo, server_of(HERE) as stack:
        async with crowd_of(echo, 50, is_echo=True) as echoes:
            await cpu_of(room_of_two, stack)
            rounds = [
                (await cpu_of(room_of_two, stack), (await cost_of(flat_out(30), echoes)).server)
                for _ in range(ROUNDS)
            ]
    return "A room made and joined by two (target 70, goal 22) | " + _compared(rounds, "echoes", 0)


async def visit(other: Path | None) -> str:
    with server_of(HERE) as own, server_of(other or HERE) as theirs:
        rounds = [
            (await cpu_of(first_visit, own), await cpu_of(first_visit, theirs))
            for _ in range(ROUNDS + 1)
        ]
    unit = f"of the CPU at {(other or HERE).name}"
    return "A whole first visit (target 0.25) | " + _compared(rounds[1:], unit, 2)


async def crowd(other: Path | None) -> str:
    troubles = Counter[str]()

    async def come(visitor: Visitor, after: float) -> None:
        await asyncio.sleep(after)
        await visitor.first_visit()

    with server_of(HERE) as stack:
        async with crowd_of(stack, 50) as playing:
            await playing.new_games()
            visitors = [Visitor(stack.port, troubles) for _ in range(1000)]
            moving = asyncio.ensure_future(paced(200, 120)(playing))
            began = time.monotonic()
            async with asyncio.timeout(120):
                await asyncio.gather(*(come(it, n / 50) for n, it in enumerate(visitors)))
            took = time.monotonic() - began
            moving.cancel()
            await playing.caught_up()
            waits = [wait for player in playing.players for wait in player.latencies]
            load = _load_of(stack)
    p99 = statistics.quantiles(waits, n=100)[98] * 1000
    return (
        "1,000 first visits in 20 s from one address (targets 60 s, 250 ms) | "
        f"All playing after {took:.0f} s. The p99 of 100 players is {p99:.0f} ms. "
        f"{_listed(troubles)} {load}"
    )


async def restart(other: Path | None) -> str:
    troubles = Counter[str]()

    async def sit_down(visitors: list[Visitor]) -> None:
        for visitor in visitors:
            await visitor.connect((await visitor.make_room())["room"])
            assert visitor.wire is not None
            visitor.wire.ask("open", cell=40)

    with server_of(HERE) as stack:
        visitors = [Visitor(stack.port, troubles) for _ in range(2000)]
        await asyncio.gather(*(sit_down(visitors[part::8]) for part in range(8)))
        troubles.clear()
        began = time.monotonic()
        stack.server.kill()
        for visitor in visitors:
            visitor.close()
        back = asyncio.gather(*(it.connect(it.room, failures=1) for it in visitors))
        await asyncio.to_thread(stack.server.start)
        await asyncio.wait_for(back, 120)
        took, load = time.monotonic() - began, _load_of(stack)
    return (
        "A restart under 2,000 pages, each in its own room (target 30 s) | "
        f"All back {took:.0f} s after the kill. {_listed(troubles)} {load}"
    )


def _compared(rounds: list[tuple[float, float]], unit: str, digits: int) -> str:
    ratio = statistics.median(own / other for own, other in rounds)
    return f"{ratio:.{digits}f} {unit} ({statistics.median(it[0] for it in rounds) * 1000:.1f} ms)"


def _listed(troubles: Counter[str]) -> str:
    counted = ", ".join(f"{count} {name}" for name, count in troubles.items() if count)
    return f"{counted or 'No errors'}."


def _load_of(stack: Stack) -> str:
    threads = len(list(Path(f"/proc/{stack.server.process.pid}/task").iterdir()))
    return f"{threads} threads, {stack.resident_bytes() / 1e6:.0f} MB."


SCENARIOS = {it.__name__: it for it in (room, visit, crowd, restart)}


@click.command()
@click.option("--scenario", "names", type=click.Choice(SCENARIOS), multiple=True)
@click.option(
    "--other",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Another checkout, to compare a first visit with.",
)
def main(names: tuple[str, ...], other: Path | None) -> None:
    """Measure arrivals on loopback. Linux only."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in names or SCENARIOS:
        click.echo(f"| {asyncio.run(SCENARIOS[name](other))} |")


if __name__ == "__main__":
    main()

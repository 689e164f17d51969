"""The ways in which a crowd sends, and what that costs the server."""

import asyncio
import functools
import itertools
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from benchmarks.server.crowd import Crowd
from benchmarks.server.wire import Wire

# Gives the number of moves that it sent.
Load = Callable[[Crowd], Awaitable[int]]


@dataclass(frozen=True)
class Cost:
    """Seconds of CPU for each move."""

    server: float
    services: float


async def cost_of(load: Load, crowd: Crowd) -> Cost:
    await crowd.new_games()
    before = crowd.stack.cpu_seconds()
    moves = await load(crowd)
    await crowd.caught_up()
    after = crowd.stack.cpu_seconds()
    return Cost((after[0] - before[0]) / moves, (after[1] - before[1]) / moves)


def flat_out(moves_each: int) -> Load:
    """Each player moves again as soon as they are answered."""

    async def load(crowd: Crowd) -> int:
        def again(player: Wire) -> None:
            if len(player.latencies) < moves_each:
                crowd.move(player)

        for player in crowd.players:
            player.on_answer = functools.partial(again, player)
            crowd.move(player)
        await crowd.caught_up()
        for player in crowd.players:
            player.on_answer = None
        return moves_each * len(crowd.players)

    return load


def paced(moves_a_second: float, seconds: float, cursors_a_move: int = 0) -> Load:
    """The players take turns at an even pace, answered or not."""

    async def load(crowd: Crowd) -> int:
        players = random.Random(1).sample(crowd.players, len(crowd.players))
        movers = itertools.cycle(players)
        pointers = itertools.cycle(reversed(players))
        total, began = int(moves_a_second * seconds), time.monotonic()
        for number in range(total):
            if (early := began + number / moves_a_second - time.monotonic()) > 0:
                await asyncio.sleep(early)
            crowd.move(next(movers))
            for _ in range(cursors_a_move):
                next(pointers).point(number % 480)
        return total

    return load


def burst(moves: int) -> Load:
    """One player sends them all at once."""

    async def load(crowd: Crowd) -> int:
        for _ in range(moves):
            crowd.move(crowd.players[0])
        return moves

    return load

"""Duels and territory, beside co-op rooms of the same size that make the same moves."""

import asyncio
import functools
import statistics
from collections.abc import Iterator
from itertools import islice

from benchmarks.server.crowd import GAME, Crowd, crowd_of, until
from benchmarks.server.scenarios import Column, Run, alternate, ratio
from benchmarks.server.stack import game_server
from benchmarks.server.wire import Wire

# Short of the game's end, so that no result is saved.
MOVES = GAME[:200]
LONGEST_S = 4


class Territories(Crowd):
    mode = "territory"

    async def new_games(self) -> None:
        game = self.rooms[0][0].game + 1
        for room in self.rooms:
            room[0].ask("new_game", mode=self.mode)
        await until(lambda: all(it.game == game and it.playing for it in self.players))
        await self.caught_up()
        for player in self.players:
            player.latencies.clear()


class Duels(Territories):
    mode = "duel"


def _script(crowd: Crowd, room: list[Wire]) -> Iterator[tuple[Wire, str, int]]:
    """The turn passes as in a duel, which another player begins each time."""
    turn = room[0].game
    for kind, cell in MOVES:
        yield room[turn % len(room)], "open" if isinstance(crowd, Duels) else kind, cell
        turn += kind == "open"


async def in_turn(crowd: Crowd, pause_s: float) -> int:
    """In each room, a move follows the answer to the one before it."""
    count = min(len(MOVES), int(LONGEST_S / pause_s)) if pause_s else len(MOVES)

    async def play(room: list[Wire]) -> None:
        answered = asyncio.Event()
        for player, kind, cell in islice(_script(crowd, room), count):
            answered.clear()
            player.on_answer = answered.set
            player.ask(kind, cell=cell)
            await answered.wait()
            await asyncio.sleep(pause_s)

    await asyncio.gather(*map(play, crowd.rooms))
    return count * len(crowd.rooms)


async def hunts(run: Run) -> Column:
    cases = [
        ("50 duels of two, flat out", Duels, 50, 2, 0.0),
        ("10 duels of two, two moves a second in each", Duels, 10, 2, 0.5),
        ("50 territories of two, flat out", Territories, 50, 2, 0.0),
        ("A territory of 50, about 50 moves a second", Territories, 1, 50, 0.02),
    ]
    column = {}
    with game_server(run.setup) as stack:
        for name, kind, rooms, seats, pause_s in cases:
            load = functools.partial(in_turn, pause_s=pause_s)
            async with (
                crowd_of(stack, rooms, seats) as teams,
                crowd_of(stack, rooms, seats, kind=kind) as hunters,
            ):
                hunting, sharing = await alternate(
                    run, (load, hunters), (load, teams), warm_up=load
                )
            micros = statistics.median(cost.server for cost in hunting) * 1e6
            column[name] = f"{ratio(hunting, sharing):.2f} ({micros:.0f} µs)"
    return column

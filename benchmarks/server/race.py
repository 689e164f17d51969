"""A race of fifty, in which each racer plays the whole of the crowd's game."""

import statistics

from benchmarks.server.crowd import Crowd, crowd_of, part_of, until
from benchmarks.server.loads import flat_out, paced
from benchmarks.server.scenarios import Column, Run, alternate, ratio
from benchmarks.server.stack import game_server


class Racers(Crowd):
    async def new_games(self) -> None:
        racers = self.players
        game = racers[0].game + 1
        racers[0].ask("new_game", mode="race")
        await until(lambda: all((racer.game, racer.seq) == (game, 1) for racer in racers))
        for racer in racers:
            self.parts[racer] = part_of(0, 1)
            racer.latencies.clear()

    async def in_step(self) -> None:
        """Racers hear no diffs but their own."""


async def race(run: Run) -> Column:
    loads = {"flat out": flat_out(100), "five a second from each racer": paced(250, run.seconds)}
    column = {}
    with game_server(run.setup) as stack:
        async with (
            crowd_of(stack, 50) as pairs,
            crowd_of(stack, 1, seats=50, kind=Racers) as racers,
        ):
            for name, load in loads.items():
                racing, sharing = await alternate(run, (load, racers), (load, pairs))
                micros = statistics.median(cost.server for cost in racing) * 1e6
                column[f"A move, {name} (target 2)"] = (
                    f"{ratio(racing, sharing):.2f} ({micros:.0f} µs)"
                )
    return column

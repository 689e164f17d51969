"""Runs the chosen scenarios, and prints the tables of docs/performance.md."""

import asyncio
import resource
import signal
from pathlib import Path

import click

from benchmarks.server import scenarios
from benchmarks.server.hunts import hunts
from benchmarks.server.race import race
from benchmarks.server.scenarios import Column, Run
from benchmarks.server.solver import solver
from benchmarks.server.stack import SETUPS, echo_server

# Each scenario, and the heading of its table.
SCENARIOS = {
    "move": (scenarios.move, "Echoes, in 50 rooms of two"),
    "versus": (scenarios.versus, "A move, in moves of another checkout"),
    "spectators": (scenarios.spectators, "Echoes"),
    "scale": (scenarios.scale, "Times the cost of a move in 50 rooms on a new database"),
    "idle": (scenarios.idle, "5,000 idle sockets"),
    "steady": (scenarios.steady, "p50 / p99, growth, CPU, pause between cursors"),
    "race": (race, "A race of 50, in co-op moves"),
    "hunts": (hunts, "A move, in co-op moves (target 2)"),
    "solver": (solver, "p50 / p99 in 50 other rooms"),
}


@click.command()
@click.option("--scenario", "names", type=click.Choice(SCENARIOS), multiple=True)
@click.option("--setup", "setups", type=click.Choice(SETUPS), multiple=True)
@click.option("--rounds", type=click.IntRange(1, 20), default=5, show_default=True)
@click.option("--seconds", type=click.FloatRange(1, 30), default=2, show_default=True)
@click.option(
    "--other",
    "others",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    multiple=True,
    help="A checkout for the scenario `versus`, which runs only with one.",
)
def main(
    names: tuple[str, ...],
    setups: tuple[str, ...],
    rounds: int,
    seconds: float,
    others: tuple[Path, ...],
) -> None:
    """Measure the server on loopback. --scenario and --setup can be repeated; the default is all.

    --seconds is the length of a round at a fixed pace. The setup `machines` is shown beside
    `postgres`, which is one process. Linux only.
    """
    chosen = {*setups, "postgres"} if "machines" in setups else {*(setups or SETUPS)}
    # As Ctrl+C does, so that the servers are stopped and their folders removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with echo_server() as echo:
        for name in names or SCENARIOS:
            if name == "versus" and not others:
                continue
            scenario, heading = SCENARIOS[name]
            columns = {
                SETUPS[setup]: asyncio.run(scenario(Run(setup, echo, rounds, seconds, others)))
                for setup in SETUPS
                if setup in chosen
            }
            click.echo(_table(heading, columns))


def _table(heading: str, columns: dict[str, Column]) -> str:
    rows = [[heading, *columns], ["---"] * (len(columns) + 1)]
    for label in next(iter(columns.values())):
        if any(figures := [column[label] for column in columns.values()]):
            rows.append([label, *figures])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


if __name__ == "__main__":
    main()

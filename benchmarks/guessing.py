"""How often the best guess wins an Expert board, against the safest cell on the same boards."""

import random
import time
from collections.abc import Callable, Sequence
from copy import copy
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

import click

from game.engine.board import CLOSED
from game.engine.grid import Cell, Grid
from game.engine.layout import Layout, random_layout
from game.solver.bits import BitGrid
from game.solver.budget import Budget
from game.solver.guessing import best_cell, best_move
from game.solver.knowledge import Knowledge
from game.solver.position import Position
from game.solver.probabilities import COUNTING_BOUND, closed_chances

EXPERT, MINES, START = Grid(30, 16), 99, 3 * 30 + 3
BITS = BitGrid(EXPERT)
# About what surviving a guess is worth. Any value keeps the mean, and this one has little noise.
WORTH_OF_SURVIVING = 0.7
REPORT_EVERY = 1000


class Stuck(NamedTuple):
    position: Position
    chances: dict[Cell, float]


class Result(NamedTuple):
    won: bool
    # Guesses survived, less the number that their odds led one to expect. Its mean is 0.
    luck: float


def safest(stuck: Stuck) -> Cell:
    return best_cell(stuck.position, stuck.chances, None)


def best(stuck: Stuck) -> Cell:
    cell = best_move(EXPERT.rows(stuck.position.symbols), MINES)
    assert cell is not None
    return cell


@click.command()
@click.option("--boards", default=5000, show_default=True, type=click.IntRange(2))
@click.option("--seed", default="measure", show_default=True)
def main(boards: int, seed: str) -> None:
    results: dict[str, list[Result]] = {"best guess": [], "safest cell": []}
    seconds = []
    for number in range(1, boards + 1):
        layout = random_layout(EXPERT, MINES, START, random.Random(f"{seed} {number}"))
        began = time.process_time()
        known = Knowledge(BITS, BITS.pack(layout.mines))
        stuck = open_all_that_is_safe(layout, known, START)
        results["best guess"].append(play(layout, copy(known), stuck, best))
        seconds.append(time.process_time() - began)
        results["safest cell"].append(play(layout, known, stuck, safest))
        if number % REPORT_EVERY == 0 or number == boards:
            report(results, seconds)


def play(
    layout: Layout, known: Knowledge, stuck: Stuck | None, rule: Callable[[Stuck], Cell]
) -> Result:
    luck = 0.0
    while stuck:
        cell = rule(stuck)
        luck += stuck.chances[cell] - (cell in layout.mines)
        if cell in layout.mines:
            return Result(False, luck)
        stuck = open_all_that_is_safe(layout, known, cell)
    return Result(True, luck)


def open_all_that_is_safe(layout: Layout, known: Knowledge, cell: Cell) -> Stuck | None:
    """Open the cell and all that can then be proved safe, in any order. None if that wins."""
    cells = [cell]
    while cells:
        known.open(BITS.pack(cells))
        while safe := known.find_safe():
            known.open(safe)
        if not known.undecided_safe:
            return None
        symbols = [CLOSED] * EXPERT.area
        for number in BITS.unpack(known.numbers):
            symbols[number] = layout.solution[number]
        position = Position(EXPERT.rows(symbols), MINES)
        chances, _ = closed_chances(position, Budget(COUNTING_BOUND))
        cells = [other for other, chance in chances.items() if not chance]
    return Stuck(position, chances)


def report(results: dict[str, list[Result]], seconds: list[float]) -> None:
    print(f"{len(seconds)} boards, with 95% intervals")
    for title, luck in (("Won", 0), ("Won, less luck", WORTH_OF_SURVIVING)):
        ours, theirs = ([it.won - luck * it.luck for it in games] for games in results.values())
        lead = [one - other for one, other in zip(ours, theirs, strict=True)]
        print(
            f"  {title}: best guess {interval(ours)}, safest cell {interval(theirs)}, "
            f"difference {interval(lead)}"
        )
    print(f"  CPU a game: mean {mean(seconds):.3f} s, worst {max(seconds):.2f} s", flush=True)


def interval(values: Sequence[float]) -> str:
    return f"{mean(values):.2%} ± {196 * stdev(values) / sqrt(len(values)):.2f}"


if __name__ == "__main__":
    main()

"""The solver's CPU time, against Simon Tatham's Mines and ms-toollib in the same run."""

import json
import os
import random
import shutil
import subprocess
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from statistics import mean, median

import click
import ms_toollib

from game.engine.bbbv import bbbv
from game.engine.board import CLOSED, Board
from game.engine.grid import Cell, Grid
from game.engine.layout import Layout, random_layout
from game.engine.moves import open_cell
from game.formats.text import decode_text
from game.solver.guesses import count_guesses
from game.solver.hints import hint
from game.solver.no_guess import no_guess_layout
from game.solver.probabilities import probabilities
from game.solver.review import judge_move

EXPERT, EXPERT_MINES = Grid(30, 16), 99
# Width, height, mines, and how many boards to make.
OTHER_BOARDS = [
    (5, 5, 11, 100),
    (30, 16, 170, 20),
    (30, 16, 239, 20),
    (80, 50, 825, 10),
    (80, 50, 1999, 5),
    (100, 100, 2060, 10),
    (100, 100, 4999, 3),
]
# The two programs take turns, so that a busy spell of the machine slows both.
ROUNDS = 10
BOARDS_A_ROUND = 100
TOOLLIB_CLOSED = 10

Question = tuple[list[str], int]

# A lattice of 3s on 99x99: one component, as wide as it is long, and no easy cell.
TANGLED: Question = (["#3" * 49 + "#" if y % 2 else "#" * 99 for y in range(99)], 3075)


@click.command()
@click.argument(
    "positions", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
def main(positions: Path | None) -> None:
    """POSITIONS has one {"rows", "mines"} a line. Without it, expert games supply them."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    if not (tatham := shutil.which("sgt-mines", path=search)):
        raise click.ClickException("sgt-mines is missing. On Debian, install sgt-puzzles.")
    source = random.Random(1)
    expert_boards(tatham, source)
    other_boards(source)
    games = [play(EXPERT, EXPERT_MINES, source) for _ in range(20)]
    stuck = [(rows, EXPERT_MINES) for _, _, met in games for rows in met]
    exact_probabilities(read_positions(positions) if positions else stuck)
    report("Hint, expert", (partial(hint, *question) for question in stuck))
    report(
        "Review of a move, expert",
        (partial(judge_move, *it, "open", "".join(it[0]).index(CLOSED)) for it in stuck),
    )
    report("Guesses of a game, expert", (partial(count_guesses, *game[:2]) for game in games))
    large = play(Grid(80, 50), 825, source)
    report("Guesses of a game, 80x50/825", [partial(count_guesses, *large[:2])])
    report("Probabilities, past the bound", [partial(probabilities, *TANGLED)])
    report("Hint, past the bound", [partial(hint, *TANGLED)])


def expert_boards(tatham: str, source: random.Random) -> None:
    layouts: list[Layout] = []
    ours = theirs = 0.0
    for _ in range(ROUNDS):
        starts = [source.randrange(EXPERT.area) for _ in range(BOARDS_A_ROUND)]
        began = time.process_time()
        layouts += [no_guess_layout(EXPERT, EXPERT_MINES, start) for start in starts]
        ours += time.process_time() - began
        # Less a run for one board, so that starting the program is not held against it.
        theirs += tatham_seconds(tatham, BOARDS_A_ROUND + 1) - tatham_seconds(tatham, 1)
    count = len(layouts)
    print(
        f"No guess, 30x16/99: {ours / count * 1000:.2f} ms a board, "
        f"sgt-mines {theirs / count * 1000:.2f} ms, ratio {ours / theirs:.2f}"
    )
    plain = [random_layout(EXPERT, EXPERT_MINES, source.randrange(EXPERT.area)) for _ in layouts]
    print(f"  mean 3BV {mean(map(bbbv, layouts)):.1f}, random boards {mean(map(bbbv, plain)):.1f}")
    print(f"  rows and columns {density_range(layouts)} of the mean density")


def tatham_seconds(tatham: str, boards: int) -> float:
    before = os.times()
    subprocess.run([tatham, "--generate", str(boards), "30x16n99"], check=True, capture_output=True)
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def density_range(layouts: list[Layout]) -> str:
    grid = layouts[0].grid
    counts = [sum(cell in layout.mines for layout in layouts) for cell in range(grid.area)]
    lines = [counts[x :: grid.width] for x in range(grid.width)]
    lines += [counts[first : first + grid.width] for first in range(0, grid.area, grid.width)]
    densities = [mean(line) / mean(counts) for line in lines]
    return f"{min(densities):.2f} to {max(densities):.2f}"


def other_boards(source: random.Random) -> None:
    for width, height, mines, count in OTHER_BOARDS:
        grid = Grid(width, height)
        starts = [source.randrange(grid.area) for _ in range(count)]
        report(
            f"No guess, {width}x{height}/{mines}",
            (partial(no_guess_layout, grid, mines, start) for start in starts),
        )


def exact_probabilities(questions: list[Question]) -> None:
    ours = theirs = 0.0
    for rows, mines in questions:
        board = [[int(it) if it.isdigit() else TOOLLIB_CLOSED for it in row] for row in rows]
        ours += cpu_seconds(partial(probabilities, rows, mines))
        theirs += cpu_seconds(partial(ms_toollib.cal_probability_onboard, board, mines))
    print(
        f"Probabilities, {len(questions)} positions: {ours * 1000:.0f} ms, "
        f"ms-toollib {theirs * 1000:.0f} ms, ratio {ours / theirs:.2f}"
    )


def read_positions(file: Path) -> list[Question]:
    lines = decode_text(file.read_bytes()).splitlines()
    return [(it["rows"], it["mines"]) for it in map(json.loads, filter(str.strip, lines))]


def play(
    grid: Grid, mines: int, source: random.Random
) -> tuple[Layout, list[tuple[str, Cell]], list[list[str]]]:
    """A won game of a lucky player, and its positions with under three cells proved safe."""
    start = source.randrange(grid.area)
    layout = random_layout(grid, mines, start, source)
    board = Board(grid, mines, layout=layout)
    moves: list[tuple[str, Cell]] = []
    met: list[list[str]] = []
    cells = [start]
    while True:
        for cell in cells:
            board.apply(open_cell(board, cell))
            moves.append(("open", cell))
        if board.ended:
            return layout, moves, met
        rows = grid.rows(board.symbols)
        chances = probabilities(rows, mines).chances
        safe = {cell: it for cell, it in enumerate(chances) if it is not None}
        safe = {cell: it for cell, it in safe.items() if cell not in layout.mines}
        cells = [cell for cell, chance in safe.items() if not chance]
        if len(cells) < 3:
            met.append(rows)
        cells = cells or [min(safe, key=safe.__getitem__)]


def report(title: str, jobs: Iterable[Callable[[], object]]) -> None:
    times = [cpu_seconds(job) * 1000 for job in jobs]
    print(f"{title}: median {median(times):.1f} ms, worst {max(times):.1f} ms of {len(times)}")


def cpu_seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return time.process_time() - began


if __name__ == "__main__":
    main()

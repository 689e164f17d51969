"""The commands that work on boards alone. They start quickly, as they need no Django."""

import json
import random
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, BinaryIO, NamedTuple, TypeVar

import click

from game.engine.bbbv import bbbv, openings
from game.engine.grid import Cell, Grid
from game.engine.layout import random_layout
from game.engine.limits import check_board
from game.formats.board_file import read_board
from game.formats.replays import REPLAY_BYTES
from game.formats.text import decode_text
from game.refusal import Refusal
from game.solver.no_guess import no_guess_layout
from game.solver.probabilities import probabilities
from minesweeper_site.failure import Failure

Item = TypeVar("Item")

_POINT = re.compile(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*")
# Comments, Markdown fences, and the byte order mark at each seam of files that were joined.
_BETWEEN_POSITIONS = re.compile(r"(?:[\s\ufeff]+|(?://|# |```).*)*+")
_QUOTED_NUMBER = re.compile(r"[0-9]{1,9}")
_CLEAR_LINE = "\r\x1b[K"


class _Question(NamedTuple):
    line: int
    rows: list[str]
    mines: int


@click.command()
@click.option("--width", required=True, type=int)
@click.option("--height", required=True, type=int)
@click.option("--mines", required=True, type=int)
@click.option("--no-guess", is_flag=True, help="Only boards that logic clears from the start.")
@click.option("--start", metavar="X,Y", help="The first click, from 0,0. Otherwise a random cell.")
@click.option("--count", default=1, show_default=True, type=click.IntRange(0, 10**9))
@click.option("--seed", help="The same seed gives the same boards.")
def generate(
    width: int,
    height: int,
    mines: int,
    no_guess: bool,
    start: str | None,
    count: int,
    seed: str | None,
) -> None:
    """Print layouts, one JSON object a line."""
    with _refusals_as_failures():
        check_board(width, height, mines)
        grid = Grid(width, height)
        chosen = None if start is None else _read_start(start, grid)
        source = random.SystemRandom() if seed is None else random.Random(seed)
        make_layout = no_guess_layout if no_guess else random_layout
        with _progress(range(count), "Boards") as boards:
            for _ in boards:
                cell = source.randrange(grid.area) if chosen is None else chosen
                rows = make_layout(grid, mines, cell, source).rows()
                _print({"rows": rows, "start": [cell % width, cell // width]})


@click.command()
@click.argument("file", type=click.File("rb"))
def analyse(file: BinaryIO) -> None:
    """Print each cell's chance of a mine.

    FILE has one {"rows", "mines"} a line. - is standard input.
    """
    with _refusals_as_failures():
        questions = list(_read_questions(decode_text(file.read())))
    if not questions:
        raise Failure('The file holds no position. Write one {"rows", "mines"} a line.')
    with _progress(questions, "Positions") as waiting:
        for line, rows, mines in waiting:
            with _refusals_as_failures(f"Line {line}: "):
                odds = probabilities(rows, mines)
            if odds.exact:
                _print({"probabilities": odds.rows()})
            else:
                # Under another name, or a reader that ignores "exact" would trust them.
                _print({"probabilities": None, "exact": False, "estimates": odds.rows()})


@click.command()
@click.argument("file", type=click.File("rb"))
def inspect(file: BinaryIO) -> None:
    """Print a board file's layout, 3BV and openings.

    FILE is a replay (AVF, EVF, MVF, RMV or RAWVF), MBF (binary or hex), a game ID or saved game
    from Simon Tatham's Mines, or a plain grid. - is standard input.
    """
    with _refusals_as_failures():
        board = read_board(file.read(REPLAY_BYTES))
    layout = board.layout
    facts = {"rows": layout.rows(), "bbbv": bbbv(layout), "openings": len(openings(layout))}
    if board.start is not None:
        facts["start"] = [board.start % layout.grid.width, board.start // layout.grid.width]
    _print(facts)


def _read_start(text: str, grid: Grid) -> Cell:
    if not (point := _POINT.fullmatch(text)):
        raise Failure(f"--start takes a column and a row, such as 3,4, and not {text!r}.")
    x, y = map(int, point.groups())
    if x >= grid.width or y >= grid.height:
        last = f"{grid.width - 1},{grid.height - 1}"
        raise Failure(f"--start {x},{y} is off the board, which runs from 0,0 to {last}.")
    return y * grid.width + x


def _read_questions(text: str) -> Iterator[_Question]:
    """An object may also be spread over lines, as an editor or `jq` writes it."""
    decoder = json.JSONDecoder()
    line, start, end = 1, 0, 0
    while (gap := _BETWEEN_POSITIONS.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            fields, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise Failure(f"Line {line} is not JSON: {error.msg.removesuffix(' at')}.") from None
        except (ValueError, RecursionError):
            raise Failure(f"Line {line} has too long a number or too deep a nesting.") from None
        yield _question(line, fields)


def _question(line: int, fields: Any) -> _Question:
    if not isinstance(fields, dict):
        raise Failure(f'Line {line} must be an object with "rows" and "mines".')
    rows, mines = fields.get("rows"), fields.get("mines")
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise Failure(f'Line {line} needs "rows": a list of strings, one a row.')
    if isinstance(mines, str) and _QUOTED_NUMBER.fullmatch(mines):
        mines = int(mines)
    if isinstance(mines, float) and mines.is_integer():
        mines = int(mines)
    if type(mines) is not int:
        raise Failure(f'Line {line} needs "mines": the total on the board, as a whole number.')
    return _Question(line, rows, mines)


@contextmanager
def _refusals_as_failures(prefix: str = "") -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Failure(prefix + refusal.message) from None


@contextmanager
def _progress(items: Sequence[Item], label: str) -> Iterator[Iterator[Item]]:
    hidden = len(items) < 2 or not sys.stderr.isatty()
    with click.progressbar(
        items, label=label, show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        yield iter(bar)


def _print(answer: dict[str, Any]) -> None:
    if sys.stdout.isatty() and sys.stderr.isatty():
        # The progress bar is on this line, and draws itself again below.
        click.echo(_CLEAR_LINE, nl=False, err=True)
    click.echo(json.dumps(answer))

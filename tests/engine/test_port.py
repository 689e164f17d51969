"""The page's copy of the rules changes a board exactly as these do."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.play import Play


def generated_game(source):
    """Mostly sound play, so that games last, with wrong flags, mines and useless moves among it."""
    grid = Grid(source.randint(1, 14), source.randint(2, 14))
    count = source.randint(1, max(1, grid.area // source.choice([2, 5, 12])))
    layout, lives = Layout(grid, source.sample(range(grid.area), count)), source.randint(1, 3)
    play, moves, changes = Play(Board(grid, count, lives, layout)), [], []
    while len(moves) < 300 and sum(status in ("won", "lost") for _, status in changes[-2:]) < 2:
        cell = source.randrange(grid.area)
        symbol = play.board.symbols[cell]
        kind = "chord" if symbol.isdigit() else "flag" if cell in layout.mines else "open"
        if source.random() < (0.5 if symbol == "F" else 0.1):
            kind = source.choice(["open", "flag", "unflag", "chord"])
        change = play.move(kind, cell, "p1", 0)
        moves.append([kind, cell])
        changes.append([list(map(list, change.items())), play.board.status])
    rules = {"width": grid.width, "height": grid.height, "mines": count, "lives": lives}
    return rules | {"layout": "".join(layout.rows()), "moves": moves}, changes


@pytest.mark.needs("npm")
def test_generated_games_give_the_same_changes_in_the_same_order():
    games, expected = zip(*(generated_game(random.Random(it)) for it in range(600)), strict=True)
    command = ["node", Path(__file__).with_name("port.js")]
    done = subprocess.run(
        command, input=json.dumps(games), capture_output=True, text=True, check=True
    )
    for game, ours, theirs in zip(games, expected, json.loads(done.stdout), strict=True):
        assert theirs == ours, game
    assert min(Counter(it[-1][1] for it in expected)[end] for end in ("won", "lost")) > 50
    acted = Counter(
        kind
        for game, changes in zip(games, expected, strict=True)
        for (kind, _), (change, _) in zip(game["moves"], changes, strict=True)
        if change
    )
    assert len(acted) == 4 and min(acted.values()) > 200

"""From what a seat sees to its next move."""

import random

from game.bots.view import Decision, View
from game.engine.board import CLOSED, FLAG, HIT
from game.solver.budget import Bound, Budget
from game.solver.position import Position
from game.solver.probabilities import closed_chances

_BOUND = Bound(steps=100_000, cpu_seconds=2)


def decide(view: View, level: int, seed: int) -> Decision | None:
    """None means that there is nothing to do now."""
    source = random.Random(seed)
    rows = view.rows if view.goal == "clear" else [it.replace(FLAG, HIT) for it in view.rows]
    position = Position(rows, view.mines)
    chances, _ = closed_chances(position, Budget(_BOUND))
    cells = [cell for cell in chances if position.symbols[cell] == CLOSED]
    if not cells:
        return None
    source.shuffle(cells)
    pause_ms = round(2400 / level * source.uniform(0.7, 1.2))
    likeliest = max(cells, key=chances.__getitem__)
    if view.goal == "hunt":
        return Decision("open", likeliest, pause_ms)
    if view.goal == "claim" and chances[likeliest] == 1:
        return Decision("flag", likeliest, pause_ms)
    safest = min(cells, key=lambda it: (chances[it], position.distance(it, view.last)))
    return None if chances[safest] == 1 else Decision("open", safest, pause_ms)

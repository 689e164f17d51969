"""How long a person would take over a move."""

import math
import random

from game.bots.levels import Logic, Skill
from game.bots.view import View
from game.engine.grid import Cell

SHORTEST_MS, LONGEST_MS = 250, 8000
LONGEST_IN_A_DUEL_MS, LONGEST_FIRST_MS = 4000, 3000
# Time for a teammate to see that it is stuck, and to find something better.
SHORTEST_TEAM_GUESS_MS = 6000

# In easy moves. None stands for a guess, which comes after everything else was tried.
_EFFORT = {Logic.ONE_NUMBER: 1, Logic.CHAIN: 1.5, Logic.PAIR: 2.2, Logic.COUNTING: 4, None: 3}
_EFFORT_A_CELL_AWAY, _FARTHEST = 0.05, 20
_SPREAD = 0.2


def pause_ms(
    view: View, skill: Skill, cell: Cell, logic: Logic | None, source: random.Random
) -> int:
    effort = _EFFORT[logic] + _EFFORT_A_CELL_AWAY * min(_distance(view, cell), _FARTHEST)
    pause = _easy_move_ms(view, skill) * effort * source.lognormvariate(0, _SPREAD)
    if view.goal == "clear" and view.in_team and logic is None:
        return round(source.uniform(SHORTEST_TEAM_GUESS_MS, LONGEST_MS))
    longest = LONGEST_IN_A_DUEL_MS if view.goal == "hunt" else LONGEST_MS
    longest = LONGEST_FIRST_MS if view.last is None else longest
    # Pauses that all ended on the limit would tick like a clock.
    return round(max(SHORTEST_MS, min(pause, longest * source.uniform(0.85, 1))))


def _easy_move_ms(view: View, skill: Skill) -> float:
    if view.goal == "hunt":
        # Speed wins no duel. The others want to follow each move, and not to wait for it.
        return 500 + skill.move_ms / 8
    return 900 + 1.2 * skill.move_ms if view.in_team and view.goal == "clear" else skill.move_ms


def _distance(view: View, cell: Cell) -> float:
    width = len(view.rows[0])
    return 0 if view.last is None else math.dist(divmod(cell, width), divmod(view.last, width))

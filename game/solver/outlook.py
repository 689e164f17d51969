"""How good a guess and the position after it are, judged without looking further.

A value estimates the logarithm of the chance of winning, less a constant for the position, so a
lead of 0.01 is about 1% more wins. The weights are a least-squares fit to simulated Expert games,
in which each of several guesses was played out on the same board.
"""

from math import log, prod
from typing import NamedTuple

from game.engine.grid import Cell
from game.solver.unknowns import Unknowns

# For the guess itself, beside the logarithm of its safety.
_UNAVOIDABLE_RISK = 0.73
_NEIGHBOUR = -0.0023
_NEW_NEIGHBOUR = 0.0071
# For the position that follows it.
_NEXT_RISK = -0.70
_SECOND_CHOICE_RISK = -0.32
_PUT_OFF_RISK = -0.50
_OPENING = 0.040
_MINE_FOUND = -0.005
_DOUBT = -0.034

_MOST_MINES_FOUND = 4
_HIGHEST_RISK = 0.5
_STEPS_TO_JUDGE_A_CELL = 3


class Outlook(NamedTuple):
    # For the risk of the next move, or for the safe cells that put it off.
    next_move: float
    # For all that is still unsure along the frontier.
    doubt: float
    has_safe_cell: bool


def value_of_guess(unknowns: Unknowns, cell: Cell, share: float) -> float:
    """`share` is the part of its risk that cannot be avoided."""
    safety = 1 - unknowns.chances[cell]
    return (
        log(safety)
        + _UNAVOIDABLE_RISK * log(1 + share / safety)
        + _NEIGHBOUR * len(unknowns.around(cell))
        + _NEW_NEIGHBOUR * unknowns.new_neighbours(cell)
    )


def outlook(unknowns: Unknowns, opened: Cell, chances: dict[Cell, float]) -> Outlook:
    """`chances` are those after `opened` has shown its number."""
    touched = unknowns.around(opened)
    frontier = (unknowns.frontier.keys() | touched) - {opened}
    unknowns.budget.spend(_STEPS_TO_JUDGE_A_CELL * len(frontier))
    unsure = {cell for cell, chance in chances.items() if 0 < chance < 1}
    doubt, mines, safe, no_opening = 0.0, 0, 0, 1.0
    # One risk for each box, as its other cells are no second choice.
    risks: dict[object, float] = {}
    for cell in frontier:
        chance, around = chances[cell], unknowns.around(cell)
        doubt += chance * (1 - chance)
        if chance == 1:
            mines += 1
        elif unsure.isdisjoint(around):
            continue
        elif chance:
            risks[unknowns.frontier.get(cell), cell in touched] = chance
        else:
            safe += 1
            no_opening *= 1 - prod(1 - chances[other] for other in around & unsure)
    choices = [*risks.values(), _HIGHEST_RISK, _HIGHEST_RISK]
    inside = next((cell for cell in chances if cell not in frontier and cell != opened), None)
    if inside is not None:
        if chances[inside]:
            choices += [chances[inside]] * 2
        else:
            safe += len(chances) - len(frontier) - 1
    if not unsure:
        return Outlook(0, 0, has_safe_cell=True)
    lowest, second = sorted(choices)[:2]
    if safe:
        value = _PUT_OFF_RISK * lowest / safe + _OPENING * (1 - no_opening)
    else:
        value = _NEXT_RISK * lowest + _SECOND_CHOICE_RISK * second
    return Outlook(value + _MINE_FOUND * min(mines, _MOST_MINES_FOUND), _DOUBT * doubt, safe > 0)

"""Score the safer cells by what each number that they may show would leave for the next move.

A score estimates the logarithm of the chance of winning, less a constant for the position. So a
lead of 0.01 is about 1% more wins. The weights are a least-squares fit to simulated Expert games,
in which each of several guesses was played out on the same board.
"""

from collections.abc import Iterator
from math import log, prod

from game.engine.grid import Cell
from game.solver.position import Clue
from game.solver.unknowns import Unknowns

# For the guess itself, beside the logarithm of its safety.
_UNAVOIDABLE_RISK = 0.73
_NEIGHBOUR = -0.0023
_NEW_NEIGHBOUR = 0.0071
# For the position that follows it.
_NEXT_RISK = -0.70
_RISK_AFTER_THAT = -0.32
_PUT_OFF_RISK = -0.50
_OPENING = 0.040
_MINE_FOUND = -0.005
_DOUBT = -0.034

_MOST_MINES_FOUND = 4
_HIGHEST_RISK = 0.5
# A candidate is at least this safe, relative to the safest cell that can tell something.
_SAFE_ENOUGH = 0.86
_FRONTIER_CANDIDATES = 12
_INTERIOR_CANDIDATES = 6
# Numbers this unlikely are not worth a count.
_NEGLIGIBLE = 0.005
_STEPS_TO_RANK_A_CELL = 10
_STEPS_TO_JUDGE_A_CELL = 3


def scores(unknowns: Unknowns, shares: dict[Cell, float]) -> Iterator[tuple[list[Cell], float]]:
    """Cells that are alike, and their score. The safest come first, in case the budget runs out.

    `shares` are the parts of the cells' risks that cannot be avoided.
    """
    for alike in _candidates(unknowns, shares):
        yield alike, _score(unknowns, alike[0], shares.get(alike[0], 0))


def _candidates(unknowns: Unknowns, shares: dict[Cell, float]) -> list[list[Cell]]:
    unknowns.budget.spend(_STEPS_TO_RANK_A_CELL * len(unknowns.cells))
    around = unknowns.around
    # A cell with no unknown neighbour can show only one number, and so tells nothing.
    safety = {
        cell: 1 - unknowns.chances[cell] + shares.get(cell, 0)
        for cell in sorted(unknowns.cells)
        if around(cell)
    }
    enough = _SAFE_ENOUGH * max(safety.values(), default=0)
    frontier = []
    interior: dict[tuple[int, int, Cell], list[Cell]] = {}
    for cell in (cell for cell in safety if safety[cell] >= enough):
        if cell in unknowns.frontier or cell in shares:
            frontier.append(cell)
        else:
            # Far from all numbers, cells differ only in how many neighbours they have.
            new, total = _new_neighbours(unknowns, cell), len(around(cell))
            interior.setdefault((new, total, -1 if new == total else cell), []).append(cell)
    frontier.sort(key=lambda cell: (-safety[cell], len(around(cell))))
    chosen = [[cell] for cell in frontier[:_FRONTIER_CANDIDATES]]
    chosen += [interior[key] for key in sorted(interior)[:_INTERIOR_CANDIDATES]]
    return sorted(chosen, key=lambda alike: -safety[alike[0]])


def _new_neighbours(unknowns: Unknowns, cell: Cell) -> int:
    return sum(other not in unknowns.frontier for other in unknowns.around(cell))


def _score(unknowns: Unknowns, cell: Cell, share: float) -> float:
    safety, around = 1 - unknowns.chances[cell], unknowns.around(cell)
    expected = seen = 0.0
    for number in range(len(around) + 1):
        layouts, chances = unknowns.chances_if(Clue(frozenset([cell]), 0), Clue(around, number))
        if likelihood := layouts / unknowns.layouts / safety:
            expected += likelihood * _outlook(unknowns, cell, chances)
            seen += likelihood
        if seen > 1 - _NEGLIGIBLE:
            break
    return (
        log(safety)
        + _UNAVOIDABLE_RISK * log(1 + share / safety)
        + _NEIGHBOUR * len(around)
        + _NEW_NEIGHBOUR * _new_neighbours(unknowns, cell)
        + expected / (seen or 1)
    )


def _outlook(unknowns: Unknowns, opened: Cell, chances: dict[Cell, float]) -> float:
    """How good a position is, given its chances once `opened` has shown its number."""
    touched = unknowns.around(opened)
    frontier = (unknowns.frontier.keys() | touched) - {opened}
    unknowns.budget.spend(_STEPS_TO_JUDGE_A_CELL * len(frontier))
    doubt, mines, safe, no_opening = 0.0, 0, 0, 1.0
    # One risk for each box, as its other cells are no second choice.
    risks: dict[object, float] = {}
    for cell in sorted(frontier):
        chance = chances[cell]
        doubt += chance * (1 - chance)
        if chance == 1:
            mines += 1
        elif not any(0 < chances[other] < 1 for other in unknowns.around(cell)):
            continue
        elif chance:
            risks[unknowns.frontier.get(cell), cell in touched] = chance
        else:
            safe += 1
            no_opening *= 1 - prod(
                1 - chances[it] for it in unknowns.around(cell) if chances[it] < 1
            )
    choices = [*risks.values(), _HIGHEST_RISK, _HIGHEST_RISK]
    inside = next((cell for cell in chances if cell not in frontier and cell != opened), None)
    if inside is not None:
        if chances[inside]:
            choices += [chances[inside]] * 2
        else:
            safe += len(chances) - len(frontier) - 1
    lowest, second = sorted(choices)[:2]
    outlook = _DOUBT * doubt + _MINE_FOUND * min(mines, _MOST_MINES_FOUND)
    if safe:
        return outlook + _PUT_OFF_RISK * lowest / safe + _OPENING * (1 - no_opening)
    return outlook + _NEXT_RISK * lowest + _RISK_AFTER_THAT * second

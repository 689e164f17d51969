"""Questions about all the layouts that fit some clues."""

from collections.abc import Collection, Iterator
from math import comb, gcd, nextafter, prod

from game.engine.grid import Cell
from game.solver.boxes import components
from game.solver.budget import Budget
from game.solver.position import Clue
from game.solver.settling import Contradiction, Settled, settle
from game.solver.tally import Tally, Ways

_STEPS_TO_SETTLE_A_CLUE = 30
# Arithmetic on long integers costs a further step for so many bits.
_BITS_PER_STEP = 500


def can_all_hold(clues: Collection[Clue], budget: Budget) -> bool:
    """Whether a layout with any number of mines fits."""
    try:
        list(_tallies(_settle(clues, budget), budget))
    except Contradiction:
        return False
    return True


def forced_cells(clues: Collection[Clue], budget: Budget) -> Iterator[dict[Cell, bool]]:
    """Whether each cell that the clues alone decide is a mine, in batches, the cheapest first."""
    settled = _settle(clues, budget)
    yield settled.is_mine
    for tally in _tallies(settled, budget):
        yield {
            cell: mined > 0
            for box, mined, whole in tally.shares(dict.fromkeys(tally.ways, 1), budget)
            if mined in (0, whole)
            for cell in box.cells
        }


def count_layouts(clues: Collection[Clue], cells: int, mines: int, budget: Budget) -> int:
    """How many ways to put so many mines in so many closed cells fit the clues."""
    try:
        settled = _settle(clues, budget)
        frontier = {0: 1}
        for tally in _tallies(settled, budget):
            frontier = _combine(frontier, tally.ways, budget)
    except Contradiction:
        return 0
    interior = cells - len(_clued(settled))
    rest = _interior_ways(interior, mines - settled.mines, frontier, budget)
    return sum(ways * rest[count] for count, ways in frontier.items())


def exact_chances(
    settled: Settled, closed: frozenset[Cell], mines: int, budget: Budget
) -> dict[Cell, float]:
    """The chance of a mine in each closed cell, all layouts being equally likely."""
    return count_and_chances(settled, closed, mines, budget)[1]


def count_and_chances(
    settled: Settled, closed: frozenset[Cell], mines: int, budget: Budget
) -> tuple[int, dict[Cell, float]]:
    """How many layouts fit, and the chance of a mine in each closed cell."""
    mines -= settled.mines
    interior = closed - _clued(settled)
    tallies = list(_tallies(settled, budget))
    # Only ratios matter, and a component with a fixed number of mines then counts as 1.
    ways = [_in_lowest_terms(tally.ways) for tally in tallies]
    before = [{0: 1}]
    for own in ways:
        before.append(_combine(before[-1], own, budget))
    frontier = before.pop()
    rest = _interior_ways(len(interior), mines, frontier, budget)
    after = _in_lowest_terms(rest)

    weights = {count: frontier[count] * after[count] for count in frontier}
    if not (whole := sum(weights.values())):
        raise Contradiction
    layouts = whole * gcd(*rest.values()) * prod(gcd(*it.ways.values()) for it in tallies)
    chances = {cell: float(mine) for cell, mine in settled.is_mine.items()}
    if interior:
        inside = sum(weight * (mines - count) for count, weight in weights.items())
        chances |= dict.fromkeys(interior, chance(inside, whole * len(interior)))
    for tally in reversed(tallies):
        own_weights, after = _step_back(before.pop(), ways.pop(), after, budget)
        for box, mined, out_of in tally.shares(_in_lowest_terms(own_weights), budget):
            chances |= dict.fromkeys(box.cells, chance(mined, out_of))
    return layouts, chances


def chance(part: int, whole: int) -> float:
    """The nearest float, except that rounding never turns a risk into a certainty."""
    if part in (0, whole):
        return float(part > 0)
    return min(max(part / whole, nextafter(0, 1)), nextafter(1, 0))


def _settle(clues: Collection[Clue], budget: Budget) -> Settled:
    budget.spend(_STEPS_TO_SETTLE_A_CLUE * len(clues))
    return settle(clues)


def _tallies(settled: Settled, budget: Budget) -> Iterator[Tally]:
    for boxes in components(settled.clues, budget):
        tally = Tally(boxes, settled.clues, budget)
        if not tally.ways:
            raise Contradiction
        yield tally


def _clued(settled: Settled) -> set[Cell]:
    return set(settled.is_mine).union(*(clue.cells for clue in settled.clues))


def _combine(first: Ways, second: Ways, budget: Budget) -> Ways:
    combined: Ways = {}
    for count, ways in first.items():
        budget.spend(len(second) * (1 + ways.bit_length() // _BITS_PER_STEP))
        for more, other_ways in second.items():
            combined[count + more] = combined.get(count + more, 0) + ways * other_ways
    return combined


def _step_back(before: Ways, own: Ways, after: Ways, budget: Budget) -> tuple[Ways, Ways]:
    """The weight of each number of mines in a component, and of each number before it."""
    if len(own) == 1:
        [fixed] = own
        return own, {count: after[count + fixed] for count in before}
    own_weights = dict.fromkeys(own, 0)
    earlier_weights = dict.fromkeys(before, 0)
    for count, ways in before.items():
        for more, own_ways in own.items():
            weight = after[count + more]
            budget.spend(2 + weight.bit_length() // _BITS_PER_STEP)
            own_weights[more] += ways * weight
            earlier_weights[count] += own_ways * weight
    return own_weights, earlier_weights


def _interior_ways(cells: int, mines: int, frontier: Ways, budget: Budget) -> Ways:
    """For each number of mines on the frontier, the ways to put the rest in the other cells."""
    ways = dict.fromkeys(frontier, 0)
    choices = 0
    for rest in range(max(mines - max(frontier), 0), min(mines - min(frontier), cells) + 1):
        # Each binomial follows from the last, far more cheaply than from scratch.
        choices = choices * (cells - rest + 1) // rest if choices else comb(cells, rest)
        budget.spend(1 + choices.bit_length() // _BITS_PER_STEP)
        ways[mines - rest] = choices
    return ways


def _in_lowest_terms(ways: Ways) -> Ways:
    divisor = gcd(*ways.values()) or 1
    return {count: value // divisor for count, value in ways.items()}

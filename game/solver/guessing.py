"""The cell to open next: a safe one if there is any, or else the guess likeliest to win."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.engine.board import FLAG
from game.engine.grid import Cell
from game.solver.budget import Bound, Budget, OutOfBudget
from game.solver.counting import forced_cells
from game.solver.endgame import Endgame
from game.solver.lookahead import rounds_of_scores
from game.solver.position import Clue, Position
from game.solver.probabilities import COUNTING_BOUND, closed_chances, refusing_contradictions
from game.solver.unavoidable import fifty_fifties, is_free, pocket_guesses
from game.solver.unknowns import Unknowns

# Less than a whole budget, so that a hint and a review search alike after their different counts.
GUESSING_STEPS = 1_600_000

# The rest of the steps are for the look ahead, should the search of an endgame not finish.
_ENDGAME_SHARE = 0.85
_ENDGAME_LAYOUTS = 4_000
_ENDGAME_CELLS = 100
# How many of the safest cells each search tries, for the first guess and for later ones.
_ENDGAME_WIDTHS = [(10, 1), (12, 4), (None, None)]
# A score this close to the best is within the error of the estimate.
_AS_GOOD = 0.01
_ROUNDING = 1e-9
# Past the bound, a search for safe cells alone gets this fraction of it again.
_SECOND_TRY = 4


class Advice(NamedTuple):
    # Equally good guesses.
    best: frozenset[Cell]
    # These, and others that are no mistake.
    sound: frozenset[Cell]
    # The best guesses take a risk that no play avoids.
    unavoidable: bool = False


def best_move(
    rows: Sequence[str], mines: int, *, near: Cell | None = None, bound: Bound = COUNTING_BOUND
) -> Cell | None:
    """None if every closed cell is a mine. Of equally good cells, the one closest to `near`."""
    position = Position(rows, mines)
    return chances_and_best_move(position, near, bound)[2]


def chances_and_best_move(
    position: Position, near: Cell | None = None, bound: Bound = COUNTING_BOUND
) -> tuple[dict[Cell, float], bool, Cell | None]:
    """What `closed_chances` gives, and the move, for the price of one count."""
    budget = Budget(bound)
    chances, exact = closed_chances(position, budget)
    if position.closed_mines == len(position.closed):
        return chances, exact, None
    cells: Iterable[Cell] = chances
    if all(chances.values()):
        if exact:
            cells = advise(position, chances, budget).best
        else:
            cells = _safe_without_the_total(position, bound) or chances
    return chances, exact, best_cell(position, {cell: chances[cell] for cell in cells}, near)


def best_cell(position: Position, chances: dict[Cell, float], near: Cell | None) -> Cell:
    """The safest. Of equals, one with few closed neighbours, as it is likelier to show a 0."""
    return min(
        _safest(chances),
        key=lambda cell: (
            position.symbols[cell] == FLAG,
            len(position.closed.intersection(position.grid.neighbours(cell))),
            position.distance(cell, near),
            cell,
        ),
    )


def advise(position: Position, chances: dict[Cell, float], budget: Budget) -> Advice:
    """For exact chances, none of them 0. With no budget left, it advises the safest cells."""
    with suppress(OutOfBudget), budget.at_most(GUESSING_STEPS):
        unknowns = Unknowns.of(position, chances, budget)
        free, shares = fifty_fifties(unknowns)
        if unavoidable := free.union(pocket_guesses(unknowns)):
            # Another guess may be as good, and a player who finds it has made no mistake.
            return Advice(unavoidable, unavoidable | _by_endgame(unknowns), unavoidable=True)
        if best := _by_endgame(unknowns):
            return Advice(best, best)
        if advice := _by_lookahead(unknowns, shares):
            return advice
    return Advice(_safest(chances), _safest(chances))


def is_unavoidable(
    position: Position, chances: dict[Cell, float], cell: Cell, budget: Budget
) -> bool:
    """Whether this guess costs nothing, even if other cells are safe. The chances must be exact."""
    with suppress(OutOfBudget), budget.at_most(GUESSING_STEPS):
        return is_free(Unknowns.of(position, chances, budget), cell)
    return False


def _safest(chances: dict[Cell, float]) -> frozenset[Cell]:
    lowest = min(chances.values())
    return frozenset(cell for cell, chance in chances.items() if chance == lowest)


def _by_endgame(unknowns: Unknowns) -> frozenset[Cell]:
    """Empty if the position is too large. Each search is wider, and the last to finish counts."""
    best: list[Cell] = []
    if len(unknowns.cells) <= _ENDGAME_CELLS and unknowns.layouts <= _ENDGAME_LAYOUTS:
        steps = int(unknowns.budget.steps_left * _ENDGAME_SHARE)
        with suppress(OutOfBudget), unknowns.budget.at_most(steps):
            total = Clue(unknowns.cells, unknowns.mines)
            endgame = Endgame(unknowns, unknowns.cells, [*unknowns.clues, total])
            for first, later in _ENDGAME_WIDTHS:
                best = endgame.best_guesses(first, later)
    return frozenset(best)


def _by_lookahead(unknowns: Unknowns, shares: dict[Cell, float]) -> Advice | None:
    """The deepest round of scores decides. A cell that did well in any round is sound."""
    advice = None
    for scores in rounds_of_scores(unknowns, shares):
        top = max(scores.values())
        best = frozenset(cell for cell, score in scores.items() if score >= top - _ROUNDING)
        sound = frozenset(cell for cell, score in scores.items() if score >= top - _AS_GOOD)
        advice = Advice(best, sound | advice.sound if advice else sound)
    return advice


def _safe_without_the_total(position: Position, bound: Bound) -> list[Cell]:
    """A small component may prove a cell safe, though a large one is too tangled to count."""
    budget = Budget(Bound(bound.steps // _SECOND_TRY, bound.cpu_seconds / _SECOND_TRY))
    with suppress(OutOfBudget), refusing_contradictions():
        for batch in forced_cells(position.clues.values(), budget):
            if safe := [cell for cell, is_mine in batch.items() if not is_mine]:
                return safe
    return []

"""Score the safer cells by each number that they may show, and the leaders by the move after."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.engine.grid import Cell
from game.solver.budget import OutOfBudget
from game.solver.candidates import Breadth, candidates
from game.solver.outlook import Outlook, outlook, value_of_guess
from game.solver.position import Clue
from game.solver.unavoidable import fifty_fifties
from game.solver.unknowns import Unknowns

_FIRST_MOVE = Breadth(safety=0.86, frontier=12, interior=6)
_SECOND_MOVE = Breadth(safety=0.96, frontier=3, interior=1)
# So many guesses, at most so far behind the best, are followed for a second move.
_LEADERS = 4
_WITHIN_REACH = 0.025
# The weights of a position's outlook and of its best move, fitted like those of the outlook.
_WHEN_STUCK = 0.78, 0.39
_WITH_A_SAFE_CELL = 0.50, 0.57
# Numbers less likely than these are not worth a count, and not worth a second move.
_NEGLIGIBLE = 0.005
_UNLIKELY = 0.02


class _Outcome(NamedTuple):
    number: int
    # Given that the cell is safe.
    likelihood: float
    chances: dict[Cell, float]
    outlook: Outlook


class _Trial(NamedTuple):
    cell: Cell
    own_value: float
    outcomes: list[_Outcome]

    @property
    def doubt(self) -> float:
        return sum(it.likelihood * it.outlook.doubt for it in self.outcomes)

    @property
    def score(self) -> float:
        ahead = sum(it.likelihood * it.outlook.next_move for it in self.outcomes)
        return self.own_value + ahead + self.doubt


def rounds_of_scores(unknowns: Unknowns, shares: dict[Cell, float]) -> Iterator[dict[Cell, float]]:
    """Scores from looking one move ahead, and then two, for as many cells as the budget allows.

    `shares` are the parts of the cells' risks that cannot be avoided.
    """
    trials = []
    with suppress(OutOfBudget):
        for alike in candidates(unknowns, shares, _FIRST_MOVE):
            trials.append((alike, _try(unknowns, alike[0], shares)))
    # A cell that can show only one number tells nothing, and can as well be opened last.
    trials = [it for it in trials if len(it[1].outcomes) > 1] or trials
    if not trials:
        return
    yield {cell: trial.score for alike, trial in trials for cell in alike}

    trials.sort(key=lambda it: -it[1].score)
    leaders = [it for it in trials[:_LEADERS] if it[1].score >= trials[0][1].score - _WITHIN_REACH]
    deeper: dict[Cell, float] = {}
    with suppress(OutOfBudget):
        for alike, trial in leaders if len(leaders) > 1 else []:
            ahead = sum(it.likelihood * _follow(unknowns, trial.cell, it) for it in trial.outcomes)
            deeper |= dict.fromkeys(alike, trial.own_value + ahead)
    if deeper:
        yield deeper


def _try(unknowns: Unknowns, cell: Cell, shares: dict[Cell, float]) -> _Trial:
    safety, around = 1 - unknowns.chances[cell], unknowns.around(cell)
    outcomes, seen = [], 0.0
    for number in range(len(around) + 1):
        layouts, chances = unknowns.chances_if(Clue(frozenset([cell]), 0), Clue(around, number))
        if likelihood := layouts / unknowns.layouts / safety:
            outcomes.append(_Outcome(number, likelihood, chances, outlook(unknowns, cell, chances)))
            seen += likelihood
        if seen > 1 - _NEGLIGIBLE:
            break
    outcomes = [it._replace(likelihood=it.likelihood / seen) for it in outcomes]
    return _Trial(cell, value_of_guess(unknowns, cell, shares.get(cell, 0)), outcomes)


def _follow(unknowns: Unknowns, cell: Cell, outcome: _Outcome) -> float:
    """The value of the position after a guess, with its own best move tried out."""
    next_move, doubt, has_safe_cell = outcome.outlook
    if outcome.likelihood < _UNLIKELY:
        return next_move + doubt
    after = unknowns.after(cell, outcome.number, outcome.chances)
    shares = fifty_fifties(after).shares
    trials = [_try(after, alike[0], shares) for alike in candidates(after, shares, _SECOND_MOVE)]
    if not trials:
        return next_move + doubt
    best = max(trials, key=lambda trial: trial.score)
    at_a_glance, tried = _WITH_A_SAFE_CELL if has_safe_cell else _WHEN_STUCK
    return at_a_glance * next_move + tried * (best.score - best.doubt) + best.doubt

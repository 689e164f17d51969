"""Play a small position out against all its layouts at once, to find the guess that wins the most.

A set of layouts is an integer with one bit for each. Opening a cell loses the layouts with a mine
there, and splits the others by the number that it shows.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.grid import Cell
from game.solver.listing import list_layouts
from game.solver.position import Clue
from game.solver.unknowns import Unknowns

Layouts = int

_STEPS_PER_POSITION = 6
# Work on a set of layouts costs a further step for so many of them.
_LAYOUTS_PER_STEP = 2_500


class _Move(NamedTuple):
    cell: Cell
    safe: Layouts
    # `safe`, split by the number that the cell shows.
    outcomes: list[Layouts]


class Endgame:
    def __init__(self, unknowns: Unknowns, cells: Iterable[Cell], clues: Iterable[Clue]) -> None:
        """The cells must touch no unknown cell but each other."""
        self._budget = unknowns.budget
        order = sorted(cells)
        layouts = list_layouts(order, clues, self._budget)
        self._budget.spend(len(order) * (20 + len(layouts) // 8))
        self._all = (1 << len(layouts)) - 1
        self._steps_per_move = 1 + len(layouts) // _LAYOUTS_PER_STEP
        columns = zip(*(f"{layout:0{len(order)}b}" for layout in layouts), strict=True)
        mined = {
            cell: int("".join(column), 2)
            for cell, column in zip(reversed(order), columns, strict=True)
        }
        self._moves = []
        for cell in order:
            safe = self._all & ~mined[cell]
            around = [mined[other] for other in unknowns.around(cell)]
            self._moves.append(_Move(cell, safe, _split_by_number(safe, around)))
        self._wins: dict[Layouts, int] = {}
        self._width = len(order)

    def best_guesses(self, first: int | None = None, later: int | None = None) -> list[Cell]:
        """The cells that win the most layouts. No cell may be sure to be safe.

        `first` and `later` limit the search to so many of the safest cells, for this guess and
        for each one after it. Without them the answer is exact.
        """
        self._wins, self._width = {}, later or len(self._moves)
        telling = [move for move in self._moves if len(move.outcomes) > 1]
        if not telling:
            # Nothing more can be learnt, so any play bets on one layout.
            return [move.cell for move in self._moves]
        # Of equally safe cells, one with more outcomes tells more.
        telling.sort(key=lambda move: (-move.safe.bit_count(), -len(move.outcomes)))
        most = 0
        best: list[Cell] = []
        for move in telling[:first]:
            wins = self._wins_after(move, self._all, telling, most - 1)
            if wins > most:
                most, best = wins, []
            if wins == most:
                best.append(move.cell)
        return best

    def _wins_after(self, move: _Move, layouts: Layouts, moves: list[_Move], to_beat: int) -> int:
        """The layouts that this move wins, or any number up to `to_beat` if it wins no more."""
        wins = (move.safe & layouts).bit_count()
        for outcome in move.outcomes:
            if wins <= to_beat:
                break
            if (size := (part := outcome & layouts).bit_count()) > 1:
                wins -= size - self._most_wins(part, moves)
        return wins

    def _most_wins(self, layouts: Layouts, moves: list[_Move]) -> int:
        if known := self._wins.get(layouts):
            return known
        self._budget.spend((_STEPS_PER_POSITION + len(moves)) * self._steps_per_move)
        telling: list[_Move] = []
        free: list[_Move] = []
        for move in moves:
            if safe := move.safe & layouts:
                for outcome in move.outcomes:
                    if part := outcome & safe:
                        break
                # A cell that can show only one number tells nothing, now or later.
                if part != safe:
                    (free if safe == layouts else telling).append(move)
        if free:
            most = self._wins_after_all(free, layouts, telling)
        else:
            most = 1
            safest = sorted(telling, key=lambda move: -(move.safe & layouts).bit_count())
            for move in safest[: self._width]:
                most = max(most, self._wins_after(move, layouts, telling, most))
        self._wins[layouts] = most
        return most

    def _wins_after_all(self, free: list[_Move], layouts: Layouts, moves: list[_Move]) -> int:
        """Safe cells cost nothing, so all of them are opened together."""
        parts, wins = [layouts], 0
        for move in free:
            self._budget.spend(2 * len(parts) * self._steps_per_move)
            split = [both for part in parts for it in move.outcomes if (both := part & it)]
            parts = [part for part in split if part & part - 1]
            wins += len(split) - len(parts)
        return wins + sum(self._most_wins(part, moves) for part in parts)


def _split_by_number(safe: Layouts, neighbours: list[Layouts]) -> list[Layouts]:
    """The commonest number comes first, as it is the likeliest to rule the move out."""
    by_number = [safe]
    for mined in neighbours:
        by_number = [
            same & ~mined | fewer & mined
            for same, fewer in zip([*by_number, 0], [0, *by_number], strict=True)
        ]
    return sorted(filter(None, by_number), key=int.bit_count, reverse=True)

"""From what a seat sees to its next move."""

import heapq
import random
from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.bots.giveaway import Giveaway
from game.bots.levels import SKILLS, Logic, Skill, Slips
from game.bots.pace import pause_ms
from game.bots.reasoning import Proved, Reasoning
from game.bots.view import Decision, View
from game.engine.board import CLOSED, FLAG, HIT
from game.engine.grid import Cell, Grid
from game.solver.budget import Bound, Budget
from game.solver.guessing import best_move

# The steps run out long before the seconds, so a decision is the same on any machine.
# For counting, and once more for what a duel's guess gives away.
THINKING_BOUND = Bound(steps=150_000, cpu_seconds=2)
# For the top level's search for the safe cell to guess, which few moves need.
GUESSING_BOUND = Bound(steps=400_000, cpu_seconds=2)

# On a shared board it picks among so many of the nearest cells, so that players drift apart.
_NEAREST_WHEN_SHARED = 4
# How often a teammate flags a proved mine instead of opening a cell.
_TEAM_FLAGS = 0.25
# A beginner guesses among so many of the nearest cells.
_NEAREST_GUESSES = 6
# The cells that the top level considers for a guess.
_LIKELIEST_IN_A_DUEL, _NEAREST_IN_A_DUEL = 30, 150


class _Choice(NamedTuple):
    move: Literal["open", "flag"]
    cell: Cell
    # None for a guess.
    logic: Logic | None


def decide(view: View, level: int, seed: int) -> Decision | None:
    """The same for the same arguments. None means that there is nothing to do now."""
    return decide_with(view, SKILLS[level], seed)


def decide_with(view: View, skill: Skill, seed: int) -> Decision | None:
    thinker = _Thinker(view, skill, seed)
    if (choice := thinker.choose()) is None:
        return None
    pause = pause_ms(view, skill, choice.cell, choice.logic, thinker.source)
    return Decision(choice.move, choice.cell, pause)


class _Thinker:
    def __init__(self, view: View, skill: Skill, seed: int) -> None:
        self.view, self.skill = view, skill
        self.grid = Grid(len(view.rows[0]), len(view.rows))
        self.symbols = "".join(view.rows)
        # With the position in it, one seed can serve a whole game.
        self.source = random.Random(f"{seed} {view.last} {self.symbols.count(CLOSED)}")
        self.focus = self.source.randrange(self.grid.area) if view.last is None else view.last
        self.in_team = view.in_team and view.goal == "clear"
        if self.in_team:
            # Its mistake would end the others' game too, so the level sets only its pace.
            self.skill = skill._replace(logic=Logic.COUNTING, slips=Slips(), weighs_risk=True)
        claims = view.goal != "clear"
        self.rows = [row.replace(FLAG, HIT) for row in view.rows] if claims else view.rows
        self.reasoning = Reasoning(self.rows, view.mines, Budget(THINKING_BOUND))

    def choose(self) -> _Choice | None:
        if self.view.goal == "clear" and not self.symbols.strip(CLOSED + FLAG):
            return self._first_open()
        for proved in self.reasoning.proofs(self.skill.logic):
            if choice := self._proved_move(proved):
                return self._maybe_slip(choice, proved)
        return self._hunt_guess() if self.view.goal == "hunt" else self._guess()

    def _first_open(self) -> _Choice | None:
        """Nothing is at stake on a board that is drawn around it, so it takes no thought."""
        self.focus = self.grid.middle
        cells = self._nearest(range(self.grid.area), 9)
        return _Choice("open", self.source.choice(cells), Logic.ONE_NUMBER) if cells else None

    def _proved_move(self, proved: Proved) -> _Choice | None:
        goal = self.view.goal
        wants_mine = goal != "clear" or (self.in_team and self.source.random() < _TEAM_FLAGS)
        count = _NEAREST_WHEN_SHARED if self.in_team or goal == "claim" else 1
        if wants_mine and (mines := self._nearest(proved.mines, count)):
            cell = self.source.choice(mines)
            return _Choice("open" if goal == "hunt" else "flag", cell, proved.logic)
        if goal != "hunt" and (safe := self._nearest(proved.safe, count)):
            return _Choice("open", self.source.choice(safe), proved.logic)
        return None

    def _maybe_slip(self, choice: _Choice, proved: Proved) -> _Choice:
        """Misread a number, and so take the wrong one of two cells that lie side by side."""
        if self.source.random() >= getattr(self.skill.slips, self.view.goal):
            return choice
        right = proved.mines if choice.cell in proved.mines else proved.safe
        around = self.grid.neighbours(choice.cell)
        wrong = [it for it in around if self.symbols[it] == CLOSED and it not in right]
        return choice._replace(cell=self.source.choice(wrong)) if wrong else choice

    def _guess(self) -> _Choice | None:
        chances = self.reasoning.chances
        if self.in_team and 0 in chances.values():
            # A teammate's wrong flag covers a safe cell. That is no reason to risk their game.
            return None
        cells = [it for it in chances if self.symbols[it] == CLOSED and chances[it] < 1]
        if not cells:
            return None
        if not self.skill.weighs_risk:
            cell = self.source.choice(self._nearest(cells, _NEAREST_GUESSES))
            flags = self.view.goal == "claim" and chances[cell] >= 0.5
            return _Choice("flag" if flags else "open", cell, None)
        lowest, highest = min(map(chances.__getitem__, cells)), max(map(chances.__getitem__, cells))
        # Either mistake freezes alike, and only a flag can score.
        if self.view.goal == "claim" and highest >= 1 - lowest:
            return _Choice("flag", self._one_with_chance(cells, highest), None)
        if self.skill.looks_ahead and self.reasoning.exact:
            best = best_move(self.rows, self.view.mines, near=self.focus, bound=GUESSING_BOUND)
            if best is not None and self.symbols[best] == CLOSED:
                return _Choice("open", best, None)
        return _Choice("open", self._one_with_chance(cells, lowest), None)

    def _hunt_guess(self) -> _Choice | None:
        chances, unknown = self.reasoning.chances, self.reasoning.unknown
        if not unknown.mines:
            return None
        if not self.skill.weighs_risk:
            cell = self.source.choice(self._nearest(unknown.cells, _NEAREST_GUESSES))
        elif self.skill.looks_ahead and self.reasoning.exact:
            likeliest = heapq.nlargest(_LIKELIEST_IN_A_DUEL, chances, key=chances.__getitem__)
            cells = sorted({*likeliest, *self._nearest(chances, _NEAREST_IN_A_DUEL)})
            self.source.shuffle(cells)
            claimed = {cell for cell, symbol in enumerate(self.symbols) if symbol == FLAG}
            cell = Giveaway(self.grid, unknown, chances, claimed).best(
                cells, Budget(THINKING_BOUND)
            )
        else:
            cell = self._one_with_chance(chances, max(chances.values()))
        return _Choice("open", cell, None)

    def _one_with_chance(self, cells: Iterable[Cell], chance: float) -> Cell:
        equal = (it for it in cells if self.reasoning.chances[it] == chance)
        return self.source.choice(self._nearest(equal, _NEAREST_WHEN_SHARED))

    def _nearest(self, cells: Iterable[Cell], count: int) -> list[Cell]:
        """Those that can be played, from where it is looking outwards."""
        width = self.grid.width
        y, x = divmod(self.focus, width)
        playable = (it for it in cells if self.symbols[it] == CLOSED)
        return heapq.nsmallest(
            count, playable, key=lambda it: ((it // width - y) ** 2 + (it % width - x) ** 2, it)
        )

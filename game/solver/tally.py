"""Count the ways to fill one component with mines, in exact integers, without listing them.

The boxes are filled in order. All that the later ones need to know about the earlier ones is how
many mines each half-done clue still lacks, so fillings that agree on that are counted together.
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from game.solver.boxes import Box
from game.solver.budget import Budget
from game.solver.position import Clue

# A number of mines, and how many ways or how much weight it has.
Ways = dict[int, int]
# What the half-done clues lack, in one hexadecimal digit each.
State = int

_DIGIT_BITS = 4
_DIGIT = 0xF
# What following a state costs, beside a step for each number of mines that it carries.
_STEPS_PER_TRANSITION = 4


class _Stage(NamedTuple):
    """How filling one box changes a state."""

    size: int
    # Added first: the mines of the clues that begin here.
    begun: State
    # Taken away for each mine in the box.
    one_mine: State
    # For each of the box's clues, its digit's place and how many cells it has in later boxes.
    limits: list[tuple[int, int]]

    def transitions(self, state: State) -> list[tuple[int, State]]:
        """Each number of mines that the box can take, and the state that follows."""
        state += self.begun
        least, most = 0, self.size
        for place, room in self.limits:
            lacking = state >> place & _DIGIT
            if lacking < most:
                most = lacking
            if lacking - room > least:
                least = lacking - room
        return [(mines, state - mines * self.one_mine) for mines in range(least, most + 1)]


class Tally:
    def __init__(self, boxes: list[Box], clues: Sequence[Clue], budget: Budget) -> None:
        self.boxes = boxes
        self._stages = list(_stages(boxes, clues))
        self._layers: list[dict[State, Ways]] = [{0: {0: 1}}]
        for stage in self._stages:
            self._layers.append(_advance(self._layers[-1], stage, budget))
        # Empty if the clues contradict each other.
        self.ways = self._layers[-1].get(0, {})

    def shares(self, weights: Ways, budget: Budget) -> Iterator[tuple[Box, int, int]]:
        """Each box, and the chance of a mine in one of its cells as a numerator and denominator.

        A filling counts as often as `weights` says for its number of mines.
        """
        whole = sum(ways * weights[mines] for mines, ways in self.ways.items())
        # For each state and the mines so far, the weight of all the ways to finish.
        ahead = {0: weights}
        for index in reversed(range(len(self.boxes))):
            stage = self._stages[index]
            in_box = 0
            behind = {}
            for state, so_far in self._layers[index].items():
                finishes = dict.fromkeys(so_far, 0)
                alive = False
                for mines, following in stage.transitions(state):
                    if (rest := ahead.get(following)) is None:
                        continue
                    budget.spend(len(so_far) + _STEPS_PER_TRANSITION)
                    alive = True
                    choices = comb(stage.size, mines)
                    for before, ways in so_far.items():
                        weight = choices * rest[before + mines]
                        finishes[before] += weight
                        if mines:
                            in_box += mines * ways * weight
                if alive:
                    behind[state] = finishes
            ahead = behind
            yield self.boxes[index], in_box, whole * stage.size


def _advance(layer: dict[State, Ways], stage: _Stage, budget: Budget) -> dict[State, Ways]:
    advanced: dict[State, Ways] = {}
    for state, so_far in layer.items():
        for mines, following in stage.transitions(state):
            budget.spend(len(so_far) + _STEPS_PER_TRANSITION)
            choices = comb(stage.size, mines)
            sums = advanced.setdefault(following, {})
            for before, ways in so_far.items():
                sums[before + mines] = sums.get(before + mines, 0) + ways * choices
    return advanced


def _stages(boxes: list[Box], clues: Sequence[Clue]) -> Iterator[_Stage]:
    places: dict[int, int] = {}
    room: dict[int, int] = {}
    # A finished clue lacks nothing, so its digit is 0 and can serve another.
    free: list[int] = []
    for box in boxes:
        begun = 0
        for index in box.clues:
            if index not in places:
                places[index] = free.pop() if free else len(places) * _DIGIT_BITS
                room[index] = len(clues[index].cells)
                begun += clues[index].mines << places[index]
            room[index] -= len(box.cells)
        limits = [(places[index], room[index]) for index in box.clues]
        yield _Stage(len(box.cells), begun, sum(1 << place for place, _ in limits), limits)
        free.extend(places.pop(index) for index in box.clues if not room[index])

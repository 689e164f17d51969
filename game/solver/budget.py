"""A bound on work and on time, shared by all the steps of one answer."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

# Reading the clock costs as much as several steps.
_STEPS_BETWEEN_LOOKS = 2_000


class Bound(NamedTuple):
    """Steps end the same work at the same point on any machine. Seconds protect a slow one."""

    steps: int
    cpu_seconds: float


class OutOfBudget(Exception):
    """Never leaves the solver: each public function turns it into an answer."""


class Budget:
    def __init__(self, bound: Bound) -> None:
        self.steps_left = bound.steps
        self._deadline = time.thread_time() + bound.cpu_seconds
        self._next_look = bound.steps

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise OutOfBudget
        if self.steps_left <= self._next_look:
            if time.thread_time() >= self._deadline:
                raise OutOfBudget
            self._next_look = self.steps_left - _STEPS_BETWEEN_LOOKS

    @contextmanager
    def at_most(self, steps: int) -> Iterator[None]:
        """Keep one part of the work from using up what the later parts need."""
        held_back = max(self.steps_left - steps, 0)
        self.steps_left = self._next_look = self.steps_left - held_back
        try:
            yield
        finally:
            self.steps_left = self._next_look = self.steps_left + held_back

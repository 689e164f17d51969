"""A piece of work for the solver, as a value that can be handed to another process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.engine.grid import Grid
from game.refusal import Refusal

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Task(Generic[T]):
    function: Callable[..., T]
    arguments: tuple[Any, ...]
    # The board that it is about, which tells how heavy it is.
    grid: Grid
    mines: int
    # Its result answers a request and changes no board, so the room's other requests go on.
    is_reply: bool = False


@dataclass(frozen=True, slots=True)
class Solved:
    task: Task[Any]
    outcome: Any

    def result(self) -> Any:
        if isinstance(self.outcome, Refusal):
            raise self.outcome
        return self.outcome

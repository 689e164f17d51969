"""Layouts for the writer. A no-guess one takes too long to make under a lock, so it is ordered."""

from dataclasses import dataclass

from game.engine.grid import Cell, Grid
from game.engine.layout import Layout, random_layout
from game.models import RoundSettings
from game.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Order:
    grid: Grid
    mines: int
    start: Cell


@dataclass(frozen=True, slots=True)
class Dealt:
    order: Order
    answer: Layout | Refusal


class NeedsLayout(Exception):
    """Raised before a request has changed anything. It is judged again with the layout."""

    def __init__(self, order: Order) -> None:
        self.order = order


def layout_for(settings: RoundSettings, start: Cell, dealt: Dealt | None) -> Layout:
    if not settings.no_guess:
        return random_layout(settings.grid, settings.mines, start)
    order = Order(settings.grid, settings.mines, start)
    # Another process may have begun another round while this one waited.
    if dealt is None or dealt.order != order:
        raise NeedsLayout(order)
    if isinstance(dealt.answer, Refusal):
        raise dealt.answer
    return dealt.answer

"""Who waits for the solver, and in what order."""

import os
from concurrent.futures import Future

import pytest

from game.engine.grid import Grid
from game.refusal import Refusal
from game.rounds import solver_pool
from game.rounds.fair_queue import FairQueue
from game.solver.tasks import Task


def heavy(function, *arguments):
    return Task(function, arguments, Grid(40, 24), 200)


def test_kinds_take_turns_and_so_do_the_guests_within_one():
    queue = FairQueue()
    for item in ("review Ann", "review Ann", "review Bo", "layout Cy", "layout Di"):
        queue.put(*item.split(), item)
    taken = [queue.take() for _ in range(5)]
    assert taken == ["review Ann", "layout Cy", "review Bo", "layout Di", "review Ann"]
    assert not queue


def test_a_room_of_reviews_fits_and_a_first_click_passes_them_even_when_no_more_do(monkeypatch):
    running, order = Future(), []

    def outcome_of(task):
        running.result(15)
        order.append(task.arguments[0])

    monkeypatch.setattr(solver_pool._HEAVY, "_outcome_of", outcome_of)
    reviews = []
    with pytest.raises(Refusal, match="busy"):
        for racer in range(100):
            reviews.append(solver_pool.solve(heavy(str, "review"), f"racer {racer}"))
    solver_pool.solve(heavy(str, "layout"), "a newcomer", "layout")
    running.set_result(None)
    reviews[-1].result(15)
    assert len(reviews) >= 50 and order.index("layout") <= 2


def test_a_process_that_dies_costs_one_task_and_not_those_that_wait():
    fatal = solver_pool.solve(heavy(os._exit, 1), "unlucky")
    following = solver_pool.solve(heavy(abs, -1), "the next")
    assert fatal.exception(30).code == "solver_busy"
    assert following.result(30) == 1

import pytest

from game.solver.budget import Bound, Budget, OutOfBudget


def test_the_last_step_may_be_spent_and_no_more():
    budget = Budget(Bound(steps=10, cpu_seconds=60))
    budget.spend(10)
    with pytest.raises(OutOfBudget):
        budget.spend(1)


def test_one_part_cannot_use_up_what_was_held_back():
    budget = Budget(Bound(steps=100, cpu_seconds=60))
    with pytest.raises(OutOfBudget), budget.at_most(10):
        budget.spend(11)
    assert budget.steps_left == 89

"""The server runs the solver in other processes, so what comes back must survive pickling."""

import pickle
import random

import pytest

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.refusal import Refusal
from game.solver.guesses import count_guesses
from game.solver.hints import hint
from game.solver.no_guess import no_guess_layout
from game.solver.probabilities import probabilities
from game.solver.review import judge_move


def carried(value):
    return pickle.loads(pickle.dumps(value))


def test_answers_arrive_unchanged():
    answers = [
        probabilities(["#1##"], 1),
        hint(["#1##"], 1),
        judge_move(["#1##"], 1, "open", 0, [0]),
        count_guesses(Layout.from_rows(["*.."]), [("open", 1), ("open", 2)]),
    ]
    assert carried(answers) == answers


def test_a_layout_arrives_unchanged():
    layout = no_guess_layout(Grid(9, 9), 10, 0, random.Random(1))
    assert vars(carried(layout)) == vars(layout)


def test_a_refusal_keeps_its_code_and_sentence():
    with pytest.raises(Refusal) as refused:
        probabilities(["#"], 2)
    assert vars(carried(refused.value)) == vars(refused.value)

import random
from collections import Counter

import pytest

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.refusal import Refusal
from game.solver import guessing
from game.solver.budget import Bound, Budget
from game.solver.counting import count_and_chances
from game.solver.guesses import count_guesses
from game.solver.guessing import best_move
from game.solver.hints import hint
from game.solver.position import Position
from game.solver.probabilities import COUNTING_BOUND, probabilities
from game.solver.review import Verdict, judge_move
from game.solver.settling import settle
from tests.solver.judges import fitting_layouts, true_chances, true_wins
from tests.solver.positions import NO_STEPS, NO_TIME, harder_positions, lattice, small_positions
from tests.support.boards import json_lines, with_known_answers

# The two cells on the left are a 50/50, and the rest is too large to search.
WALLED_PAIR = ["#3X" + "#" * 20] * 2, 11


@pytest.fixture(scope="module")
def solved():
    """Positions with their chances and wins, both from trying everything."""
    positions = [*small_positions(400, seed=6), *harder_positions(40, seed=6)]
    questions = [(rows, len(layout.mines)) for layout, rows in positions]
    return [
        (*it, true_chances(*it), true_wins(*it))
        for it in questions
        if len(fitting_layouts(*it)) <= 40
    ]


def stuck(solved):
    return [it for it in solved if all(it[2].values())]


def test_layouts_are_counted_along_with_the_chances(solved):
    for rows, mines, _, _ in solved:
        position = Position(rows, mines)
        arguments = position.closed, position.closed_mines, Budget(COUNTING_BOUND)
        count, _ = count_and_chances(settle(position.clues.values()), *arguments)
        assert count == len(fitting_layouts(rows, mines))


def test_the_move_is_safe_if_any_is_and_wins_as_often_as_the_best_play(solved):
    beats_the_safest = 0
    for rows, mines, chances, wins in solved:
        cell, lowest = best_move(rows, mines), min(chances.values())
        assert wins[cell] == max(wins.values())
        assert lowest or not chances[cell]
        beats_the_safest += any(wins[it] < wins[cell] for it in wins if chances[it] == lowest)
    assert beats_the_safest > 10


def test_the_look_ahead_alone_wins_more_than_the_safest_cell(solved, monkeypatch):
    monkeypatch.setattr(guessing, "_ENDGAME_LAYOUTS", 0)
    lost = Counter()
    for rows, mines, chances, wins in stuck(solved):
        lost["ahead"] += max(wins.values()) - wins[best_move(rows, mines)]
        lost["safest"] += max(wins.values()) - wins[min(chances, key=chances.get)]
    assert lost["ahead"] < lost["safest"]


def test_a_hint_names_the_same_guess_and_the_review_calls_it_sound(solved):
    for rows, mines, _, _ in stuck(solved):
        for near in (0, 11):
            cell = hint(rows, mines, near=near).cell
            assert cell == best_move(rows, mines, near=near)
            judged = judge_move([row.replace("F", "#") for row in rows], mines, "open", cell)
            assert judged.sound and judged.verdict == Verdict.FORCED_GUESS
            assert judged.sentence.endswith(("had better odds.", "a sound choice."))


def test_a_guess_is_sound_only_if_it_is_the_safest_or_gives_up_no_win(solved):
    seen = Counter()
    for flagged, mines, chances, wins in solved:
        rows, lowest = [row.replace("F", "#") for row in flagged], min(chances.values())
        for cell in (cell for cell, chance in chances.items() if chance):
            judged = judge_move(rows, mines, "open", cell)
            if chances[cell] == lowest or not lowest or chances[cell] == 1:
                assert judged.sound or chances[cell] != lowest
            else:
                assert judged.sound == (wins[cell] == max(wins.values()))
            if judged.sound and chances[cell] > lowest:
                assert wins[cell] == max(wins.values())
                seen[judged.verdict] += 1
    assert seen.keys() == {Verdict.FORCED_GUESS, Verdict.SAFE_CELL_EXISTED}


@with_known_answers
def test_the_review_accepts_the_move_in_the_known_positions(answers):
    for position in json_lines(answers / "positions.jsonl")[:30]:
        rows, mines = [row.replace("F", "#") for row in position["rows"]], position["mines"]
        chances = [chance for row in position["probabilities"] for chance in row]
        cell = best_move(rows, mines)
        assert chances[cell] == 0 if 0 in chances else judge_move(rows, mines, "open", cell).sound


def test_an_unavoidable_fifty_fifty_comes_before_safer_guesses():
    given = hint(*WALLED_PAIR)
    assert (given.cell, given.chance) == (0, 0.5)
    assert given.sentence == (
        "No cell is sure to be safe, and this one is not the safest, "
        "but waiting will not remove its risk: its chance of a mine is 50%."
    )
    assert judge_move(*WALLED_PAIR, "open", 23, [23]).sentence == (
        "No cell was sure to be safe. "
        "This guess's chance of a mine was 50%, and it was a sound choice."
    )


def test_a_fifty_fifty_is_no_mistake_while_other_cells_are_safe():
    judged = judge_move(["#10##", "#10##"], 2, "open", 0, [0])
    assert (judged.verdict, judged.sound) == (Verdict.SAFE_CELL_EXISTED, True)
    assert judged.sentence == (
        "The green cell was safe, but this risk had to be taken sooner or later. "
        "Its chance of a mine was 50%."
    )


def test_a_win_counts_a_fifty_fifty_taken_early_as_forced():
    layout = Layout.from_rows(["*....*.", "......."])
    counted = count_guesses(layout, [("open", 2), ("open", 7)])
    assert [guess.forced for guess in counted.survived] == [False]
    assert counted.sentence == "Survived 1 guess, which was forced."


def test_of_equal_guesses_an_unflagged_cell_and_then_the_nearest_is_chosen():
    assert best_move(["F1#"], 1, near=0) == 2
    assert [best_move(["#1#"], 1, near=near) for near in (0, 2)] == [0, 2]
    assert best_move(["#" * 30] * 16, 99, near=470) == 479


def test_there_is_no_move_only_where_every_closed_cell_is_a_mine():
    assert [best_move(["1#"], 1), best_move(["1X"], 1), best_move(["0F"], 0)] == [None, None, 1]
    with pytest.raises(Refusal, match="impossible"):
        best_move(["#1##"], 0)


@pytest.mark.parametrize("bound", [NO_STEPS, NO_TIME, Bound(300, 60)])
def test_past_the_bound_the_safest_cell_is_chosen(bound):
    cell = best_move(*WALLED_PAIR, bound=bound)
    assert cell % 23 >= 3


def test_any_bound_gives_a_cell_that_may_be_safe(solved):
    source = random.Random(1)
    for rows, mines, chances, _ in stuck(solved):
        assert chances[best_move(rows, mines, bound=Bound(source.randrange(500, 5000), 60))] < 1


def test_a_safe_cell_is_found_beside_a_component_that_is_too_hard_to_count():
    tangle, mines = lattice(12)
    # No single number or pair proves anything here, but the three together do.
    corner = ["#" * 25, *(row.ljust(25, "#") for row in ("#1#", "1##", "#2#"))]
    rows = [*tangle, *corner]
    bound = Bound(200_000, 60)
    assert 0 not in probabilities(rows, mines + 12, bound).chances
    cell = best_move(rows, mines + 12, bound=bound)
    numbers = [it for it, symbol in enumerate("".join(rows)) if symbol in "12"]
    assert any(cell in Grid(25, len(rows)).neighbours(number) for number in numbers)
    assert not any(cell in layout for layout in fitting_layouts(rows, numbers=numbers))

from collections import Counter
from fractions import Fraction

import pytest

from game.solver.review import Verdict, judge_move
from tests.solver.judges import fitting_layouts, true_chances
from tests.solver.positions import NO_STEPS, harder_positions, lattice, small_positions


def possible_moves(layout, rows):
    """Each open and chord that would open something, with the cells that it would open."""
    symbols = "".join(rows)
    for cell, symbol in enumerate(symbols):
        around = layout.grid.neighbours(cell)
        closed = {other for other in around if symbols[other] == "#"}
        if symbol == "#":
            yield "open", cell, {cell}
        elif closed and symbol == str(sum(symbols[other] in "FX" for other in around)):
            yield "chord", cell, closed


def test_every_move_on_small_positions_is_judged_as_trying_every_layout_would():
    seen = Counter()
    for layout, rows in [*small_positions(200, seed=5), *harder_positions(40, seed=5)]:
        mines = len(layout.mines)
        layouts, chances = fitting_layouts(rows, mines), true_chances(rows, mines)
        best = min(chances.values())
        for move, cell, opened in possible_moves(layout, rows):
            judged = judge_move(rows, mines, move, cell, opened & layout.mines)
            risk = Fraction(sum(bool(opened & it) for it in layouts), len(layouts))
            guess = Verdict.FORCED_GUESS if best else Verdict.SAFE_CELL_EXISTED
            assert judged.verdict == {0: Verdict.SAFE, 1: Verdict.PROVABLE_MINE}.get(risk, guess)
            assert judged.risk == float(risk)
            assert judged.cell in (opened & layout.mines or opened)
            if risk:
                assert judged.best_risk == float(best) == float(chances[judged.best_cell])
            if judged.verdict == Verdict.PROVABLE_MINE and judged.numbers:
                assert all(judged.cell in it for it in fitting_layouts(rows, None, judged.numbers))
            seen[move, judged.verdict] += 1
    assert len(seen) == 8


@pytest.mark.parametrize(
    ("rows", "mines", "cell", "sentence"),
    [
        (["1###"], 2, 1, "The marked number shows that this cell had to be a mine."),
        (
            ["#1#1#"],
            1,
            2,
            "The numbers and the count of mines show that this cell had to be a mine.",
        ),
        (
            ["0###"],
            1,
            3,
            "There was no need to guess: the green cell could be proved safe. "
            "This move's chance of a mine was 50%.",
        ),
        (
            ["#1#"],
            1,
            0,
            "No cell was sure to be safe. "
            "This guess's chance of a mine was 50%, and no cell had better odds.",
        ),
        (
            ["#1#####"],
            2,
            0,
            "No cell was sure to be safe. "
            "This guess's chance of a mine was 50%, and the safest cell's was 25%.",
        ),
    ],
)
def test_a_loss_gets_a_sentence_for_the_result_card(rows, mines, cell, sentence):
    assert judge_move(rows, mines, "open", cell, [cell]).sentence == sentence


def test_a_missed_safe_cell_comes_with_its_proof_and_the_heat_map():
    judged = judge_move(["0###"], 1, "open", 3, [3])
    assert (judged.best_cell, judged.numbers) == (1, (0,))
    assert judged.odds.exact and judged.odds.rows() == [[None, 0, 0.5, 0.5]]


def test_a_chord_risks_all_its_cells_together():
    judged = judge_move(["F#", "1#"], 1, "chord", 2, [3])
    assert (judged.verdict, judged.cell) == (Verdict.FORCED_GUESS, 3)
    assert (judged.risk, judged.best_risk) == (2 / 3, 1 / 3)
    assert judged.sentence.startswith("The chord trusted a wrong flag. ")


@pytest.mark.parametrize(
    ("rows", "mines", "cell", "hit", "reason"),
    [
        (["F#", "1#"], 1, 2, 3, "No cell was sure to be safe, and its chance of a mine was 67%."),
        (["F1#1"], 1, 1, 2, "The marked number proves this mine."),
        (["F1#1#"], 1, 1, 2, "The count of mines proves this one."),
        (["F1###"], 1, 1, 2, "The green cell could be proved safe."),
    ],
)
def test_a_chords_verdict_is_brief_enough_for_a_phone(rows, mines, cell, hit, reason):
    sentence = judge_move(rows, mines, "chord", cell, [hit]).sentence
    assert sentence == f"The chord trusted a wrong flag. {reason}"


def test_a_chord_can_be_doomed_though_no_one_cell_is():
    judged = judge_move(["##F", "11#"], 1, "chord", 4, [0])
    assert (judged.verdict, judged.risk) == (Verdict.PROVABLE_MINE, 1)
    assert judged.sentence.endswith("One of the cells that it opened had to be a mine.")


@pytest.mark.parametrize(
    ("move", "cell"), [("flag", 3), ("unflag", 0), ("open", 0), ("open", 1), ("chord", 3)]
)
def test_a_move_that_opens_nothing_still_has_its_heat_map(move, cell):
    judged = judge_move(["F1##"], 2, move, cell)
    assert judged.verdict == Verdict.NOTHING_OPENED
    assert judged.odds.rows() == [[0.5, None, 0.5, 1]]


def test_the_first_click_is_a_guess_only_where_it_is_not_spared():
    rows = ["#####"] * 5
    assert judge_move(rows, 5, "open", 0, safe_start=True).verdict == Verdict.FIRST_CLICK
    assert judge_move(rows, 5, "open", 0).verdict == Verdict.FORCED_GUESS


def test_past_the_bound_no_estimate_is_given_as_the_odds():
    judged = judge_move(*lattice(3), "open", 0, [0], bound=NO_STEPS)
    assert (judged.verdict, judged.odds.exact) == (Verdict.TOO_HARD, False)
    assert (judged.risk, judged.best_cell, judged.best_risk) == (None, None, None)
    assert "%" not in judged.sentence


@pytest.mark.parametrize(
    ("cell", "hits", "verdict"),
    [
        (1, [], Verdict.SAFE),
        (5, [5], Verdict.PROVABLE_MINE),
        (3, [3], Verdict.SAFE_CELL_EXISTED),
        (3, [], Verdict.TOO_HARD),
    ],
)
def test_past_the_bound_the_cheap_rules_still_judge(cell, hits, verdict):
    assert judge_move(["0#####1"], 2, "open", cell, hits, bound=NO_STEPS).verdict == verdict

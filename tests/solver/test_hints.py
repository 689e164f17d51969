from itertools import combinations

import pytest

from game.refusal import Refusal
from game.solver import group_proofs
from game.solver.hints import hint
from game.solver.proofs import Reason
from game.solver.sentences import percent
from tests.solver.judges import fitting_layouts, true_chances
from tests.solver.positions import (
    NO_STEPS,
    NO_TIME,
    harder_positions,
    lattice,
    small_positions,
)
from tests.support.boards import json_lines, with_known_answers


@pytest.fixture(scope="module")
def hints():
    positions = [*small_positions(200, seed=4), *harder_positions(400, seed=4)]
    return [(layout, rows, hint(rows, len(layout.mines))) for layout, rows in positions]


def having(hints, *reasons):
    chosen = [(layout, rows, given) for layout, rows, given in hints if given.reason in reasons]
    assert {given.reason for _, _, given in chosen} == set(reasons)
    return chosen


def proved_safe(layout, rows, numbers):
    """The closed cells that these numbers alone prove safe."""
    touched = {cell for number in numbers for cell in layout.grid.neighbours(number)}
    closed = {cell for cell in touched if "".join(rows)[cell] in "#F"}
    return closed.difference(*fitting_layouts(rows, numbers=numbers))


def all_numbers(rows):
    return [cell for cell, symbol in enumerate("".join(rows)) if symbol.isdigit()]


def test_the_marked_numbers_alone_prove_the_cell_and_the_marked_mines(hints):
    by_numbers = Reason.ONE_NUMBER, Reason.PINNED_MINES, Reason.PAIR, Reason.GROUP
    for layout, rows, given in having(hints, *by_numbers):
        assert given.cell in proved_safe(layout, rows, given.numbers)
        assert all(set(given.mines) <= it for it in fitting_layouts(rows, numbers=given.numbers))


def test_a_group_has_no_number_to_spare(hints):
    for layout, rows, given in having(hints, Reason.GROUP):
        for fewer in combinations(given.numbers, len(given.numbers) - 1):
            assert given.cell not in proved_safe(layout, rows, fewer)


def test_a_harder_proof_is_given_only_where_no_simpler_one_exists(hints):
    for layout, rows, _ in having(hints, Reason.PINNED_MINES, Reason.PAIR):
        assert not any(proved_safe(layout, rows, [number]) for number in all_numbers(rows))
    for layout, rows, _ in having(hints, Reason.GROUP):
        assert not any(proved_safe(layout, rows, it) for it in combinations(all_numbers(rows), 2))
    for layout, rows, _ in having(hints, Reason.MINE_TOTAL):
        assert not proved_safe(layout, rows, all_numbers(rows))


def test_a_proof_by_the_total_holds_with_its_numbers_and_mines(hints):
    for layout, rows, given in having(hints, Reason.MINE_TOTAL):
        mines, marked = len(layout.mines), set(given.mines)
        assert all(marked <= it for it in fitting_layouts(rows))
        fitting = [it for it in fitting_layouts(rows, mines, given.numbers) if marked <= it]
        assert not any(given.cell in it for it in fitting)


def test_a_guess_is_offered_only_without_a_safe_cell_and_says_if_it_is_not_the_safest(hints):
    for layout, rows, given in having(hints, Reason.BEST_GUESS):
        chances = true_chances(rows, len(layout.mines))
        assert 0 < given.chance == float(chances[given.cell]) and all(chances.values())
        safest = chances[given.cell] == min(chances.values())
        assert ("not the safest" in given.sentence) != safest


def test_flags_change_no_reasoning(hints):
    for layout, rows, given in hints[::5]:
        flagged = hint([row.replace("#", "F") for row in rows], len(layout.mines))
        assert (flagged.reason, flagged.chance) == (given.reason, given.chance)
        assert flagged.wrong_flag == (given.chance == 0)


@with_known_answers
def test_hints_agree_with_the_known_positions(answers):
    for position in json_lines(answers / "positions.jsonl"):
        chances = [chance for row in position["probabilities"] for chance in row]
        given = hint(position["rows"], position["mines"])
        assert chances[given.cell] == pytest.approx(given.chance)
        assert (given.chance == 0) == (0 in chances)
        assert all(chances[mine] == 1 for mine in given.mines)


@pytest.mark.parametrize(
    ("rows", "mines", "marks", "because"),
    [
        (["0##"], 1, (1, (0,), ()), "the marked 0 has no mines around it"),
        (["X1##"], 2, (2, (1,), ()), "the marked 1 already touches its mine"),
        (
            ["1#1##"],
            2,
            (3, (2, 0), (1,)),
            "the marked 1 next to it already has its mine, "
            "because every closed cell around the other marked 1 must be a mine",
        ),
        (
            ["####", "11##"],
            2,
            (2, (5, 4), ()),
            "the marked 1 next to it must share its mine with the other marked 1, "
            "which has no room anywhere else",
        ),
        (
            ["####", "#13#"],
            3,
            (0, (5, 6), (3, 7)),
            "the marked 1 next to it must share its mine with the marked 3, "
            "which has too little room anywhere else",
        ),
        (["1##"], 1, (2, (), (1,)), "all the board's mines are already accounted for"),
        (
            ["#1##"],
            1,
            (3, (1,), ()),
            "only 1 mine is left, and the marked number needs it somewhere else",
        ),
    ],
)
def test_the_reason_is_one_plain_sentence(rows, mines, marks, because):
    given = hint(rows, mines)
    assert (given.cell, given.numbers, given.mines) == marks
    assert given.sentence == f"This cell is safe: {because}."


def test_a_wrong_flag_is_named():
    given = hint(["0F#"], 1)
    assert (given.cell, given.wrong_flag) == (1, True)
    assert given.sentence.startswith("This cell is safe, so its flag is wrong: ")


def test_of_equal_proofs_an_unflagged_cell_and_then_the_nearest_is_chosen():
    assert hint(["F0###"], 1).cell == 2
    assert [hint(["#0###"], 1, near=near).cell for near in (0, 4)] == [0, 2]


def test_without_a_safe_cell_it_says_so_with_the_odds():
    assert hint(["#1####"], 2).sentence == (
        "No cell is sure to be safe, and this one is the best guess: its chance of a mine is 33%."
    )


def test_a_spared_first_click_is_no_guess():
    rows = ["#####"] * 5
    given = hint(rows, 5, safe_start=True)
    assert (given.reason, given.cell, given.chance) == (Reason.FIRST_CLICK, 12, 0)
    assert hint(rows, 5).chance == 0.2


@pytest.mark.parametrize("bound", [NO_STEPS, NO_TIME])
def test_past_the_bound_it_says_so_and_names_no_cell(bound):
    given = hint(*lattice(3), bound=bound)
    assert (given.reason, given.cell, given.chance) == (Reason.TOO_HARD, None, None)
    assert "too tangled" in given.sentence


def test_an_easy_cell_is_found_in_a_position_that_is_too_hard_to_count():
    rows, mines = lattice(20)
    given = hint([*rows, "#" * 41, "0" + "#" * 40], mines, bound=NO_STEPS)
    assert (given.reason, given.numbers) == (Reason.ONE_NUMBER, (42 * 41,))


def test_a_group_that_there_is_no_time_to_shorten_still_proves_its_cell(hints, monkeypatch):
    monkeypatch.setattr(group_proofs, "PROOF_BOUND", NO_STEPS)
    for layout, rows, _ in having(hints, Reason.GROUP):
        given = hint(rows, len(layout.mines))
        assert given.cell in proved_safe(layout, rows, given.numbers)


@pytest.mark.parametrize(
    ("rows", "mines", "code"),
    [(["1#"], 1, "nothing_to_hint"), (["#1##"], 0, "impossible_position")],
)
def test_a_cleared_or_impossible_position_is_refused(rows, mines, code):
    with pytest.raises(Refusal) as refused:
        hint(rows, mines)
    assert refused.value.code == code


def test_a_risk_is_never_rounded_to_a_certainty():
    assert list(map(percent, [0, 0.001, 0.5, 0.999, 1])) == [
        "0%",
        "under 1%",
        "50%",
        "over 99%",
        "100%",
    ]

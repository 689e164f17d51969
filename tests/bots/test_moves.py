"""What a computer player does in one position."""

import pickle
import random
from dataclasses import replace

import pytest

from game.bots.brain import decide
from game.bots.levels import Logic
from game.bots.reasoning import Reasoning
from game.bots.view import LEVELS, View
from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import open_cell
from game.solver.budget import Bound, Budget

SEEDS = range(40)
# The 1 in the corner needs cell 1.
ONE_NUMBER = ("1###", "11##")
# No number proves anything alone. Together they put mines over the 1s beside the 2.
PAIRS = ("#####", "11211", "00000")
EVEN_CHANCES = ("##", "11", "00")


def reachable(goal, seed):
    """A position from random play, with opened mines and, in a team, wrong flags."""
    source = random.Random(seed)
    grid = Grid(source.randint(1, 10), source.randint(2, 10))
    mines = source.sample(range(grid.area), source.randint(1, max(1, grid.area // 3)))
    board = Board(grid, len(mines), layout=(layout := Layout(grid, mines)))
    in_team = goal == "clear" and source.random() < 0.5
    last = None
    for last in source.sample(range(grid.area), int(grid.area * source.random() ** 2)):
        if in_team and board.symbols[last] == "#" and source.random() < 0.1:
            board.apply({last: "F"})
        elif last not in layout.mines:
            board.apply(open_cell(board, last))
        elif source.random() < 0.5:
            board.apply({last: source.choice({"clear": "X", "hunt": "F", "claim": "FX"}[goal])})
    return View(goal, tuple(grid.rows(board.symbols)), len(mines), last, in_team), layout


def moves(view, level):
    return {(it.move, it.cell) for it in (decide(view, level, seed) for seed in SEEDS)}


@pytest.mark.parametrize("goal", ["clear", "hunt", "claim"])
def test_each_move_is_legal_and_none_is_missing_while_there_is_something_to_win(goal):
    for seed in range(250):
        view, layout = reachable(goal, seed)
        symbols, level = "".join(view.rows), LEVELS[seed % 5]
        decision = decide(view, level, seed)
        assert decision == pickle.loads(pickle.dumps(decide(view, level, seed)))
        if decision is None:
            closed = {cell for cell, it in enumerate(symbols) if it == "#"}
            wanted = closed - layout.mines if goal == "clear" else closed & layout.mines
            flagged = {cell for cell, it in enumerate(symbols) if it == "F"}
            assert not wanted or flagged - layout.mines
            continue
        assert symbols[decision.cell] == "#"
        assert 250 <= decision.pause_ms <= (4000 if goal == "hunt" else 8000)
        assert view.last is not None or decision.pause_ms <= 3000
        if decision.move == "flag":
            assert goal == "claim" or (view.in_team and decision.cell in layout.mines)
        elif view.in_team and decision.cell in layout.mines and symbols.strip("#F"):
            assert decision.pause_ms >= 6000


@pytest.mark.parametrize("logic", Logic)
def test_what_it_proves_is_true_of_the_layout(logic):
    proofs = 0
    for seed in range(200):
        view, layout = reachable("clear", seed)
        for proved in Reasoning(view.rows, view.mines, Budget(Bound(10**5, 60))).proofs(logic):
            assert layout.mines.issuperset(proved.mines) and layout.mines.isdisjoint(proved.safe)
            proofs += proved.logic == logic and len(proved.safe) > 0
    assert proofs > 10


def test_level_1_slips_where_one_number_proves_a_cell_and_level_4_never_does():
    view = View("hunt", ONE_NUMBER, 2)
    assert moves(view, 4) == {("open", 1)}
    assert moves(view, 1) > {("open", 1)}


def test_a_pair_of_numbers_is_beyond_level_2_and_takes_the_others_longer():
    view = View("clear", PAIRS, 2, last=7)
    assert moves(view, 4) == {("open", 2)}
    assert ("open", 2) not in moves(view, 2)
    easy = View("clear", ("##", "X1", "11"), 1, last=3)
    assert all(decide(view, 4, it).pause_ms > decide(easy, 4, it).pause_ms for it in range(10))


@pytest.mark.parametrize("level", LEVELS)
def test_a_teammate_is_slower_flags_now_and_then_and_makes_no_mistake(level):
    view = View("clear", PAIRS, 2, last=7, in_team=True)
    assert moves(view, level) == {("open", 0), ("open", 2), ("open", 4), ("flag", 1), ("flag", 3)}
    easy = View("clear", ("##", "X1", "11"), 1, last=3)
    alone, in_team = (
        sum(decide(it, level, seed).pause_ms for seed in SEEDS)
        for it in (easy, replace(easy, in_team=True))
    )
    assert in_team > 1.2 * alone


def test_a_teammate_guesses_only_after_a_long_pause_and_never_while_a_flag_hides_a_safe_cell():
    view = View("clear", EVEN_CHANCES, 1, last=2, in_team=True)
    assert min(decide(view, 5, seed).pause_ms for seed in SEEDS) >= 6000
    assert decide(View("clear", ("FX##", "12##"), 3, last=4, in_team=True), 5, 0) is None


def test_in_territory_it_claims_before_it_opens_and_players_spread_out():
    assert moves(View("claim", PAIRS, 2), 5) == {("flag", 1), ("flag", 3)}
    claimed = View("claim", ("#F#F#", "11211", "00000"), 2)
    assert {move for move, _ in moves(claimed, 5)} == {"open"}


def test_in_a_duel_level_5_keeps_away_from_a_cell_that_would_start_a_cascade():
    # Every closed cell is as likely a mine as any other. Only the claimed mine's neighbours
    # cannot be a 0.
    view = View("hunt", ("#" * 9,) * 4 + ("####F####",) + ("#" * 9,) * 4, 9, last=0)
    beside = {("open", cell) for cell in Grid(9, 9).neighbours(40)}
    assert moves(view, 5) <= beside
    assert not moves(view, 4) & beside


@pytest.mark.parametrize("goal", ["clear", "hunt", "claim"])
def test_a_position_that_is_too_tangled_to_count_still_gets_a_move(goal):
    rows = tuple("#3" * 20 + "#" if y % 2 else "#" * 41 for y in range(41))
    assert "".join(rows)[decide(View(goal, rows, 520), 5, 0).cell] == "#"

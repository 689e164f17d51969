import random

import pytest

from game.engine.board import Board
from game.engine.grid import Grid
from game.engine.layout import Layout, random_layout
from game.engine.moves import MOVES
from game.solver.guesses import Guess, Guesses, count_guesses
from game.solver.hints import hint
from game.solver.no_guess import no_guess_layout
from game.solver.review import Verdict, judge_move
from tests.solver.judges import true_chances
from tests.solver.positions import NO_STEPS
from tests.support.boards import K


def opens(*cells):
    return [("open", cell) for cell in cells]


def lucky_game(layout, source):
    """Random moves to a win, with spare lives. Each comes with the board before it and its hits."""
    board = Board(layout.grid, len(layout.mines), lives=99, layout=layout)
    while not board.ended:
        cell = source.randrange(layout.grid.area)
        if board.symbols[cell].isdigit():
            move = "chord"
        elif cell in layout.mines:
            move = source.choice(["flag"] * 9 + ["open"])
        else:
            move = source.choice(["open", "open", "flag", "unflag"])
        change = MOVES[move](board, cell)
        hits = [other for other, symbol in change.items() if symbol == "X"]
        if change:
            yield move, cell, layout.grid.rows(board.symbols), hits
        board.apply(change)


def test_small_games_match_trying_every_layout():
    source = random.Random(1)
    for _ in range(60):
        layout = Layout(Grid(4, 3), source.sample(range(12), 3))
        game = list(lucky_game(layout, source))
        risks = {
            index: float(risk)
            for index, (move, cell, rows, hits) in enumerate(game)
            if move == "open" and not hits and (risk := true_chances(rows, 3)[cell])
        }
        counted = count_guesses(layout, [it[:2] for it in game], safe_start=False)
        assert {it.move: it.risk for it in counted.survived if game[it.move][0] == "open"} == risks


def test_the_count_agrees_with_the_review_of_each_move():
    source = random.Random(2)
    guesses = {Verdict.FORCED_GUESS: True, Verdict.SAFE_CELL_EXISTED: False}
    for _ in range(25):
        layout = random_layout(Grid(8, 7), 12, 0, source)
        game = list(lucky_game(layout, source))
        expected = []
        for index, (move, cell, rows, hits) in enumerate(game):
            judged = judge_move(rows, 12, move, cell, hits, safe_start=True)
            if judged.verdict in guesses and not hits:
                expected.append(Guess(index, cell, judged.risk, guesses[judged.verdict]))
        assert count_guesses(layout, [it[:2] for it in game]) == Guesses(tuple(expected), 0)


def test_following_hints_clears_a_no_guess_board_with_no_guess_and_no_counting():
    layout = no_guess_layout(Grid(30, 16), 99, 0, random.Random(3))
    board = Board(layout.grid, 99, layout=layout)
    cells = [0]
    while board.apply(MOVES["open"](board, cells[-1])) or not board.ended:
        cells.append(hint(layout.grid.rows(board.symbols), 99).cell)
    assert board.status == "won"
    assert count_guesses(layout, opens(*cells), bound=NO_STEPS) == Guesses((), 0)


def test_the_first_click_is_a_guess_only_where_it_is_not_spared():
    layout, moves = Layout.from_rows(K), [("flag", 0), ("open", 20)]
    assert count_guesses(layout, moves).survived == ()
    assert count_guesses(layout, moves, safe_start=False).survived == (Guess(1, 20, 4 / 25, True),)


def test_past_the_bound_the_count_says_that_it_is_incomplete():
    counted = count_guesses(Layout.from_rows(["*.."]), opens(1, 2), bound=NO_STEPS)
    assert (counted.survived, counted.unjudged, counted.complete) == ((), 1, False)


@pytest.mark.parametrize(
    ("forced", "unjudged", "sentence"),
    [
        ([], 0, "No guesses: every move could be proved safe."),
        ([True], 0, "Survived 1 guess, which was forced."),
        ([False], 0, "Survived 1 guess, which was not needed."),
        ([True, True], 0, "Survived 2 guesses, all of them forced."),
        ([True, False, False], 0, "Survived 3 guesses, 1 of them forced."),
        ([], 2, "No guess was found, but some moves were too tangled to judge in time."),
        ([True], 2, "Survived at least 1 guess, but some moves were too tangled to judge in time."),
    ],
)
def test_a_win_gets_a_sentence_for_the_result_card(forced, unjudged, sentence):
    assert Guesses(tuple(Guess(0, 0, 0.5, it) for it in forced), unjudged).sentence == sentence


def test_a_win_with_spare_lives_counts_the_mines_that_it_opened():
    counted = count_guesses(Layout.from_rows(K), opens(20, 0, 2))
    assert counted.sentence == "Opened 2 mines. Every other move could be proved safe."


@pytest.mark.parametrize(
    ("survived", "unjudged", "rest"),
    [
        ((Guess(0, 0, 0.5, True),), 0, "Survived 1 guess, which was forced."),
        ((), 1, "Some other moves were too tangled to judge in time."),
    ],
)
def test_an_opened_mine_comes_before_the_guesses(survived, unjudged, rest):
    assert Guesses(survived, unjudged, mines_opened=1).sentence == f"Opened 1 mine. {rest}"

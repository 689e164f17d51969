import random

import ms_toollib

from game.engine.bbbv import bbbv, openings
from game.engine.grid import Grid
from game.engine.layout import Layout, random_layout
from tests.solver.judges import toollib_board
from tests.support.boards import K, json_lines, with_known_answers


def test_an_opening_holds_its_zeros_and_their_border():
    layout = Layout.from_rows(K)
    assert openings(layout) == [
        {3, 4, 8, 9, 13, 14},
        {5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 20, 21, 22},
    ]
    assert bbbv(layout) == 4


def test_without_an_opening_every_safe_cell_takes_a_click():
    layout = Layout.from_rows(["...", ".*.", "..."])
    assert (bbbv(layout), openings(layout)) == (8, [])


def test_random_boards_agree_with_another_program():
    source = random.Random(1)
    for _ in range(100):
        grid = Grid(source.randint(5, 30), source.randint(5, 30))
        layout = random_layout(grid, source.randint(1, grid.area // 3), 0, source)
        board = toollib_board(layout)
        assert bbbv(layout) == ms_toollib.cal_bbbv(board)
        assert len(openings(layout)) == ms_toollib.cal_op(board)


@with_known_answers
def test_all_known_boards_match(answers):
    boards = json_lines(answers / "boards.jsonl")
    layouts = [Layout.from_rows(board["rows"]) for board in boards]
    assert [(bbbv(it), len(openings(it))) for it in layouts] == [
        (board["bbbv"], board["openings"]) for board in boards
    ]

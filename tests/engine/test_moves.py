import pytest

from game.engine.board import Board, Status
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import open_cell
from tests.engine.plays import make, opened, play_on, shown
from tests.support.boards import K_WIN, K

OPENED_BY_20 = {5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 20, 21, 22}


def test_opening_a_zero_cascades_to_the_numbers_around_its_opening():
    play = play_on(K, "open 20")
    assert opened(play) == OPENED_BY_20
    assert shown(play) == ["#####", "1211#", "0001#", "0012#", "001##"]


def test_a_cascade_lists_its_cells_outward_from_the_click():
    assert list(make(play_on(K), "open 4")) == [4, 3, 8, 9, 13, 14]


def test_a_cascade_stops_at_a_flag():
    play = play_on(K, "flag 11", "open 20")
    assert opened(play) == OPENED_BY_20 - {11}
    assert play.board.symbols[11] == "F"


def test_a_chord_on_a_zero_opens_the_cell_that_a_flag_had_kept_closed():
    play = play_on(K, "flag 11", "open 20", "unflag 11")
    assert make(play, "chord 10") == {11: "0"}


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param(["flag 0", "open 0"], id="open a flag"),
        pytest.param(["open 6", "flag 6"], id="flag an open cell"),
        pytest.param(["open 6", "open 6"], id="open an open cell"),
        pytest.param(["open 6", "unflag 6"], id="unflag an open cell"),
        pytest.param(["flag 0", "flag 0"], id="flag a flag"),
        pytest.param(["unflag 0"], id="unflag a closed cell"),
        pytest.param(["chord 20"], id="chord a closed cell"),
        pytest.param(["flag 20", "chord 20"], id="chord a flag"),
        pytest.param(["open 6", "flag 0", "chord 6"], id="chord with too few flags"),
        pytest.param(["open 6", "flag 0", "flag 1", "flag 2", "chord 6"], id="with too many"),
    ],
)
def test_a_move_that_does_not_apply_changes_nothing(moves):
    play = play_on(K, *moves[:-1])
    before = shown(play), play.seq
    assert make(play, moves[-1]) == {}
    assert (shown(play), play.seq) == before


def test_a_chord_past_a_wrong_flag_loses_and_still_opens_the_other_neighbours():
    play = play_on(K, "open 5", "flag 1", "chord 5")
    assert play.board.status == Status.LOST
    assert shown(play) == ["XF###", "1211#", "0001#", "0012#", "001##"]


def test_flagging_every_mine_does_not_win():
    assert play_on(K, "flag 0", "flag 2", "flag 19", "flag 23").board.status == Status.READY


def test_flags_are_unlimited():
    assert shown(play_on(K, *(f"flag {cell}" for cell in range(25)))) == ["FFFFF"] * 5


def test_opening_every_safe_cell_wins_and_leaves_the_mines_closed():
    play = play_on(K, *(f"open {cell}" for cell in K_WIN))
    assert play.board.status == Status.WON
    assert shown(play) == ["#2#10", "12110", "00011", "0012#", "001#2"]


def test_a_mine_loses_though_as_many_cells_are_open_as_in_a_win():
    play = play_on(K, "open 20", "open 4", "open 1", "open 23")
    assert "".join(shown(play)).count("#") == 4
    assert play.board.status == Status.LOST


def test_an_opened_mine_costs_a_life_and_counts_as_a_flag_for_a_chord():
    play = play_on(K, "open 5", "open 0", "chord 5", lives=3)
    assert (play.board.status, play.board.hits) == (Status.PLAYING, 1)
    assert shown(play)[:2] == ["X2###", "1211#"]


@pytest.mark.parametrize(("lives", "status"), [(2, Status.LOST), (3, Status.PLAYING)])
def test_each_mine_under_a_chord_costs_a_life(lives, status):
    play = play_on(K, "open 6", "flag 1", "flag 5", "chord 6", lives=lives)
    assert (play.board.status, play.board.hits) == (status, 2)


def test_a_game_can_be_won_after_a_lost_life():
    play = play_on(K, "open 0", *(f"open {cell}" for cell in K_WIN), lives=2)
    assert play.board.status == Status.WON


def test_the_largest_board_opens_in_one_cascade():
    grid = Grid(100, 100)
    board = Board(grid, 2, layout=Layout(grid, [0, 9999]))
    board.apply(open_cell(board, 5050))
    assert (board.status, board.cleared) == (Status.WON, 9998)

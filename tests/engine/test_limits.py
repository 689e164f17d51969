import pytest

from game.engine.limits import check_board, max_mines
from game.refusal import Refusal


def test_mines_fill_less_than_half_of_a_board():
    assert [max_mines(5, 5), max_mines(6, 5), max_mines(100, 100)] == [11, 14, 4999]


@pytest.mark.parametrize(
    ("board", "code", "limit"),
    [
        ((5, 5, 12), "too_many_mines", "11"),
        ((5, 5, 20), "too_many_mines", "11"),
        ((5, 5, 0), "too_few_mines", "1"),
        ((4, 9, 3), "board_too_small", "5"),
        ((9, 4, 3), "board_too_small", "5"),
        ((101, 9, 3), "board_too_large", "100"),
        ((9, 101, 3), "board_too_large", "100"),
    ],
)
def test_a_board_past_a_limit_is_refused_with_that_limit(board, code, limit):
    with pytest.raises(Refusal, match=f" {limit} ") as refused:
        check_board(*board)
    assert refused.value.code == code

import pytest

from game.formats.board_file import read_board
from game.refusal import Refusal
from tests.formats.samples import ROWS, SAVED_GAME

SAVES = {
    "as saved": SAVED_GAME,
    "another size chosen for the next game": SAVED_GAME.replace("PARAMS  :5:7x5", "PARAMS  :5:9x9"),
    "one size": SAVED_GAME.replace("CPARAMS :5:7x5n4\n", ""),
    "very many moves": SAVED_GAME + "MOVE    :4:F0,0\n" * 20_000,
}


@pytest.mark.parametrize("text", SAVES.values(), ids=SAVES)
def test_a_saved_game_gives_its_layout_and_its_first_click(text):
    board = read_board(text.encode())
    assert (board.layout.rows(), board.start) == (ROWS, 28)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAVED_GAME.replace("14:0,4,m0ad8c5010", "11:r4,u,0a1b2c"), "before its first click"),
        (SAVED_GAME.replace("5:Mines", "3:Net"), "another of Simon Tatham's puzzles"),
        (SAVED_GAME.partition("DESC")[0], "has no board. It may be cut off"),
        (SAVED_GAME.partition("c5010")[0], "is cut off"),
        (SAVED_GAME * 2, "more than one saved game"),
    ],
)
def test_a_saved_game_without_one_layout_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(text)

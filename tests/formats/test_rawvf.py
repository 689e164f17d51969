import pytest

from game.formats.board_file import read_board
from game.refusal import Refusal
from tests.formats.samples import EVENTS, HEADER, RAWVF, RAWVF_BOARD, ROWS

SPELLINGS = {
    "no events": RAWVF_BOARD,
    "no line before the events": f"{RAWVF_BOARD}\n{EVENTS}",
    "only the size, in another order": RAWVF.replace(HEADER, "mines:4\nHEIGHT : 5\nWidth:  7\n"),
    "no count of mines": RAWVF.replace("Mines: 4\n", ""),
    "an empty count of mines": RAWVF.replace("Mines: 4", "Mines:"),
    "nothing but the size": RAWVF.replace(HEADER, "Width: 7\nHeight: 5\n"),
    "spaces between cells": RAWVF.replace("00*0000", "0 0 * 0 0 0 0"),
    "a name in another encoding": RAWVF.encode().replace("Zoë".encode(), "地雷。".encode("sjis")),
    "an ID in the header": f"Comment: 5x5:u0000000\n{RAWVF}",
}


@pytest.mark.parametrize("data", SPELLINGS.values(), ids=SPELLINGS)
def test_a_replay_is_read_as_programs_write_it(data):
    assert read_board(data).layout.rows() == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [RAWVF, f"{RAWVF_BOARD}\n{EVENTS}"], ids=["Events:", "bare"])
def test_a_replay_may_be_cut_at_any_byte_after_its_board_and_at_none_before(text, encoding):
    data, board_ends = text.encode(encoding), len(RAWVF_BOARD.encode(encoding))
    for cut in range(board_ends):
        with pytest.raises(Refusal):
            read_board(data[:cut])
    for cut in range(board_ends, len(data)):
        assert read_board(data[:cut]).layout.rows() == ROWS


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Board:\n", "", 'no line "Board:"'),
        ("Width: 7\n", "", "header has no Width"),
        ("Width: 7", "Width: -7", "Width must be a whole number"),
        ("Width: 7", "Width: 8", "Line 9 has 7 cells, but the header gives a width of 8"),
        ("Width: 7", "Width: 999999999", "at most 100"),
        ("Height: 5", "Height: 6", "has 5 rows, but its header says 6"),
        ("Height: 5", "Height: 4", "has 5 rows, but its header says 4"),
        ("Events:", "0000000", "has 6 rows, but its header says 5"),
        ("Mines: 4", "Mines: 5", "has 4 mines, but its header says 5"),
        ("Skin:", "Mines: 5", "different values for Mines"),
        ("00*0000", "00*000", "Line 11 has 6 cells"),
        ("00*0000", "00?0000", r"Line 11 has '\?'"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(RAWVF.replace(old, new))

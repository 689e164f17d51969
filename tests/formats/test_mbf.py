import pytest

from game.formats.board_file import read_board
from game.refusal import Refusal
from tests.formats.samples import HEX, MBF, ROWS

SPELLINGS = {
    "binary": MBF,
    "mines in any order": MBF[:4] + MBF[8:] + MBF[4:8],
    "one byte a line": MBF.hex("\n"),
    "commas": MBF.hex(","),
    "a C array": ", ".join(f"0x{byte:02X}" for byte in MBF),
    "no spaces": MBF.hex(),
    "groups of two": MBF.hex(" ", 2),
}


@pytest.mark.parametrize("data", SPELLINGS.values(), ids=SPELLINGS)
def test_an_mbf_is_read_as_bytes_or_as_hex(data):
    assert read_board(data).layout.rows() == ROWS


def test_hex_that_is_mostly_letters_is_no_title():
    assert read_board("1E 1F 00 01\n1A 1B").layout.mines == {27 * 30 + 26}


def test_a_board_whose_size_reads_as_a_mine_and_a_dot_is_still_an_mbf():
    layout = read_board(b"*.\0\x01 !").layout
    assert (layout.grid.width, layout.grid.height, layout.mines) == (42, 46, {33 * 42 + 32})


@pytest.mark.parametrize("spell", [bytes, lambda data: data.hex(" ")], ids=["binary", "hex"])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (MBF[:3], "cut off: it ends within its header"),
        (MBF[:-1], "cut off: a board with 4 mines takes 12 bytes, and it has 11"),
        (MBF + b"\1\1", "too long: a board with 4 mines takes 12 bytes, and it has 14"),
        (MBF[:-2] + b"\7\0", "mine at 7,0, outside its 7x5 board"),
        (MBF[:-2] + b"\0\5", "mine at 0,5, outside"),
        (MBF[:-2] + b"\2\2", "mine at 2,2 twice"),
        (bytes([101, 5, 0, 1, 0, 0]), "at most 100"),
        (bytes([0, 5, 0, 0]), "no cells"),
        (bytes([1, 1, 0, 1, 0, 0]), "no safe cell"),
    ],
)
def test_a_bad_mbf_is_refused_with_its_cause(data, cause, spell):
    with pytest.raises(Refusal, match=cause):
        read_board(spell(data))


@pytest.mark.parametrize(
    ("text", "cause"),
    [(HEX[:-1], "cut off: its last byte"), (HEX.replace("06", "0g"), "Byte 11 .* '0g'")],
)
def test_a_slip_in_hex_is_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(text)

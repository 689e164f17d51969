import pytest

from game.engine.layout import Layout
from game.formats.board_file import read_board
from game.formats.tatham import write_tatham_id
from game.refusal import Refusal
from tests.formats.samples import PLAIN_ID, ROWS

MASKED_ID = "7x5:0,4,m0ad8c5010"
SPELLINGS = {
    "masked": MASKED_ID,
    "plain": PLAIN_ID,
    "no letter": PLAIN_ID.replace("u", ""),
    "a mine count, which is ignored": MASKED_ID.replace(":", "n9a:"),
    "capitals": MASKED_ID.upper(),
    "a label": f'Game ID: "{MASKED_ID}".',
    "wrapped": f"{MASKED_ID[:12]}\n{MASKED_ID[12:]}",
    "a link": "https://example.org/mines.html#" + MASKED_ID.replace(":", "%3A"),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_an_id_gives_its_layout_and_start(text):
    board = read_board(text)
    assert (board.layout.rows(), board.start) == (ROWS, 28)


def test_an_id_may_have_no_start():
    board = read_board(MASKED_ID.replace("0,4,", ""))
    assert (board.layout.rows(), board.start) == (ROWS, None)


def test_an_id_is_written_masked():
    assert write_tatham_id(Layout.from_rows(ROWS), 28) == MASKED_ID


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9x9n10#12345", "random seed"),
        ("9x9:r10,u,0a1b", "random seed"),
        (PLAIN_ID[:-1], "cut off: a 7x5 board takes 9 hex digits, and it has 8"),
        (PLAIN_ID + "0", "too long"),
        (PLAIN_ID.replace("2", "z"), "'z' where a hex digit belongs"),
        (PLAIN_ID.replace("0,4", "7,0"), "starts at 7,0, outside"),
        (PLAIN_ID.replace("0,4", "0,5"), "starts at 0,5, outside"),
        (PLAIN_ID.replace("0,4", "2,2"), "2,2, which is a mine"),
        (f"{PLAIN_ID}\n{MASKED_ID}", "more than one"),
        ("99999999x99999999:m0", "at most 100"),
        ("0x5:m", "no cells"),
        ("2x2:uf", "no safe cell"),
    ],
)
def test_a_bad_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(text)

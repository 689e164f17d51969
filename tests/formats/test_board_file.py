import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.layout import Layout
from game.formats.board_file import HEAD_BYTES, export, read_board
from game.refusal import Refusal
from tests.formats.samples import GRID, MBF, RAWVF, ROWS, TEXTS, boards

SAVED = {
    "a string": lambda text: text,
    "UTF-8": str.encode,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: f"Café\xa0noir\n{text}".encode("cp1252", "replace"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n").encode(),
    "blank lines": lambda text: f"\n{text}\n".replace("\n", " \n\n\t").encode(),
    "a title": lambda text: f"Best game, 7x5: 4 mines\n====\n{text}".encode(),
    "a fence": lambda text: f"```\n{text}\n```".encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_every_text_format_is_recognised_however_it_was_saved(text, save):
    assert read_board(save(text)).layout.rows() == ROWS


@settings(max_examples=60)
@given(boards())
def test_an_export_reads_back_as_the_same_board(board):
    layout, start = board
    files = {name: export(layout, start, name).content for name in ("mbf", "tatham", "grid")}
    for name, content in (files | {"hex": files["mbf"].hex(" ")}).items():
        read = read_board(content)
        assert read.layout.rows() == layout.rows()
        assert read.start == (start if name == "tatham" else None)


def test_exports_have_their_known_bytes_and_suffixes():
    layout = Layout.from_rows(ROWS)
    files = [export(layout, None, name) for name in ("mbf", "grid")]
    assert [(it.content, it.suffix) for it in files] == [
        (MBF, ".mbf"),
        (f"{GRID}\n".encode(), ".txt"),
    ]


def test_an_export_leaves_out_a_start_that_is_a_mine():
    assert read_board(export(Layout.from_rows(ROWS), 0, "tatham").content).start is None


@st.composite
def damaged_files(draw):
    encoding = draw(st.sampled_from(["utf-8", "utf-16"]))
    data = draw(st.sampled_from([MBF, *(text.encode(encoding) for text in TEXTS.values())]))
    at = draw(st.integers(0, len(data)))
    patch = draw(st.binary(max_size=3) | st.text("0189*.,:x#m \n", max_size=3).map(str.encode))
    return data[:at] + patch + data[at + draw(st.sampled_from([0, 1, 2, 999])) :]


@settings(max_examples=800)
@given(st.binary() | st.text() | damaged_files())
def test_any_bytes_give_a_playable_board_or_a_refusal_of_one_line(data):
    try:
        board = read_board(data)
    except Refusal as refusal:
        assert refusal.message.isprintable() and refusal.message.endswith(".")
    else:
        assert len(board.layout.mines) < board.layout.grid.area
        assert board.start not in board.layout.mines


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xff\xfe \0\n\0", "empty"),
        (GRID.encode("utf-16")[:-1], "not text, or is damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "in no known format"),
        (b"PK\3\4\x14\0\0\0\x08\0\xa3\x5b\x99\x5d", "in no known format"),
    ],
)
def test_what_is_no_board_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(data)


@pytest.mark.parametrize("start", [GRID.encode(), GRID, MBF], ids=["bytes", "a string", "MBF"])
def test_a_file_that_fills_the_head_is_too_large_as_more_may_follow(start):
    with pytest.raises(Refusal, match=r"too large.*200 KiB"):
        read_board(start.ljust(HEAD_BYTES))


def test_the_longest_file_and_the_longest_replay_are_read():
    assert read_board(GRID.ljust(HEAD_BYTES - 1)).layout.rows() == ROWS
    assert read_board(RAWVF.encode() + b"1.0 mv (1 1)\n" * 10**6).layout.rows() == ROWS


@pytest.mark.parametrize("piece", ["\r", "1", "a\n", "9x9:", "0a ", "%", "1.", "\ufdfa"])
def test_a_long_file_of_nonsense_is_refused_quickly(piece):
    data = piece.encode() * ((HEAD_BYTES - 1) // len(piece.encode()))
    began = time.process_time()
    with pytest.raises(Refusal):
        read_board(data)
    assert time.process_time() - began < 2

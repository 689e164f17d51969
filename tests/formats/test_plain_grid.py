import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.plain_grid import read_plain_grid
from game.refusal import Refusal
from tests.support.boards import K_SOLUTION, K_TEXT, KNOWN_ANSWERS, K, needs_known_answers

SPELLINGS = {
    "plain": K_TEXT,
    "numbers": "\n".join(K_SOLUTION),
    "zeros": K_TEXT.replace(".", "0"),
    "Windows": "\ufeff" + "\r\n".join(K) + "\r\n",
    "old Mac": "\r".join(K),
    "blank lines and indents": "\n\n  " + " \n\n\t".join(K) + "\n\n",
    "spaces": "\n".join(" ".join(row) for row in K),
    "no-break spaces": "\n".join("\xa0".join(row) for row in K),
    "commas and quotes": "\n".join(",".join(f'"{cell}"' for cell in row) for row in K),
    "semicolons": "\n".join(";".join(row) for row in K),
    "a title": f"My board, 5x5.\n{K_TEXT}",
    "a Markdown fence": f"```text\n{K_TEXT}\n```",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_grid_is_read_as_people_save_and_paste_it(text):
    assert read_plain_grid(text).rows() == K


@pytest.mark.parametrize("rows", [["*."], ["."], ["**", "*."], ["." * 100] * 100])
def test_a_grid_is_exempt_from_the_mine_limit_and_the_smallest_side(rows):
    assert read_plain_grid("\n".join(rows)).rows() == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no rows"),
        ("Only a title", "no rows"),
        ("**\n**", "no safe cell"),
        ("*..\n\n..", "Line 3 has 2 cells, but line 1 has 3"),
        ("*..\n.?.", r"Line 2 has '\?'"),
        ("x..\n...", "Line 1 has 'x'"),
        ("xx1\n221", "Line 1 has 'x'"),
        ("*.\n.9", "Line 2 has '9'"),
        ("*.\n.\0", r"Line 2 has '\\x00'"),
        ("." * 101, "at most 100"),
        (".\n" * 101, "at most 100"),
    ],
)
def test_a_bad_grid_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_plain_grid(text)


@given(st.text(alphabet='*.018 ,"\n\r\t\0x`\ud800é'))
def test_any_text_gives_a_playable_layout_or_a_refusal(text):
    try:
        layout = read_plain_grid(text)
    except Refusal as refusal:
        assert refusal.message.encode().endswith(b".")
    else:
        assert len(layout.mines) < layout.grid.area


@needs_known_answers
@pytest.mark.parametrize("name", ["grid_dots.txt", "grid_numbers_crlf.txt"])
def test_known_files_give_their_known_layouts(name):
    files = KNOWN_ANSWERS / "files"
    expected = json.loads((files / "expected.json").read_text())[name]
    assert read_plain_grid((files / name).read_bytes().decode()).rows() == expected

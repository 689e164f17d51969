import json

import pytest

from game.formats.board_file import export, read_board
from tests.support.boards import json_lines, with_known_answers

pytestmark = with_known_answers


@pytest.mark.parametrize("folder", ["files", "replays"])
def test_files_of_other_programs_give_their_known_layouts(answers, folder):
    files = answers / folder
    expected = json.loads((files / "expected.json").read_text())
    paths = [path for path in files.iterdir() if path.name != "expected.json"]
    assert {path.name: read_board(path.read_bytes()).layout.rows() for path in paths} == expected


def test_ids_that_mines_made_are_read_and_written_again_to_the_letter(answers):
    for known in json_lines(answers / "tatham_ids.jsonl"):
        board = read_board(known["id"])
        assert board.layout.rows() == known["rows"]
        assert board.start == known["y"] * len(known["rows"][0]) + known["x"]
        assert export(board.layout, board.start, "tatham").content.decode().strip() == known["id"]

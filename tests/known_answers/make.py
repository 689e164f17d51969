"""Writes this folder's data: `python -m tests.known_answers.make`. It needs Debian's sgt-puzzles.

No answer comes from the game's code. Each is worked out in this folder, and confirmed by another
program where there is one: ms-toollib, or Simon Tatham's Mines.
"""

import json
import random
from pathlib import Path

from tests.known_answers import boards, files, played, positions, tatham

FOLDER = Path(__file__).parent


def write_lines(name, items):
    lines = (json.dumps(item, separators=(",", ":")) + "\n" for item in items)
    (FOLDER / name).write_text("".join(lines))


def write_folder(name, items):
    folder, expected = FOLDER / name, {}
    folder.mkdir(exist_ok=True)
    for file, content, rows in items:
        (folder / file).write_bytes(content)
        expected[file] = rows
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    write_lines("boards.jsonl", boards.make(random.Random(1)))
    write_lines("positions.jsonl", positions.make(random.Random(2)))
    write_lines("played.jsonl", played.make(random.Random(3)))
    write_lines("tatham_ids.jsonl", tatham.make())
    write_folder("files", files.board_files(random.Random(4)))
    write_folder("replays", files.replays(random.Random(5)))

import json
from pathlib import Path

import pytest

# 4 mines, 2 openings.
K = ["*.*..", ".....", ".....", "....*", "...*."]
K_TEXT = "\n".join(K)
K_SOLUTION = ["*2*10", "12110", "00011", "0012*", "001*2"]
K_WIN = [20, 4, 1, 24]

# Made by tests/known_answers/make.py.
OWN_ANSWERS = Path(__file__).parents[1] / "known_answers"
# Real players' games and other programs' files, in the same form. They are not ours to hand on.
KNOWN_ANSWERS = Path(__file__).parents[3] / "shared" / "data"
NO_OUTSIDE_DATA = "The optional folder of other people's games and files is absent."
needs_known_answers = pytest.mark.skipif(not KNOWN_ANSWERS.is_dir(), reason=NO_OUTSIDE_DATA)
with_known_answers = pytest.mark.parametrize(
    "answers",
    [OWN_ANSWERS, pytest.param(KNOWN_ANSWERS, marks=needs_known_answers)],
    ids=["own", "outside"],
)


def json_lines(path):
    found = list(map(json.loads, path.read_text().splitlines()))
    assert found
    return found

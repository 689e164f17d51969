from pathlib import Path

import pytest

# 4 mines, 2 openings.
K = ["*.*..", ".....", ".....", "....*", "...*."]
K_TEXT = "\n".join(K)
K_SOLUTION = ["*2*10", "12110", "00011", "0012*", "001*2"]
K_WIN = [20, 4, 1, 24]

KNOWN_ANSWERS = Path(__file__).parents[3] / "shared" / "data"
needs_known_answers = pytest.mark.skipif(
    not KNOWN_ANSWERS.is_dir(), reason="The folder of known answers is absent."
)

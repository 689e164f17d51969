"""One small board in every format. It is not square, so that swapped axes show."""

import random

from hypothesis import strategies as st

from game.engine.grid import Grid
from game.engine.layout import Layout

ROWS = ["*....*.", ".......", "..*....", ".......", "......*"]
GRID = "\n".join(ROWS)
MBF = bytes([7, 5, 0, 4, 0, 0, 5, 0, 2, 2, 6, 4])
HEX = MBF.hex(" ")
PLAIN_ID = "7x5:0,4,u840080002"
HEADER = "RawVF_Version: Rev5\nPlayer: Zoë\nTime: 00:12\nWidth: 7\nHeight: 5\nMines: 4\nSkin:\n"
RAWVF_BOARD = f"{HEADER}Board:\n{GRID.replace('.', '0')}"
EVENTS = "0.000 start\n0.000 lc 1 5 (8 72)\nnumber0 1 5\n12.5 boom 💥\n"
RAWVF = f"{RAWVF_BOARD}\nEvents:\n{EVENTS}"
SAVED_GAME = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :5:Mines
PARAMS  :5:7x5n4
CPARAMS :5:7x5n4
SEED    :15:123456789012345
DESC    :14:0,4,m0ad8c5010
PRIVDESC:10:m0ad8c5010
NSTATES :1:2
STATEPOS:1:2
MOVE    :4:O0,4
"""
TEXTS = {"grid": GRID, "hex": HEX, "tatham": PLAIN_ID, "rawvf": RAWVF, "saved": SAVED_GAME}


@st.composite
def boards(draw):
    """A layout and a safe cell or None."""
    side = st.integers(1, 12) | st.integers(1, 100)
    grid = Grid(draw(side), draw(side))
    source = random.Random(draw(st.integers()))
    safe, *mines = source.sample(range(grid.area), draw(st.integers(1, grid.area)))
    return Layout(grid, mines), draw(st.sampled_from([safe, None]))

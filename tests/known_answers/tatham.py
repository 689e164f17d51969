"""Game IDs that Simon Tatham's Mines deals, unmasked here with no help from the game's reader."""

import re
import subprocess
from hashlib import sha1

from tests.engine.oracle import Oracle

MINES = "/usr/games/sgt-mines"
# Between them, the areas leave every remainder by 8.
SIZES = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (10, 5, 8), (7, 5, 4), (6, 6, 5), (9, 5, 7)]
SIZES += [(10, 7, 12), (5, 11, 9), (50, 30, 200)]


def make():
    for width, height, mines in SIZES:
        for seed in (1, 2):
            command = [MINES, "--generate", "1", f"{width}x{height}n{mines}#{seed}"]
            game_id = subprocess.check_output(command, text=True).strip()
            x, y, digits = re.fullmatch(r".*:(\d+),(\d+),m(\w+)", game_id).groups()
            cells = _unmask(digits, width * height)
            rows = [cells[at : at + width] for at in range(0, len(cells), width)]
            # A wrong unmasking would give noise, with a mine in half of the cells.
            assert cells.count("*") == mines and Oracle(rows).number((int(x), int(y))) == 0
            yield {"id": game_id, "x": int(x), "y": int(y), "rows": rows}


def _unmask(digits, area):
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _xor(second, key=first)
    second[-1] &= 0xFF << (-area % 8)
    bits = "".join(f"{byte:08b}" for byte in _xor(first, key=second) + second)
    return bits[:area].replace("0", ".").replace("1", "*")


def _xor(data, key):
    stream = b"".join(sha1(bytes(key) + b"%d" % count).digest() for count in range(len(data)))
    return bytearray(a ^ b for a, b in zip(data, stream, strict=False))

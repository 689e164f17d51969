"""Plays RAWVF texts with ms-toollib, and with nothing of ours. It may end its process, so it has
one of its own."""

import json
import re
import subprocess
import sys

MOUSE = re.compile(r"^([0-9.]+) ([lr][cr]) \d+ \d+ \((\d+) (\d+)\)$", re.MULTILINE)


def read_elsewhere(texts):
    done = subprocess.run(
        [sys.executable, "-P", __file__],
        input=json.dumps(texts),
        capture_output=True,
        text=True,
        check=True,
    )
    return json.loads(done.stdout)


def _read(text):
    import ms_toollib

    rows = text.partition("Board:\n")[2].partition("Events:")[0].split()
    mines = [[-(symbol == "*") for symbol in row] for row in rows]
    board = ms_toollib.MinesweeperBoard(ms_toollib.cal_board_numbers(mines))
    events = MOUSE.findall(text)
    board.step_flow([(code, (int(y) // 16, int(x) // 16)) for _, code, x, y in events])
    return {
        "status": {3: "won", 4: "lost"}.get(board.game_board_state),
        "elapsed_ms": round(1000 * float(events[-1][0])),
        "left_clicks": board.left,
        "right_clicks": board.right,
        "chord_clicks": board.double,
        "bbbv_done": board.bbbv_solved,
    }


if __name__ == "__main__":
    json.dump([_read(text) for text in json.load(sys.stdin)], sys.stdout)

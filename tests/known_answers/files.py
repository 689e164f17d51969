"""Random layouts, written in other programs' formats. Each item is a name, bytes and rows."""

import struct

from tests.engine.oracle import Oracle
from tests.formats.replay_files import avf, evf, mvf, rmv
from tests.known_answers.boards import LEVELS, random_rows


def board_files(source):
    # The largest has over 255 mines, so that both bytes of the count matter.
    for size, encoding, line_end in [
        (LEVELS[0], "utf-8", "\n"),
        (LEVELS[2], "utf-8-sig", "\r\n"),
        ((24, 40, 300), "utf-16", " \r\r\n"),
    ]:
        rows, name = random_rows(source, *size), f"{size[0]}x{size[1]}"
        yield f"{name}.mbf", _mbf(rows, source), rows
        texts = {
            "-hex.txt": [_mbf(rows, source).hex(" ")],
            "-grid.txt": rows,
            "-digits.txt": _digits(rows),
            ".rawvf": _rawvf(rows, source),
        }
        for ending, lines in texts.items():
            yield name + ending, (line_end.join(lines) + line_end).encode(encoding), rows


def replays(source):
    for size in [LEVELS[2], (11, 23, 50)]:
        for write in (avf, evf, mvf, rmv):
            rows = random_rows(source, *size)
            yield f"{size[0]}x{size[1]}.{write.__name__}", write(rows=rows), rows


def _mbf(rows, source):
    game = Oracle(rows)
    mines = source.sample(sorted(game.mines), len(game.mines))
    return struct.pack(">BBH", game.width, game.height, len(mines)) + b"".join(map(bytes, mines))


def _digits(rows):
    cells, width = Oracle(rows).solution(), len(rows[0])
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def _rawvf(rows, source):
    header = [
        f"Width: {len(rows[0])}",
        f"Height: {len(rows)}",
        f"Mines: {''.join(rows).count('*')}",
    ]
    header += ["Player: Zoë", "Timestamp: 12:30:01", "Skin:", "Marks: Off"]
    source.shuffle(header)
    board = [row.replace(".", "0") for row in rows]
    return [*header, "Board:", *board, "Events:", "-0.05 lc 1 1 (8 8)", "0.00 lr 1 1 (8 8)"]

"""A board as each program's binary replay, with the least that the format asks for."""

import struct

from tests.formats.samples import ROWS

WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)


def _parts(rows):
    mines = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"]
    return len(rows[0]), len(rows), mines


def _board(rows, first):
    """The size and the mines, whose columns and rows count from `first`."""
    width, height, mines = _parts(rows)
    pairs = bytes(first + it for mine in mines for it in mine)
    return struct.pack(">BBH", width, height, len(mines)) + pairs


def avf(version=52, rows=ROWS):
    width, height, mines = _parts(rows)
    header = struct.pack(">B4sBBBH", version, b"\1\2\3\4", 6, width - 1, height - 1, len(mines))
    pairs = bytes(it + 1 for x, y in mines for it in (y, x))
    no_question_marks = b"\x7f"
    details = no_question_marks + b"=[3|W7H5M4|4.6.2021.12:39:02:1000|4.12:39:03:1000|HS|B3T2.00]"
    events = b"".join(bytes([button, 0, 1, 8, 0, 0, 0, 72]) for button in (3, 5))
    end = bytes([1, *bytes(7)]) * 6
    footer = b"\rRealTime: 1.00\rSkin: 1\rAda\rMinesweeper Arbiter 0.52.3. Copyright"
    checksum = b"x" * 17
    return header + pairs + checksum + details + events + end + b"\rcs=" + checksum + footer


def evf(moves=0, rows=ROWS):
    width, height, mines = _parts(rows)
    header = struct.pack(">BBBBBHBHH", 3, 0xA0, 0, height, width, len(mines), 16, 0, 3)
    texts = [b"Test", b"Ada", b"", b"", b"1723313188971031", b"1723313189971031", b"CN", b"0" * 32]
    size = (width * height + 7) // 8
    bits = "".join(rows).replace("*", "1").replace(".", "0").ljust(8 * size, "0")
    press, release, move = (struct.pack(">B3xHH", kind, 8, 72) for kind in (2, 3, 1))
    events = press + release + move * moves + b"\xff"
    return (
        header
        + (1000).to_bytes(3)
        + b"\0".join(texts)
        + b"\0"
        + int(bits, 2).to_bytes(size)
        + events
    )


def rmv(rows=ROWS):
    result = b"\nLEVEL:Custom#SCORE:1.00#NAME:Ada#NICK:a#3BV:3#NF:1#TIMESTAMP:1600000000#\n"
    version = b"Vienna MineSweeper - Home Edition - Release 3.0C."
    player = b"\0\1\3Ada"
    board = (1600000000).to_bytes(4) + _board(rows, 0)
    flags, properties = b"\0\0", bytes([0, 1, 0, 3])
    clicks = b"".join(struct.pack(">B4xHH", kind, 20, 128) for kind in (3, 1))
    events, checksum = clicks + b"\x10\0\3\xe8", bytes(18)
    parts = [result, version, player, board, flags, properties, events, checksum]
    sizes = struct.pack(">6HIH", *map(len, parts))
    return (
        b"*rmv\0\1" + (10 + len(sizes) + sum(map(len, parts))).to_bytes(4) + sizes + b"".join(parts)
    )


def mvf(years=b"2004-2005", rows=ROWS):
    texts = [b"Minesweeper Clone", years, b"x" * 24, b"version 0.97 beta"]
    header = b"".join(bytes([len(text)]) + text for text in texts) + bytes(3)
    # The date, the level and the mode, the time, 3BV, then counts of clicks.
    game = struct.pack(">BBHBBBBBHBH9x", 1, 26, 2008, 0, 40, 32, 4, 1, 1, 0, 3)
    return header + game + _board(rows, 1) + b"\3Ada" + b"\0\1" + (2).to_bytes(3) + bytes(10)


REPLAYS = {"AVF": avf(), "EVF": evf(), "RMV": rmv(), "MVF": mvf()}

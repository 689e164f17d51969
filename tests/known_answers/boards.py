"""Layouts, with the clicks that the oracle takes to clear each."""

import ms_toollib

from tests.engine.oracle import Oracle

LEVELS = [(9, 9, 10), (16, 16, 40), (30, 16, 99)]


def random_rows(source, width, height, mines):
    cells = source.sample("*.", counts=[mines, width * height - mines], k=width * height)
    return ["".join(cells[y * width : (y + 1) * width]) for y in range(height)]


def toollib_board(game):
    return [
        [-1 if (x, y) in game.mines else game.number((x, y)) for x in range(game.width)]
        for y in range(game.height)
    ]


def make(source):
    for size in [*LEVELS, (1, 20, 3), (25, 2, 6), (8, 8, 40), (12, 20, 12), (3, 3, 8)] * 5:
        rows = random_rows(source, *size)
        game, openings = Oracle(rows), 0
        for place in game.places:
            if place not in game.open | game.mines and game.number(place) == 0:
                game.dig(place)
                openings += 1
        bbbv = openings + len(set(game.places) - game.open - game.mines)
        board = toollib_board(game)
        assert (bbbv, openings) == (ms_toollib.cal_bbbv(board), ms_toollib.cal_op(board))
        yield {"rows": rows, "bbbv": bbbv, "openings": openings}

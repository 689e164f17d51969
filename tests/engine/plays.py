"""Games written as moves such as "open 20"."""

from game.engine.board import Board
from game.engine.layout import Layout
from game.engine.play import Play


def play_on(rows, *moves, lives=1):
    layout = Layout.from_rows(rows)
    play = Play(Board(layout.grid, len(layout.mines), lives, layout))
    for move in moves:
        make(play, move)
    return play


def make(play, move, by="ann", at=0):
    kind, cell = move.split()
    return play.move(kind, int(cell), by, at)


def shown(play):
    return play.board.grid.rows(play.board.symbols)


def opened(play):
    return {cell for cell, symbol in enumerate(play.board.symbols) if symbol.isdigit()}

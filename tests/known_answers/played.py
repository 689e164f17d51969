"""Simulated players' mouse buttons. The oracle says how a game ends, and ms-toollib counts."""

import ms_toollib

from tests.engine.oracle import Oracle
from tests.known_answers.boards import random_rows, toollib_board

CELL_PX = 16
# l and r are the buttons, c is a press and r a release.
OPEN, FLAG = ["lc", "lr"], ["rc", "rr"]
CHORDS = [
    [*down, *up] for down in (["lc", "rc"], ["rc", "lc"]) for up in (["lr", "rr"], ["rr", "lr"])
]


def make(source):
    for number in range(36):
        rows = random_rows(source, *source.choice([(9, 9, 10), (8, 8, 12), (12, 7, 14)]))
        player = Player(rows, source)
        player.play(flags=number % 3 > 0, slips=number % 4 == 3)
        counted = ms_toollib.MinesweeperBoard(toollib_board(player.game))
        for _, code, x, y in player.mouse:
            counted.step(code, (y // CELL_PX, x // CELL_PX))
        won = player.game.status == "won"
        assert counted.game_board_state == (3 if won else 4)
        counts = {"left": counted.left, "right": counted.right, "double": counted.double}
        yield {"rows": rows, "cell_px": CELL_PX, "mouse": player.mouse, "won": won, **counts}


class Player:
    """Knows where the mines are."""

    def __init__(self, rows, source):
        self.game, self.source, self.mouse = Oracle(rows), source, []

    def play(self, flags, slips):
        game, source = self.game, self.source
        while game.status in ("ready", "playing"):
            closed = set(game.places) - game.open - game.flags
            numbers = [it for it in sorted(game.open) if game.around(it) & (closed - game.mines)]
            if slips and len(self.mouse) > 40 and closed & game.mines:
                self.move("open", source.choice(sorted(closed & game.mines)), OPEN)
            elif flags and numbers and source.random() < 0.7:
                self.clear_around(source.choice(numbers))
            else:
                place = source.choice(sorted(closed - game.mines))
                if flags and game.open and source.random() < 0.3:
                    # A wrong flag holds off a click until it is taken back.
                    for kind, codes in (("flag", FLAG), ("open", OPEN), ("unflag", FLAG)):
                        self.move(kind, place, codes)
                # The release decides, wherever the button went down.
                self.press(source.choice([place, source.choice(game.places)]), ["lc"])
                self.move("open", place, ["lr"])

    def clear_around(self, number):
        mines = sorted(self.game.around(number) & self.game.mines - self.game.flags)
        if mines and self.source.random() < 0.2:
            self.move("chord", number, self.source.choice(CHORDS))  # Too early, so in vain.
        # The "1.5 click" keeps the right button down from the last flag to the chord.
        held = mines and self.source.random() < 0.5
        for mine in mines:
            self.move("flag", mine, ["rc"] if held and mine == mines[-1] else FLAG)
        self.move("chord", number, ["lc", "lr", "rr"] if held else self.source.choice(CHORDS))

    def move(self, kind, place, codes):
        self.press(place, codes)
        self.game.move(kind, self.game.places.index(place))

    def press(self, place, codes):
        x, y = (it * CELL_PX + self.source.randrange(2, CELL_PX - 2) for it in place)
        for code in codes:
            self.mouse.append([len(self.mouse) * 50, code, x, y])

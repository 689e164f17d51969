"""The rules again, as plainly as possible, on sets of (x, y). It shares no code with the engine."""


class Oracle:
    def __init__(self, rows, lives=1):
        self.width, self.height, self.lives = len(rows[0]), len(rows), lives
        self.places = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.mines = {(x, y) for x, y in self.places if rows[y][x] == "*"}
        self.open, self.flags = set(), set()

    def around(self, place):
        x, y = place
        return {(a, b) for a, b in self.places if max(abs(a - x), abs(b - y)) == 1}

    def number(self, place):
        return len(self.around(place) & self.mines)

    @property
    def status(self):
        if len(self.open & self.mines) >= self.lives:
            return "lost"
        if self.open | self.mines == set(self.places):
            return "won"
        return "playing" if self.open else "ready"

    def move(self, kind, cell):
        place = self.places[cell]
        if self.status in ("won", "lost"):
            return
        if kind == "open":
            self.dig(place)
        elif kind == "flag" and place not in self.open:
            self.flags.add(place)
        elif kind == "unflag":
            self.flags.discard(place)
        elif kind == "chord" and place in self.open - self.mines:
            marked = self.around(place) & (self.flags | (self.open & self.mines))
            if len(marked) == self.number(place):
                for other in self.around(place):
                    self.dig(other)

    def dig(self, place):
        if place not in self.open | self.flags:
            self.open.add(place)
            if place not in self.mines and self.number(place) == 0:
                for other in self.around(place):
                    self.dig(other)

    def symbol(self, place):
        if place not in self.open:
            return "F" if place in self.flags else "#"
        return "X" if place in self.mines else str(self.number(place))

    def shown(self):
        return "".join(map(self.symbol, self.places))

    def solution(self):
        return "".join("*" if it in self.mines else str(self.number(it)) for it in self.places)

"""Positions too large to try every layout of, with each cell's chance from exact counts."""

from collections import Counter
from functools import cache
from math import comb

import ms_toollib

from tests.engine.oracle import Oracle
from tests.known_answers.boards import LEVELS, random_rows


def make(source):
    for size in [*LEVELS, (10, 10, 35)] * 3:
        game = Oracle(random_rows(source, *size))
        around = cache(game.around)
        safe = [place for place in game.places if place not in game.mines]
        for share in (0.3, 0.7, 0.95):
            while len(game.open) < share * len(safe):
                edge = sorted(set().union(*map(around, game.open)) - game.open)
                edge = [place for place in edge if place not in game.mines]
                game.dig(source.choice(edge or [it for it in safe if it not in game.open]))
            if game.status == "playing":
                yield _with_answers(game)
    # Numbers that lie apart leave far more layouts open.
    for _ in range(6):
        game = Oracle(random_rows(source, 9, 9, 20))
        game.open = set(source.sample(sorted(set(game.places) - game.mines), 14))
        yield _with_answers(game)


def _with_answers(game):
    chances = _chances(game)
    grid = [[(x, y) for x in range(game.width)] for y in range(game.height)]
    shown = [[game.number(it) if it in game.open else 10 for it in row] for row in grid]
    theirs, _ = ms_toollib.cal_probability_onboard(shown, len(game.mines))
    assert all(abs(theirs[y][x] - chance) < 1e-9 for (x, y), chance in chances.items())
    return {
        "rows": ["".join(map(game.symbol, row)) for row in grid],
        "mines": len(game.mines),
        "probabilities": [[chances.get(it) for it in row] for row in grid],
    }


def _chances(game):
    """Decides the cells beside numbers one by one. A state is what each number still lacks."""
    numbers = sorted(game.open)
    around = [game.around(number) - game.open for number in numbers]
    edge = _neighbours_together(around)
    inner = set(game.places) - game.open - set(edge)

    def choices(step, lacks, left):
        cell, later = edge[step], set(edge[step + 1 :])
        for mine in (0, 1):
            after = tuple(n - mine * (cell in it) for n, it in zip(lacks, around, strict=True))
            if all(0 <= n <= len(it & later) for n, it in zip(after, around, strict=True)):
                yield mine, (after, left - mine)

    @cache
    def endings(step, state):
        if step == len(edge):
            return comb(len(inner), state[1]) if state[1] >= 0 else 0
        return sum(endings(step + 1, after) for _, after in choices(step, *state))

    start = (tuple(map(game.number, numbers)), len(game.mines))
    ways, mined, total = Counter([start]), Counter(), endings(0, start)
    for step, cell in enumerate(edge):
        before, ways = ways, Counter()
        for state, count in before.items():
            for mine, after in choices(step, *state):
                ways[after] += count
                mined[cell] += mine * count * endings(step + 1, after)
    inside = sum(count * endings(len(edge), state) * state[1] for state, count in ways.items())
    chances = {cell: mined[cell] / total for cell in edge}
    return chances | {cell: inside / (total * len(inner)) for cell in inner}


def _neighbours_together(groups):
    """The groups' cells, in an order that leaves few groups half done."""
    order, left = [], [set(group) for group in groups if group]
    begun = set()
    while waiting := [index for index, group in enumerate(left) if group]:
        cells = set(left[min(waiting, key=lambda it: (it not in begun, len(left[it])))])
        order += sorted(cells)
        begun |= {index for index in waiting if left[index] & cells}
        left = [group - cells for group in left]
    return order

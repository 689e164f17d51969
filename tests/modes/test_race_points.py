"""On board K, whose opening at 20 clears 15 cells of 21."""

from game.modes.race import race_placings
from tests.engine.plays import make, play_on
from tests.support.boards import K


def racer(*moves, at=0):
    play = play_on(K, "open 20")
    for move in moves:
        make(play, move, at=at)
    return play


def ranked(*plays):
    rows = sorted(race_placings(dict(enumerate(plays, 1)), 15).items(), key=lambda it: it[1].place)
    return [(f"p{seat}", it.place, it.points, it.score) for seat, it in rows]


def test_flags_alone_earn_nothing():
    idle = [racer("flag 0"), racer("flag 0", "unflag 0"), racer(), racer("open 20")]
    assert ranked(racer("open 4"), racer("open 1"), *idle) == [
        ("p1", 1, 6, 4),
        ("p2", 2, 5, 1),
        *((f"p{seat}", 3, 0, 0) for seat in range(3, 7)),
    ]


def test_racers_who_tie_have_not_beaten_each_other():
    assert ranked(racer("open 1"), racer("open 4"), racer("open 4"), racer("open 24")) == [
        ("p2", 1, 3, 4),
        ("p3", 1, 3, 4),
        ("p1", 3, 1, 1),
        ("p4", 3, 1, 1),
    ]


def test_the_quicker_of_two_finishers_has_beaten_the_other():
    rest = ("open 4", "open 1", "open 24")
    assert ranked(racer(*rest, at=9), racer(*rest, at=8)) == [("p2", 1, 2, 6), ("p1", 2, 1, 6)]


def test_opening_a_mine_beats_opening_nothing():
    assert ranked(racer(), racer("open 0")) == [("p1", 1, 0, 0), ("p2", 1, 2, 0)]

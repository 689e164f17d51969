"""Small seeded samples of the benchmarks' games."""

import pytest

from benchmarks import blind_play
from benchmarks.simulator import RACE_BOARDS, Rate, play
from benchmarks.tournament import child, level, match


@pytest.mark.parametrize("contest", ["Race, Easy", "Territory"])
@pytest.mark.parametrize("lower", [1, 2, 3, 4])
def test_each_level_beats_the_one_below(contest, lower):
    assert match(contest, level(lower + 1), level(lower), games=4).share > 0.5


# Luck counts for more in a duel, so a few games can only tell levels that are further apart.
@pytest.mark.parametrize("lower", [1, 2, 3])
def test_each_level_finds_more_mines_in_duels_than_the_one_two_below(lower):
    duels = [play("duel", [level(lower), level(lower + 2)], seed) for seed in range(5)]
    assert sum(higher.score - other.score for other, higher in duels) > 0


@pytest.mark.parametrize("contest", ["Duel", "Race, Easy", "Territory"])
def test_a_child_who_thinks_beats_level_1(contest):
    assert match(contest, child, level(1), games=10).share > 0.5


@pytest.mark.parametrize(("number", "seconds"), [(1, (60, 100)), (5, (6, 10))])
def test_an_easy_race_takes_as_long_as_a_person_s(number, seconds):
    races = [play("race", [level(number)], seed, RACE_BOARDS["Easy"])[0] for seed in range(30)]
    times = [it.finish_ms / 1000 for it in races if it.finish_ms]
    assert seconds[0] < sum(times) / len(times) < seconds[1]


def test_blind_clicking_loses_a_race_with_the_smallest_penalty():
    for pairs in blind_play.race("Easy", 1, range(10)).values():
        assert blind_play.sound_wins(pairs).share >= 0.9


@pytest.mark.parametrize("strategy", blind_play.IN_TERRITORY)
def test_blind_clicking_loses_a_short_game_of_territory(strategy):
    pairs = list(blind_play.territory(strategy, 1, 1, 30, range(10)))
    assert blind_play.sound_wins(pairs).share >= 0.9


def test_without_its_freezes_blind_clicking_would_win(monkeypatch):
    monkeypatch.setattr("game.modes.freezes.LONGEST_S", 0)
    pairs = list(blind_play.territory("Random flags", 1, 1, 30, range(3)))
    assert blind_play.sound_wins(pairs).share == 0


def test_a_rate_has_wilson_s_interval():
    assert str(Rate(8, 10)) == "80% (49 to 94)"

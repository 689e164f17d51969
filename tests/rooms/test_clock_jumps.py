"""The wall clock is set forward or back, while a room is in memory or between two processes."""

import itertools
import time

import pytest

from game.models import Game, Result
from game.protocol.events import Snapshot
from game.protocol.requests import Flag, NewGame, Open, Unflag
from game.rooms.batch import Presence, Work
from game.rooms.writer import Writer
from tests.records.games import Member, room_of
from tests.rooms.acting import job_of

MINUTE, DAY = 60, 86_400


class Server:
    """A writer under two clocks that the test moves, with one player in a room."""

    def __init__(self, monkeypatch):
        self.seat, self.ids = room_of(Member("Ann")).seats.get(), map(str, itertools.count())
        self.wall, self.steady = time.time_ns(), 10**15
        monkeypatch.setattr("time.time_ns", lambda: self.wall)
        monkeypatch.setattr("time.monotonic_ns", lambda: self.steady)
        monkeypatch.setattr("time.clock_gettime_ns", lambda _: self.steady, raising=False)
        self.restart()

    def restart(self):
        self.writer = Writer("a process")

    def set_clock(self, seconds):
        self.wall += seconds * 10**9

    def wait(self, seconds):
        self.set_clock(seconds)
        self.steady += seconds * 10**9

    def send(self, *requests):
        jobs = [job_of(self.seat, it) for it in requests]
        work = Work(self.seat.room_id, jobs, Presence(frozenset({self.seat.pk})))
        return [it.event for it in self.writer.commit([work])[self.seat.room_id].deliveries]

    def begin(self):
        self.send(Open(next(self.ids), self.round.number, 40))

    def win(self):
        safe = [cell for cell, it in enumerate("".join(self.round.layout)) if it == "."]
        self.send(*(Open(next(self.ids), self.round.number, cell) for cell in safe))
        return Result.objects.latest("pk")

    @property
    def round(self):
        return self.seat.room.rounds.latest("number")


@pytest.fixture
def server(db, monkeypatch):
    return Server(monkeypatch)


@pytest.mark.parametrize("step", [-2 * MINUTE, DAY])
@pytest.mark.parametrize("in_mid_game", [False, True])
def test_a_game_takes_its_true_time_whenever_the_clock_is_set(server, step, in_mid_game):
    server.send(Flag("f", 1, 0), NewGame(id="n", game=1, width=9, height=9, mines=30))
    server.set_clock(0 if in_mid_game else step)
    server.begin()
    server.set_clock(step if in_mid_game else 0)
    server.wait(20)
    result = server.win()
    assert (result.game.elapsed_ms, result.timed) == (20_000, True)


def test_a_flag_from_the_future_does_not_lengthen_the_game_that_follows_it(server):
    server.send(NewGame(id="n", game=1, preset="medium"))
    server.set_clock(DAY)
    server.send(Flag("f", 2, 0), Unflag("u", 2, 0))
    server.set_clock(-DAY)
    server.begin()
    server.restart()
    server.wait(20)
    assert server.win().game.elapsed_ms == 20_000


def test_a_clock_that_was_set_back_between_two_processes_sets_no_record(server):
    server.send(NewGame(id="n", game=1, preset="medium"))
    server.begin()
    server.set_clock(-2 * MINUTE)
    server.restart()
    server.send()
    server.wait(20)
    result = server.win()
    assert (result.game.elapsed_ms, result.timed, result.ranked) == (20_000, False, False)
    assert result.ended_at.timestamp() == pytest.approx(server.wall / 10**9)


def test_a_move_under_a_clock_that_was_a_day_ahead_does_not_spoil_the_next_game(server):
    server.set_clock(DAY)
    server.begin()
    server.set_clock(-DAY)
    server.restart()
    server.send(NewGame(id="n", game=1, preset="medium"))
    server.begin()
    server.wait(20)
    assert server.win().timed and Game.objects.latest("pk").elapsed_ms == 20_000


@pytest.mark.parametrize("restarts", [False, True])
def test_a_countdown_takes_three_seconds_though_the_clock_is_set_back(server, restarts):
    server.send(NewGame(id="n", game=1, mode="race", preset="medium", no_guess=False))
    server.set_clock(-2 * MINUTE)
    if restarts:
        server.restart()
    server.send()
    server.wait(3)
    assert [it.race.phase for it in server.send() if isinstance(it, Snapshot)][-1] == "running"

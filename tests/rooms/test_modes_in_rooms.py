"""The rooms' code takes any mode and any actor, and knows none by name."""

import ast
from pathlib import Path

import pytest

import game
from game.models import Result, Round
from game.modes import MODES
from game.modes.contest import EndRace
from game.modes.coop import Coop
from game.protocol.events import Diff, Refused
from game.protocol.requests import MOVES, NewGame, Open
from game.refusal import Refusal
from game.rooms.batch import FAILED, Work
from game.rooms.writer import Writer
from game.rounds.saving import unplayed_mode
from tests.records.games import Member, room_of
from tests.rooms.acting import job_of
from tests.support.boards import K_TEXT, K_WIN


class Relay(Coop):
    """A third mode, which the rooms have never heard of."""

    name, title, competitive, requests = "relay", "Relay", True, MOVES

    @classmethod
    def result_kind(cls, settings):
        return "race"


@pytest.fixture
def seat(db):
    return room_of(Member("Ann")).seats.get()


def last_event(seat, *requests):
    work = Work(seat.room_id, [job_of(seat, it) for it in requests], None)
    deliveries = Writer("a process").commit([work])[seat.room_id].deliveries
    return [it.event for it in deliveries if isinstance(it.event, Diff | Refused)][-1]


def test_a_third_mode_is_played_and_filed_as_itself(seat, monkeypatch):
    monkeypatch.setitem(MODES, "relay", Relay)
    moves = [Open(f"a{cell}", 2, cell) for cell in K_WIN]
    diff = last_event(seat, NewGame(id="n", game=1, mode="relay", board=K_TEXT), *moves)
    result = Result.objects.get()
    assert (diff.status, diff.replay) == ("won", result.game.replay)
    assert (result.game.round.parsed.mode, result.kind, result.ranked) == ("relay", "race", False)


def test_an_unknown_mode_and_another_mode_s_request_are_refused(seat):
    assert last_event(seat, NewGame(id="a1", game=1, mode="relay")).code == "bad_request"
    assert last_event(seat, EndRace("a2", 1)).code == "no_race"
    assert Round.objects.count() == 1


def test_a_stored_round_of_an_unknown_mode_is_not_played_as_another(seat):
    round_ = Round.objects.get()
    round_.settings["mode"] = "relay"
    round_.save()
    with pytest.raises(Refusal):
        unplayed_mode(round_)
    work = Work(seat.room_id, [job_of(seat, Open("a1", 1, 0))], None)
    assert Writer("a process").commit([work])[seat.room_id] == FAILED


@pytest.mark.parametrize("folder", ["live", "rooms", "rounds", "records", "views"])
def test_no_string_outside_the_modes_names_one(folder):
    trees = [ast.parse(it.read_text()) for it in Path(*game.__path__, folder).rglob("*.py")]
    constants = {it.value for tree in trees for it in ast.walk(tree) if type(it) is ast.Constant}
    assert constants and not constants & set(MODES)

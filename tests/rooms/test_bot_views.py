"""What a computer player is told, and how strong a one strangers get."""

import pytest

from game.models import Result, Round
from game.protocol.requests import AddBot, NewGame, Open
from game.rooms.batch import Presence, Work
from game.rooms.public import level_for
from game.rooms.writer import Writer
from tests.records.games import Member, play, room_of
from tests.rooms.acting import job_of
from tests.support.boards import K_TEXT


def turns_on(board, mode, monkeypatch, *moves, present=True):
    monkeypatch.setattr("game.modes.contest.COUNTDOWN_MS", 0)
    seat = room_of(Member("Ann")).seats.get()
    requests = AddBot("a", 3), NewGame(id="b", game=1, mode=mode, board=board), *moves
    here = Presence(frozenset([seat.pk] * present), watching=1)
    work = Work(seat.room_id, [job_of(seat, it) for it in requests], here)
    turns = Writer("a process").commit([work])[seat.room_id].turns
    assert Round.objects.filter(room=seat.room_id).count() == 2
    return [turn.view for turn in turns.values()]


@pytest.mark.parametrize("mode", ["coop", "race", "duel", "territory"])
def test_its_view_is_the_same_wherever_the_unseen_mines_are(mode, monkeypatch, db):
    rows = ["......."] * 4 + ["..***..", "..*{}*..", "..*{}*..", "..***.."]
    boards = ["\n".join(rows).format(*hidden) for hidden in ("*.", ".*")]
    one, other = (turns_on(it, mode, monkeypatch, Open("c", 2, 0)) for it in boards)
    assert len(one) == 1 and one == other
    assert "0" in one[0].rows[0] and "*" not in "".join(one[0].rows)


def test_in_a_race_it_sees_its_own_board_and_not_a_rival_s(monkeypatch, db):
    (view,) = turns_on(K_TEXT, "race", monkeypatch, Open("c", 2, 4))
    assert view.rows[0] == "#####"


def test_it_has_no_turn_while_only_watchers_are_there(monkeypatch, db):
    assert turns_on(K_TEXT, "coop", monkeypatch, present=False) == []


@pytest.mark.parametrize(
    ("places", "level"),
    [([], 2), ([1, 1], 4), ([1] * 6, 5), ([4, 3], 1), ([2, 2], 2), ([4] * 5 + [1], 2)],
)
def test_the_level_follows_recent_results(places, level, db):
    ann = Member("Ann")
    for place in places:
        result = Result.objects.filter(game=play(ann))
        result.update(kind="race", place=place, out_of=4, won=place == 1)
    assert (level_for(ann.id, "race"), level_for(ann.id, "duel")) == (level, 2)

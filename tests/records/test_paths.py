import json
from datetime import date

import pytest

from game.models import DailyBoard, PointerPath, Round
from game.records.profiles import delete_profile
from game.rounds.daily import room_for
from tests.records.games import finish, play
from tests.support.boards import K

POINTS = [0, 8, 8, 500, 32, -4, 20, -50, 0]


def post(member, game, points=POINTS):
    return member.post(path_of(game), {"points": points}, content_type="application/json")


def path_of(game):
    return f"/api/replays/{game.replay}/path"


def downloaded_paths(member):
    return [it["points"] for it in json.loads(b"".join(member.get("/profile/download")))["paths"]]


def test_each_player_adds_one_path_and_a_repeat_changes_nothing(ann, bob):
    game = play(ann, bob)
    answers = [post(ann, game), post(ann, game, [0, 1, 1]), post(bob, game, [5, 2, 2])]
    assert [(it.status_code, it.json()["stored"]) for it in answers] == [
        (200, True),
        (200, False),
        (200, True),
    ]
    assert list(ann.get(path_of(game)).json()["paths"].values()) == [POINTS, [5, 2, 2]]


def test_someone_with_only_the_link_adds_none(ann, bob):
    refused = post(bob, play(ann))
    assert (refused.status_code, refused.json()["error"]) == (403, "not_your_game")


def test_a_path_that_cannot_be_this_games_is_refused(ann):
    game = play(ann)
    shapes = [[], [0, 1], [1, 0, 0] * 4001, [0, 1.5, 1], [0, True, 1], "path", None]
    times = [[-1, 0, 0], [0, 0, 0, 0, 1, 1], [23_000, 0, 0], [2**70, 0, 0]]
    for points in (*shapes, *times, [0, -17, 0], [0, 0, 100, 1, 0, 61]):
        assert post(ann, game, points).status_code == 400, points
    assert post(ann, game, [1, 0, 0] * 4000).json() == {"stored": True}


def test_paths_sent_without_pause_are_told_to_wait(ann, settings):
    settings.RATE_LIMITS = True
    game = play(ann)
    assert 429 in (post(ann, game).status_code for _ in range(60))


def test_a_path_is_in_the_download_and_goes_with_its_profile(ann, bob):
    game = play(ann, bob)
    play(ann), post(ann, game), post(bob, game, [5, 2, 2])
    assert downloaded_paths(ann) == [POINTS]
    delete_profile(ann.id)
    assert [it.points for it in PointerPath.objects.all()] == [[5, 2, 2]]


@pytest.mark.parametrize("part", ["path", "export/rawvf"])
def test_a_path_on_todays_board_is_taken_and_shown_to_nobody(ann, set_clock, part):
    day = date(2026, 3, 11)
    DailyBoard.objects.create(day=day, width=5, height=5, mines=4, start=20, layout=K)
    game = finish(Round.objects.get(room=room_for(day, ann.id, "")))
    assert post(ann, game).json() == {"stored": True}
    assert ann.get(f"/api/replays/{game.replay}/{part}").json()["error"] == "daily_board"
    assert downloaded_paths(ann) == []
    set_clock(12)
    assert list(ann.get(path_of(game)).json()["paths"].values()) == [POINTS]
    assert downloaded_paths(ann) == [POINTS]

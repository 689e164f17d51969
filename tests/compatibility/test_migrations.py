"""What the migrations make of rows that the frozen data sets do not have."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import QuerySet

from game.clock import as_ms
from game.models import Preset, Room, Tally
from game.models.presets import load_catalogue
from tests.records.games import Member, play, room_of

pytestmark = pytest.mark.django_db

SHARED_ROOMS = import_module("game.migrations.0008_shared_rooms")


def test_a_room_with_a_friend_in_it_is_shared():
    ann = Member("Ann")
    room_of(ann)
    with_friend = room_of(ann, Member("Bob"))
    SHARED_ROOMS.mark_shared_rooms(apps, None)
    assert list(Room.objects.filter(shared=True)) == [with_friend]


def test_a_preset_with_an_invisible_name_gets_its_slug():
    QuerySet(Preset).filter(slug="hard").update(name="\u3164")
    SHARED_ROOMS.name_blank_presets(apps, None)
    load_catalogue().check()
    assert [it.name for it in Preset.objects.all()] == ["Easy", "Medium", "hard"]


def test_a_time_from_a_clock_that_was_set_back_gives_way_to_the_next_best():
    ann = Member("Ann")
    true, false = play(ann, ms=9000), play(ann, ms=0)
    for game, gap in ((true, 2000), (false, 0)):
        round_, start = game.round, as_ms(game.round.started_at)
        for n in range(5):
            move = {"kind": "open", "cell": n, "outcome": "applied", "at": start + n * gap}
            round_.entries.create(room=round_.room, n=n, key=f"{round_.pk}:{n}", **move)
    import_module("game.migrations.0010_clock_jumps").strike_false_times(apps, None)
    assert ann.places() == [(1, "Ann", 9000)]
    assert Tally.objects.get(board="9x9-10").best == true


def test_an_older_room_whose_link_may_be_out_does_not_pass_for_untouched():
    room = room_of(Member("Ann"))
    import_module("game.migrations.0011_untouched_rooms").keep_older_rooms(apps, None)
    room.refresh_from_db()
    assert (room.active_at - room.created_at).total_seconds() == 1

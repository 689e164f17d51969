"""What the migrations make of rows that the frozen data sets do not have."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import QuerySet

from game.models import Preset, Room
from game.models.presets import load_catalogue
from tests.records.games import Member, room_of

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

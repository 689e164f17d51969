"""Which room is a guest's own game, and which others are listed."""

import pytest
from django.utils import timezone

from game.models import Role, Room, Round
from game.rounds.saving import create_room, create_round
from tests.records.games import EASY, Member, finish, room_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def ann():
    return Member("Ann")


def begin(room, **changes):
    Round.objects.filter(room=room).update(started_at=timezone.now())
    Room.objects.filter(pk=room.pk).update(head=1, active_at=timezone.now(), **changes)
    return str(room)


def home(member, path="/"):
    return member.sees(path)["room"]


def listed(member):
    context = member.sees("/places")
    return [[str(row.place.room) for row in context[part]] for part in ("rooms", "unfinished")]


def test_a_friend_s_room_a_daily_board_and_a_challenge_leave_the_own_game_alone(ann):
    own = begin(room_of(ann))
    friends = begin(room_of(Member("Bob"), ann), shared=True)
    daily = begin(create_room(ann.id, EASY.with_settings(daily="2026-03-11"), home=False))
    challenge = begin(create_room(ann.id, EASY.with_settings(repeats=1), home=False))
    assert home(ann) == home(ann, "/?solo") == home(ann, "/friends") == own
    assert listed(ann) == [[friends], [challenge, daily, own]]


def test_a_game_that_began_in_a_daily_room_is_the_own_game_until_it_ends(ann):
    older = begin(room_of(ann))
    room = create_room(ann.id, EASY.with_settings(daily="2026-03-11"), home=False)
    hard = create_round(room.pk, 2, EASY)
    assert begin(room) == home(ann)
    finish(hard)
    assert home(ann) == older


def test_the_front_page_resumes_a_room_that_the_guest_shared_but_solo_does_not(ann):
    room = begin(room_of(ann, Member("Bob")), shared=True)
    assert (home(ann), home(ann, "/?solo")) == (room, "")


def test_a_room_that_was_made_for_friends_is_not_the_own_game(visitor):
    room = visitor.send("/api/rooms", {"shared": True}).json()["room"]
    assert visitor.get("/").context["room"] == ""
    assert f'href="/room/{room}"' in visitor.get("/places").text


@pytest.mark.parametrize("role", [Role.QUIT, Role.REMOVED])
def test_a_room_without_a_seat_is_not_listed(ann, role):
    room = room_of(Member("Bob"), ann)
    begin(room, shared=True)
    room.seats.filter(guest=ann.id).update(role=role)
    assert listed(ann) == [[], []]


def test_names_in_the_list_stay_text(ann):
    begin(room_of(Member("<img src=x>"), ann), shared=True)
    assert "&lt;img src=x&gt;" in ann.get("/places").text


def test_a_challenge_s_link_leads_back_to_its_unfinished_game(ann):
    game = finish(room_of(Member("Bob")).rounds.get())
    path = f"/challenge/{game.challenge}"
    room = create_room(ann.id, EASY.with_settings(repeats=game.pk), home=False)
    assert home(ann, path) == begin(room)
    finish(room.rounds.get())
    assert home(ann, path) == ""


def test_only_a_framed_replay_may_be_framed_and_only_by_this_site(client):
    framed, plain = (client.get(path) for path in ("/replay/abc?framed", "/play/abc?framed"))
    assert "frame-ancestors 'self'" in framed["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in plain["Content-Security-Policy"]


def test_of_the_rooms_that_nobody_came_to_only_the_newest_is_listed(ann):
    rooms = [room_of(ann), room_of(ann, Member("Bob")), room_of(ann)]
    Room.objects.update(shared=True, active_at=timezone.now())
    assert listed(ann)[0] == [str(rooms[2]), str(rooms[1])]


def test_practice_is_not_listed_as_the_day_s_attempt(ann):
    begin(create_room(ann.id, EASY.with_settings(daily="2026-03-11", practice=True), home=False))
    assert "Practice on the daily board" in ann.get("/places").text

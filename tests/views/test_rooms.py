import re
from datetime import timedelta

import pytest

from game.models import Link, Role, Room, Round, Seat
from tests.support.boards import K_TEXT, K
from tests.views.answers import refusal


def test_a_new_room_has_two_unguessable_tokens_and_its_creator_as_host(visitor):
    response = visitor.send("/api/rooms", {"preset": "easy"})
    play, watch = response.json()["play"], response.json()["watch"]
    assert response.status_code == 201
    assert play != watch
    assert re.fullmatch(r"[A-Za-z0-9]{22}", play) and re.fullmatch(r"[A-Za-z0-9]{22}", watch)
    assert Seat.objects.get().role == Role.HOST


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        ({}, (9, 9, 10, 1)),
        ({"preset": "easy"}, (9, 9, 10, 1)),
        ({"preset": "medium", "lives": 9}, (16, 16, 40, 9)),
        ({"preset": "hard", "mode": "coop", "no_guess": False}, (30, 16, 99, 1)),
        ({"width": 5, "height": 5, "mines": 11}, (5, 5, 11, 1)),
        ({"width": 50, "height": 80, "mines": 1, "unknown": [1]}, (50, 80, 1, 1)),
    ],
)
def test_a_room_gets_the_board_that_was_asked_for_and_no_mines_yet(visitor, wish, expected):
    assert visitor.send("/api/rooms", wish).status_code == 201
    round_ = Round.objects.get()
    assert tuple(round_.settings[it] for it in ("width", "height", "mines", "lives")) == expected
    assert round_.layout is None


def test_a_supplied_board_is_kept_and_marked_as_supplied(visitor):
    visitor.send("/api/rooms", {"board": K_TEXT})
    round_ = Round.objects.get()
    assert (round_.layout, round_.settings["supplied"]) == (K, True)


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"width": 5, "height": 5, "mines": 12}, "too_many_mines"),
        ({"width": 5, "height": 5, "mines": 0}, "too_few_mines"),
        ({"width": 4, "height": 9, "mines": 3}, "board_too_small"),
        ({"width": 101, "height": 9, "mines": 3}, "board_too_large"),
        ({"width": 9, "height": 9}, "bad_request"),
        ({"preset": "easy", "board": K_TEXT}, "bad_request"),
        ({"preset": "nightmare"}, "unknown_preset"),
        ({"board": "*.\n."}, "bad_board"),
        ({"lives": 0}, "bad_lives"),
        ({"lives": 10}, "bad_lives"),
        ({"screen": "wide"}, "bad_screen"),
        ({"board": "*.", "no_guess": True}, "bad_request"),
        ({"mode": "race", "time_limit": 0}, "bad_time_limit"),
    ],
)
def test_a_wish_that_cannot_be_granted_is_named_and_makes_no_room(visitor, wish, code):
    assert refusal(visitor.send("/api/rooms", wish)) == (400, code)
    assert not Room.objects.exists()


@pytest.mark.parametrize("ending", ["", ".", "),", "&utm_source=chat"])
def test_a_living_link_leads_to_its_room_whatever_follows_it(new_visitor, room, ending):
    response = new_visitor().get(f"/api/links/{room['play']}{ending}")
    assert response.json() == {"room": room["room"]}


def test_a_link_that_was_cut_short_is_unknown(visitor, room):
    assert refusal(visitor.get(f"/api/links/{room['play'][:-1]}")) == (404, "unknown_link")


def test_a_rooms_id_works_only_for_those_with_a_seat(visitor, new_visitor, room):
    path = f"/api/links/{room['room']}"
    assert visitor.get(path).json() == {"room": room["room"]}
    assert refusal(new_visitor().get(path)) == (404, "no_seat")


def test_a_replaced_link_says_so_but_leads_a_seated_player_back_in(visitor, new_visitor, room):
    Link.objects.update(revoked=True)
    assert refusal(new_visitor().get(f"/api/links/{room['play']}")) == (410, "link_replaced")
    assert refusal(visitor.get(f"/api/links/{room['watch']}")) == (410, "link_replaced")
    assert visitor.get(f"/api/links/{room['play']}").json() == {"room": room["room"]}


def test_a_closed_room_says_so(visitor, room):
    Room.objects.update(closed=True)
    assert refusal(visitor.get(f"/api/links/{room['play']}")) == (410, "room_closed")


def test_a_removed_player_is_told_so_and_may_still_watch(visitor, room):
    Seat.objects.update(role=Role.REMOVED)
    assert refusal(visitor.get(f"/api/links/{room['play']}")) == (403, "removed")
    assert visitor.get(f"/api/links/{room['watch']}").status_code == 200


def test_the_links_that_a_program_is_given_count_as_handed_out(visitor):
    visitor.send("/api/rooms", {}, Origin="http://testserver")
    visitor.send("/api/rooms", {})
    page, program = (it.active_at - it.created_at for it in Room.objects.order_by("pk"))
    assert page < timedelta(milliseconds=1) <= program

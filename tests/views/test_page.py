import re

import pytest

from game.models import Guest, Role, Room, Seat


def token_on(response):
    """The way into a room that the page is told to take."""
    assert response.status_code == 200
    return response.context["room"] or response.context["token"]


def test_the_front_page_has_no_game_to_resume_for_a_newcomer(new_visitor, room):
    assert token_on(new_visitor().get("/")) == ""


def test_the_front_page_resumes_the_guests_own_latest_game(visitor, new_visitor, room):
    latest = visitor.create_room()
    new_visitor().create_room()
    page = visitor.get("/")
    assert token_on(page) == latest["room"]
    assert latest["play"] not in page.text


def test_the_front_page_does_not_resume_a_closed_room(visitor, room):
    Room.objects.update(closed=True)
    assert token_on(visitor.get("/")) == ""


def test_the_front_page_does_not_resume_a_room_that_removed_its_creator(visitor, room):
    Seat.objects.update(role=Role.REMOVED)
    assert token_on(visitor.get("/")) == ""


@pytest.mark.parametrize("ending", ["", "/", ".", "?utm_source=chat&fbclid=1"])
def test_a_link_opens_its_room_whatever_was_pasted_after_it(new_visitor, room, ending):
    assert token_on(new_visitor().get(f"/play/{room['play']}{ending}")) == room["play"]


@pytest.mark.parametrize("kind", ["play", "watch"])
def test_a_preview_gets_a_title_and_a_description_and_takes_no_seat(client, room, kind):
    page = client.get(f"/{kind}/{room[kind]}").text
    for name in ("og:title", "og:description"):
        assert re.search(rf'<meta property="{name}" content="[^"]+"', page)
    assert client.head(f"/{kind}/{room[kind]}").status_code == 200
    assert (Room.objects.count(), Seat.objects.count(), Guest.objects.count()) == (1, 1, 1)


def test_the_usual_address_of_an_icon_leads_to_ours(client):
    assert re.fullmatch(r"/static/.*img/icon-192\.png", client.get("/favicon.ico").url)


@pytest.mark.parametrize("name", ["friends", "help", "invite", "players", "settings"])
def test_a_dialog_is_fetched_apart_from_the_page(new_visitor, name):
    visitor = new_visitor()
    assert f'<dialog id="{name}"' in visitor.get(f"/dialogs/{name}").text
    assert f'<dialog id="{name}"' not in visitor.get("/").text

from datetime import date

import pytest
from django.test import Client

from game.access import quotas
from game.engine.layout import Layout
from game.models import DailyBoard, DailyOptions, Link, Preset, Room, Round
from game.refusal import Refusal
from game.rounds import daily
from tests.admin.pages import errors, submit


def enter(member, path="/daily"):
    """The current round of the room that the button leads to."""
    response = member.post(path)
    assert response.status_code == 302, response.text
    return Round.objects.filter(room=response.url.removeprefix("/room/r")).latest("number")


def options_page():
    return f"/admin/game/dailyoptions/{DailyOptions.objects.get().pk}/change/"


def test_everyone_gets_one_layout_and_opening_in_the_size_for_phones(ann, bob):
    one, other = enter(ann), enter(bob)
    assert one.room != other.room
    assert (one.layout, one.settings) == (other.layout, other.settings)
    settings = one.parsed
    assert (settings.width, settings.height, settings.mines, settings.lives) == (10, 16, 25, 1)
    assert settings.no_guess and settings.supplied and settings.daily == "2026-03-11"
    assert Layout.from_rows(one.layout).solution[settings.start] == "0"


def test_the_layout_does_not_follow_from_the_date(ann, bob):
    first = enter(ann).layout
    DailyBoard.objects.all().delete()
    assert enter(bob).layout != first


def test_of_two_boards_drawn_at_once_the_first_stored_is_kept(ann, bob, monkeypatch):
    solve, rivals = daily.solve, []

    def be_overtaken(*arguments, **options):
        monkeypatch.setattr(daily, "solve", solve)
        rivals.append(enter(bob))
        return solve(*arguments, **options)

    monkeypatch.setattr(daily, "solve", be_overtaken)
    assert enter(ann).layout == rivals[0].layout == DailyBoard.objects.get().layout


def test_the_board_changes_at_midnight_utc(ann, set_clock):
    set_clock(11, 23, 59, 59)
    old = enter(ann)
    set_clock(12, 0)
    new = enter(ann)
    assert (new.settings["daily"], old.settings["daily"]) == ("2026-03-12", "2026-03-11")
    assert new.layout != old.layout
    assert [it.day for it in ann.sees("/daily/archive")["days"]] == [date(2026, 3, 11)]


@pytest.mark.parametrize("day", ["2026-03-12", "2026-03-10"])
def test_only_today_s_board_can_be_drawn(ann, day):
    assert ann.get(f"/daily/{day}").status_code == ann.post(f"/daily/{day}").status_code == 404
    assert not DailyBoard.objects.exists()


def test_the_page_alone_draws_nothing(db):
    assert "on trust" in Client().get("/daily").text
    assert not DailyBoard.objects.exists() and not Room.objects.exists()


def test_the_room_is_resumed_and_is_not_the_one_at_home(ann):
    assert enter(ann) == enter(ann)
    assert ann.sees("/")["token"] == ""
    page = ann.get("/daily").text + ann.post("/daily").url
    assert not any(link.token in page for link in Link.objects.all())


def test_a_closed_room_is_not_resumed_and_a_new_one_is_under_the_quota(ann, monkeypatch):
    first = enter(ann)
    Room.objects.update(closed=True)
    assert enter(ann).room != first.room
    Room.objects.update(closed=True)
    monkeypatch.setattr(quotas, "FOR_A_GUEST", 2)
    response = ann.post("/daily")
    assert response.status_code == 429 and "too many rooms" in response.text


def test_a_busy_solver_is_explained_and_leaves_no_board(ann, monkeypatch):
    def refuse(*arguments, **options):
        raise Refusal("solver_busy", "Try again in a moment.", 429)

    monkeypatch.setattr(daily, "solve", refuse)
    assert "Try again in a moment." in ann.post("/daily").text
    assert not DailyBoard.objects.exists()


def test_the_admin_s_choice_of_preset_applies_from_the_next_board(ann, admin_client, set_clock):
    enter(ann)
    submit(admin_client, options_page(), preset=Preset.objects.get(slug="hard").pk)
    assert ann.sees("/daily")["shape"].mines == 25
    set_clock(12)
    assert enter(ann).settings["mines"] == 46


def test_the_admin_goes_straight_to_the_options(admin_client):
    assert admin_client.get("/admin/game/dailyoptions/").url == options_page()
    assert "25 mines" in admin_client.get(options_page()).text


def test_the_admin_switches_it_off(ann, admin_client):
    submit(admin_client, options_page(), enabled=False)
    assert "switched off" in ann.get("/daily").text
    assert ann.post("/daily").status_code == 403


def test_a_preset_that_fits_no_phone_is_refused(admin_client):
    huge = Preset(name="Huge", settings={"width": 40, "height": 40, "mines": 200})
    huge.save()
    refused = errors(submit(admin_client, options_page(), preset=huge.pk))
    assert "does not fit a phone" in refused["preset"]


def test_the_default_preset_stands_in_for_one_that_has_grown_or_gone(ann):
    Preset.objects.filter(slug="medium").update(settings={"width": 40, "height": 40, "mines": 9})
    assert ann.sees("/daily")["shape"].width == 9
    Preset.objects.get(slug="medium").delete()
    assert enter(ann).settings["width"] == 9

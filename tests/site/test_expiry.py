from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.utils import timezone

from game.models import Creation, Entry, Game, Link, Presence, Process, Room, Round
from game.rounds import expiry
from minesweeper_site.housekeeping import sweep_a_slice
from tests.support.boards import K_WIN
from tests.support.waiting import wait_until
from tests.views.answers import refusal
from tests.views.conftest import Visitor

pytestmark = pytest.mark.django_db


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def room_unused_for(days, visitor=None):
    tokens = (visitor or Visitor()).create_room()
    room = Room.objects.get(links__token=tokens["play"])
    Room.objects.filter(pk=room.pk).update(created_at=days_ago(400), active_at=days_ago(days))
    room.seats.update(seen_at=days_ago(days))
    return room


def add_entries(round_, count):
    room, seat = round_.room, round_.room.seats.get()
    first = room.log.count()
    Entry.objects.bulk_create(
        Entry(room=room, n=n, round=round_, seat=seat, key=f"{seat.pk}:{n}", kind="flag", at=0)
        for n in range(first, first + count)
    )


def sweep():
    """Gives the rooms that have expired."""
    assert not all(sweep_a_slice() for _ in range(50))
    return list(Room.objects.filter(expired_at__isnull=False))


def test_a_room_expires_by_its_last_activity_and_not_by_its_age():
    abandoned = room_unused_for(31)
    room_unused_for(29)
    room_unused_for(31).seats.update(seen_at=days_ago(29))
    assert sweep() == [abandoned]
    assert set(Link.objects.filter(revoked=True)) == set(abandoned.links.all())
    assert list(Room.objects.filter(closed=True, revision__gt=0)) == [abandoned]
    assert Round.objects.count() == 2


@pytest.mark.parametrize(("days", "expires"), [(0, False), (7, True), (365, False)])
def test_the_setting_decides_and_zero_keeps_rooms_for_good(settings, days, expires):
    settings.EXPIRE_DAYS = days
    room_unused_for(100)
    assert bool(sweep()) == expires


def test_an_open_socket_is_activity_unless_its_process_has_died():
    watched, forsaken = room_unused_for(31), room_unused_for(31)
    for room, process, days in ((watched, "living", 0), (forsaken, "dead", 31)):
        Process.objects.create(pk=process, beat_at=days_ago(days))
        Presence.objects.create(room=room, process=process, watching=1)
    assert sweep() == [forsaken]
    Presence.objects.all().delete()
    assert sweep() == [forsaken]


def test_someone_who_comes_in_just_before_the_lock_saves_the_room(monkeypatch):
    room_unused_for(31)
    lock = expiry.lock_rooms

    def lock_after_a_move(rooms):
        Room.objects.update(active_at=timezone.now())
        return lock(rooms)

    monkeypatch.setattr(expiry, "lock_rooms", lock_after_a_move)
    assert sweep() == []


def test_a_long_log_is_deleted_in_slices():
    add_entries(room_unused_for(31).rounds.get(), expiry.ROWS_A_SLICE + 7)
    counts = [Entry.objects.count() for _ in iter(sweep_a_slice, False)]
    assert counts == [expiry.ROWS_A_SLICE + 7, 7, 0, 0]
    assert not Round.objects.exists()


def test_visitors_get_the_true_reason_and_its_host_a_new_game():
    host = Visitor()
    room = room_unused_for(31, host)
    code = host.invite({"room": room}).json()["play"]["code"]
    assert host.get("/").context["room"] == str(room)
    sweep()
    for visitor, name in [(host, room), *((Visitor(), link.token) for link in room.links.all())]:
        assert refusal(visitor.get(f"/api/links/{name}")) == (410, "room_expired")
    assert refusal(Visitor().try_code(code)) == (404, "unknown_code")
    assert host.get("/").context["room"] == ""


def test_the_admin_shows_expired_rooms_with_and_without_games(admin_client):
    empty, played = room_unused_for(31), room_unused_for(31)
    played.rounds.update(ended_at=days_ago(31))
    sweep()
    rooms = admin_client.get("/admin/game/room/").text
    assert rooms.count("Expired") == 2 and "0 games" in rooms and "1 game<" in rooms
    for page in (f"room/{empty.pk}/change", "game", f"game/{Game.objects.get().pk}/change"):
        assert admin_client.get(f"/admin/game/{page}/").status_code == 200


def test_only_stale_sessions_failed_logins_and_counts_are_cleared():
    for name, days in (("stale", 1), ("fresh", -1)):
        Session.objects.create(session_key=name, expire_date=days_ago(days))
        Creation.objects.create(guest=name, at=days_ago(days))
        AccessAttempt.objects.create(username=name, failures_since_start=1)
        AccessAttempt.objects.filter(username=name).update(attempt_time=days_ago(days))
    sweep()
    assert Session.objects.get().pk == Creation.objects.get().guest == "fresh"
    assert AccessAttempt.objects.get().username == "fresh"


def test_a_server_expires_rooms_by_itself_and_keeps_finished_games_whole(start_server, new_guest):
    first = start_server()
    guest = new_guest(first)
    played, untouched = guest.create_room(), guest.create_room()
    socket = guest.enter(played["play"])
    socket.open(*K_WIN)
    socket.ask("new_game")
    socket.open(20)
    first.terminate()
    first.evaluate(
        "then = '2020-01-01T00:00Z'; Room.objects.update(active_at=then);"
        "Seat.objects.update(seen_at=then)"
    )

    second = start_server()
    kept = "print(*Entry.objects.values_list('cell', 'seat__role').order_by('n'), "
    kept += "*Round.objects.values_list('games__status'))"
    whole = " ".join([*(str((cell, "host")) for cell in K_WIN), "('won',)"])
    wait_until(lambda: second.evaluate(kept) == whole)
    for name in (played["play"], played["room"], untouched["watch"]):
        assert guest.dial(name, second).close_code() == 4404
    assert "Rooms expired after 30 days without activity: 2" in second.log
    assert "Traceback" not in second.log

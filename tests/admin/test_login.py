from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.db.models import F
from django.test import Client

from minesweeper_site.first_admin import first_admin_advice

pytestmark = pytest.mark.django_db

PASSWORD = "correct horse"
PUPIL, TEACHER = "192.0.2.7", "192.0.2.1"


def log_in(password, address, name="teacher"):
    form = {"username": name, "password": password}
    return Client(REMOTE_ADDR=address).post("/admin/login/", form)


def minutes_pass(minutes):
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))


@pytest.fixture
def locked():
    for name in ("teacher", "colleague"):
        User.objects.create_user(name, password=PASSWORD, is_staff=True)
    assert [log_in("guess", PUPIL).status_code for _ in range(5)] == [200] * 4 + [429]


def test_after_five_failures_even_the_right_password_gets_the_lockout_page(locked):
    response = log_in(PASSWORD, PUPIL)
    assert response.status_code == 429
    assert "Too many failed logins" in response.text
    assert "5 minutes" in response.text


def test_a_lock_holds_neither_another_address_nor_another_name_nor_the_game(locked):
    assert log_in(PASSWORD, TEACHER).status_code == 302
    assert log_in(PASSWORD, PUPIL, "colleague").status_code == 302
    assert Client(REMOTE_ADDR=PUPIL).get("/api/config").status_code == 200
    assert log_in(PASSWORD, PUPIL).status_code == 429


def test_a_lock_runs_out_although_the_guessing_goes_on(locked):
    minutes_pass(4)
    assert log_in("guess", PUPIL).status_code == 429
    minutes_pass(2)
    assert log_in(PASSWORD, PUPIL).status_code == 302


def test_a_new_installation_has_no_user_and_advises_until_there_is_an_admin():
    assert not User.objects.exists()
    assert first_admin_advice()[-1].endswith("manage createsuperuser")
    User.objects.create_superuser("teacher")
    assert first_admin_advice() == []


def test_the_advice_never_prints_the_password_of_the_database(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://mines:hunter2@localhost/mines")
    advice = " ".join(first_admin_advice())
    assert "the same DATABASE_URL" in advice
    assert "hunter2" not in advice


def test_a_form_without_its_csrf_token_gets_a_page_that_says_what_to_do():
    browser = Client(enforce_csrf_checks=True)
    stale = browser.post("/admin/login/")
    assert (stale.status_code, stale["Content-Type"]) == (403, "text/html; charset=utf-8")
    assert "reload the page" in stale.text and "PUBLIC_URL" not in stale.text
    foreign = browser.post("/admin/login/", headers={"Origin": "https://other.example"})
    assert "PUBLIC_URL" in foreign.text


def test_trying_one_name_after_another_is_limited_too(monkeypatch):
    monkeypatch.setattr("game.access.throttle.GUEST_BURST", 2)
    monkeypatch.setattr("game.access.throttle.GUEST_A_SECOND", 0.01)
    answers = [log_in("guess", "192.0.2.99", name) for name in "abc"]
    assert [it.status_code for it in answers] == [200, 200, 429]
    assert "Try again" in answers[2].text and answers[2]["Retry-After"]

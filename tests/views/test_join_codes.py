from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from game.access.join_codes import SLIPS_AN_ADDRESS, TRIES_A_GUEST, TRIES_AN_ADDRESS
from game.models import JoinCode, Link, WrongCode
from tests.views.answers import refusal


@pytest.fixture
def code(visitor, room):
    return visitor.invite(room).json()["play"]["code"]


@pytest.fixture
def wrong(code):
    return next(it for it in ("0" * 8, "1" * 8, "2" * 8) if not JoinCode.objects.filter(digits=it))


def let_pass(minutes):
    JoinCode.objects.update(expires_at=F("expires_at") - timedelta(minutes=minutes))
    WrongCode.objects.update(at=F("at") - timedelta(minutes=minutes))


@pytest.mark.parametrize("kind", ["play", "watch"])
def test_a_code_leads_to_its_own_link(visitor, new_visitor, room, kind):
    code = visitor.invite(room).json()[kind]["code"]
    assert new_visitor().try_code(code).json() == {"path": f"/{kind}/{room[kind]}"}


def test_a_code_may_be_typed_with_spaces_dashes_or_other_digits(visitor, code):
    arabic = "".join(chr(0x660 + int(digit)) for digit in code)
    for typed in (f" {code[:4]} {code[4:]}.", f"{code[:4]}-{code[4:]}", arabic):
        assert visitor.try_code(typed).status_code == 200


@pytest.mark.parametrize("typed", ["", "1234567", "123456789", "\0", "²" * 8])
def test_a_code_of_the_wrong_length_is_named(visitor, typed):
    assert refusal(visitor.try_code(typed)) == (400, "bad_code")


def test_a_code_expires_after_half_an_hour(visitor, code):
    let_pass(minutes=29)
    assert visitor.try_code(code).status_code == 200
    let_pass(minutes=1)
    assert refusal(visitor.try_code(code)) == (404, "unknown_code")


def test_an_invite_repeats_a_code_until_it_is_about_to_expire(visitor, room, code):
    assert visitor.invite(room).json()["play"]["code"] == code
    let_pass(minutes=25)
    fresh = visitor.invite(room).json()["play"]
    assert fresh["code"] != code and fresh["code_seconds"] > 600
    assert visitor.try_code(code).status_code == 200


def test_a_code_dies_with_its_link(visitor, code):
    Link.objects.update(revoked=True)
    assert refusal(visitor.try_code(code)) == (404, "unknown_code")


def test_wrong_tries_stop_a_guest_for_five_minutes_and_nobody_else(new_visitor, code, wrong):
    guesser = new_visitor()
    for _ in range(TRIES_A_GUEST):
        assert refusal(guesser.try_code(wrong)) == (404, "unknown_code")
    assert refusal(guesser.try_code(code)) == (429, "too_many_tries")
    assert new_visitor().try_code(code).status_code == 200
    let_pass(minutes=4)
    assert 50 < int(guesser.try_code(code)["Retry-After"]) <= 60
    let_pass(minutes=1)
    assert guesser.try_code(code).status_code == 200


def slips_of_others(count):
    WrongCode.objects.bulk_create(WrongCode(address="127.0.0.1", guest=n) for n in range(count))


def test_dropping_the_cookie_does_not_lift_the_limit(visitor, new_visitor, code, wrong):
    slips_of_others(SLIPS_AN_ADDRESS - 2)
    for status in (404, 404, 429):
        del visitor.cookies["guest"]
        assert visitor.try_code(wrong).status_code == status
    assert refusal(new_visitor().try_code(code)) == (429, "too_many_tries")
    assert new_visitor(REMOTE_ADDR="192.0.2.9").try_code(code).status_code == 200


def test_an_address_gets_in_again_after_five_minutes_but_no_second_burst(visitor, code):
    slips_of_others(SLIPS_AN_ADDRESS)
    let_pass(minutes=5)
    slips_of_others(TRIES_AN_ADDRESS - 1)
    assert visitor.try_code(code).status_code == 200
    slips_of_others(1)
    assert refusal(visitor.try_code(code)) == (429, "too_many_tries")


def test_a_thousand_pupils_behind_one_address_may_each_slip_once(visitor, code, wrong):
    slips_of_others(999)
    assert [visitor.try_code(it).status_code for it in (wrong, code)] == [404, 200]


def test_a_right_code_writes_nothing(visitor, code):
    with CaptureQueriesContext(connection) as queries:
        assert visitor.try_code(code).status_code == 200
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_the_limit_can_be_switched_off(visitor, settings, wrong):
    settings.RATE_LIMITS = False
    assert {visitor.try_code(wrong).status_code for _ in range(TRIES_A_GUEST + 2)} == {404}

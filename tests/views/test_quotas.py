import pytest
from django.db.models import F

from game.access import quotas
from game.models import Creation, Room
from tests.views.answers import refusal

SCHOOL, HOME = "192.0.2.1", "192.0.2.2"
TOO_MANY = (429, "too_many_rooms")


def use_up(address, kind="room", spare=0):
    count = quotas.FOR_AN_ADDRESS - spare
    Creation.objects.bulk_create(Creation(kind=kind, address=address) for _ in range(count))


def test_forty_pupils_behind_one_address_make_three_rooms_each(new_visitor):
    pupils = [new_visitor(REMOTE_ADDR=SCHOOL) for _ in range(40)]
    assert {pupil.send("/api/rooms").status_code for pupil in pupils * 3} == {201}


def test_a_guest_past_the_limit_is_refused_for_a_while_and_a_classmate_is_not(visitor, new_visitor):
    assert {visitor.send("/api/rooms").status_code for _ in range(quotas.FOR_A_GUEST)} == {201}
    assert refusal(visitor.send("/api/rooms")) == TOO_MANY
    assert Room.objects.count() == Creation.objects.count() == quotas.FOR_A_GUEST
    assert new_visitor().send("/api/rooms").status_code == 201
    Creation.objects.update(at=F("at") - quotas.WINDOW)
    assert visitor.send("/api/rooms").status_code == 201


def test_new_cookies_do_not_help_an_address_past_its_limit(new_visitor):
    use_up(SCHOOL, spare=1)
    assert new_visitor(REMOTE_ADDR=SCHOOL).send("/api/rooms").status_code == 201
    assert refusal(new_visitor(REMOTE_ADDR=SCHOOL).send("/api/rooms")) == TOO_MANY
    assert new_visitor(REMOTE_ADDR=HOME).send("/api/rooms").status_code == 201


def test_an_ipv6_network_counts_as_one_address(new_visitor):
    use_up("2001:db8::/64")
    assert refusal(new_visitor(REMOTE_ADDR="2001:db8::99").send("/api/rooms")) == TOO_MANY
    assert new_visitor(REMOTE_ADDR="2001:db8:0:1::99").send("/api/rooms").status_code == 201


def test_saving_presets_has_a_limit_of_its_own(visitor):
    use_up("127.0.0.1", "preset")
    preset = {"name": "Mine", "width": 9, "height": 9, "mines": 9}
    assert refusal(visitor.send("/api/presets", preset)) == (429, "too_many_saves")
    assert visitor.send("/api/rooms").status_code == 201


@pytest.mark.parametrize(("limits", "status"), [(True, 429), (False, 201)])
def test_the_setting_lifts_the_limits(visitor, settings, limits, status):
    use_up("127.0.0.1")
    settings.RATE_LIMITS = limits
    assert visitor.send("/api/rooms").status_code == status

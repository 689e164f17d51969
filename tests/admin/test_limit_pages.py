import pytest

from game.models import DeviceLimit
from game.presets.devices import Device, Limits
from tests.admin.pages import errors, limits_page, notices, submit


def test_lowering_a_limit_names_the_presets_that_it_affects(admin_client):
    response = submit(admin_client, limits_page("mobile"), max_width=9, max_height=20)
    assert "not offered there: Medium (10x16), Hard (13x17)." in notices(response)
    assert "Medium, Hard" in response.text
    config = admin_client.get("/api/config?screen=390x844&touch=1").json()
    assert config["limits"] == {"min_side": 5, "max_width": 9, "max_height": 20}
    assert [(it["slug"], it["default"]) for it in config["presets"]] == [("easy", True)]


def test_a_limit_that_affects_no_preset_gives_no_warning(admin_client):
    response = submit(admin_client, limits_page("mobile"), max_width=18, max_height=13)
    assert [message.level_tag for message in response.context["messages"]] == ["success"]


@pytest.mark.parametrize(
    ("changes", "field", "reason"),
    [
        ({"max_width": 8}, "__all__", "Easy is 9x9 on a phone, which allows 8x30"),
        ({"max_width": 4}, "max_width", "5 to 100"),
        ({"max_height": 101}, "max_height", "5 to 100"),
        ({"max_height": ""}, "max_height", "required"),
    ],
)
def test_an_invalid_limit_is_refused_with_its_reason(admin_client, changes, field, reason):
    assert reason in errors(submit(admin_client, limits_page("mobile"), **changes))[field]
    assert DeviceLimit.of(Device.MOBILE) == Limits(16, 30)


def test_the_preview_shows_the_affected_presets_before_saving(admin_client):
    typed = {"max_width": 12, "max_height": 30}
    preview = admin_client.get(f"{limits_page('mobile')}preview/", typed).text
    assert (preview.count("Fits 12x30"), preview.count("Too large for 12x30")) == (2, 1)
    assert DeviceLimit.of(Device.MOBILE) == Limits(16, 30)


def test_device_classes_can_be_neither_added_nor_deleted(admin_client):
    for page in ("add", "1/delete"):
        assert admin_client.post(f"/admin/game/devicelimit/{page}/").status_code == 403


def test_staff_who_may_only_view_see_the_limit(staff_with):
    assert ">16x30<" in staff_with("view_devicelimit").get(limits_page("mobile")).text

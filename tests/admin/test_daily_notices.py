import pytest

from game.models import DailyOptions
from tests.admin.pages import act, limits_page, notices, preset_page, submit

CHANGE = "The daily board changes from 10x16, 25 mines to 9x9, 10 mines."


def test_deleting_the_daily_board_s_preset_says_so_before_and_after(admin_client):
    page = preset_page("medium", "delete")
    assert "The daily board uses Medium" in admin_client.get(page).text
    assert "The daily board uses Medium" in act(admin_client, "delete_selected", "medium").text
    assert not notices(admin_client.get(preset_page("hard", "delete")))
    assert CHANGE in notices(admin_client.post(page, {"post": "yes"}, follow=True))


def test_lowering_the_phone_s_limit_below_it_says_so_before_and_after(admin_client):
    page, limits = limits_page("mobile"), {"max_width": 9, "max_height": 20}
    assert "The daily board uses Medium" not in admin_client.get(page).text
    assert "The daily board uses Medium" in admin_client.get(f"{page}preview/", limits).text
    assert CHANGE in notices(submit(admin_client, page, **limits))


@pytest.mark.parametrize(
    ("enabled", "changes", "told"),
    [
        (True, {"mobile_mines": 30}, True),
        (True, {"mines": 30}, False),
        (False, {"mobile_mines": 30}, False),
    ],
)
def test_an_edit_mentions_the_daily_board_only_if_it_changes(admin_client, enabled, changes, told):
    DailyOptions.objects.update(enabled=enabled)
    assert ("daily" in notices(submit(admin_client, preset_page("medium"), **changes))) == told

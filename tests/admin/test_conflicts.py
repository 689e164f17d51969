"""Two tabs, of which the older is saved last."""

import io
import re

import pytest
from django.contrib.auth.models import Group, Permission, User

from game.admin.preset_file import export_file
from game.models import DailyOptions, DeviceLimit, Preset
from game.presets.devices import Device, Limits
from tests.admin.pages import (
    PRESETS,
    errors,
    filled,
    limits_page,
    notices,
    preset_page,
    sent_again,
    submit,
)


def medium():
    return Preset.objects.get(slug="medium").parsed


def test_an_older_form_comes_back_with_both_edits_and_then_saves_them(admin_client):
    page = preset_page("medium")
    older = filled(admin_client, page, mines=50)
    submit(
        admin_client,
        page,
        lives=3,
        no_guess=True,
        mobile_width="",
        mobile_height="",
        mobile_mines="",
    )
    refused = admin_client.post(page, older)
    assert "Lives was changed to: 3." in errors(refused)["__all__"]
    assert (medium().mines, medium().lives) == (40, 3)
    admin_client.post(page, sent_again(refused))
    assert (medium().mines, medium().lives, medium().no_guess, medium().variants) == (
        50,
        3,
        True,
        {},
    )


def test_where_both_changed_one_field_the_form_names_the_other_value(admin_client):
    page = preset_page("medium")
    older = filled(admin_client, page, mines=50)
    submit(admin_client, page, mines=45)
    refused = admin_client.post(page, older)
    assert "Mines was changed to: 45. Yours would replace that." in refused.text
    admin_client.post(page, sent_again(refused))
    assert medium().mines == 50


def test_a_form_that_is_sent_twice_is_no_conflict(admin_client):
    form = filled(admin_client, preset_page("medium"), mines=50)
    assert [admin_client.post(preset_page("medium"), form).status_code for _ in "12"] == [302] * 2


def test_an_older_form_of_limits_undoes_nothing(admin_client):
    page = limits_page("mobile")
    older = filled(admin_client, page, max_width=18)
    submit(admin_client, page, max_height=25)
    refused = admin_client.post(page, older)
    assert "Fits 18x25" in refused.text
    admin_client.post(page, sent_again(refused))
    assert DeviceLimit.of(Device.MOBILE) == Limits(18, 25)


def test_an_older_form_of_the_daily_board_undoes_nothing(admin_client):
    page = f"/admin/game/dailyoptions/{DailyOptions.current().pk}/change/"
    older = filled(admin_client, page, enabled=False)
    submit(admin_client, page, preset=Preset.objects.get(slug="hard").pk)
    refused = admin_client.post(page, older)
    assert "Preset was changed to: Hard." in refused.text
    admin_client.post(page, sent_again(refused))
    assert DailyOptions.objects.values_list("enabled", "preset__slug").get() == (False, "hard")


@pytest.mark.parametrize(
    ("model", "name", "field"),
    [(User, "username", "user_permissions"), (Group, "name", "permissions")],
)
def test_an_older_form_gives_no_permission_back(admin_client, model, name, field):
    holder = model.objects.create(**{name: "old"})
    getattr(holder, field).set(Permission.objects.filter(codename="change_preset"))
    page = f"/admin/auth/{model._meta.model_name}/{holder.pk}/change/"
    older = filled(admin_client, page, **{name: "new"})
    getattr(holder, field).clear()
    refused = admin_client.post(page, older)
    assert 'name="opened_with"' in refused.text
    assert admin_client.post(page, sent_again(refused)).status_code == 302
    assert not getattr(model.objects.get(**{name: "new"}), field).exists()


@pytest.mark.parametrize(("row", "orders"), [(2, [5, 20, 99]), (0, [5, 20, 30])])
def test_an_older_list_puts_no_order_back(admin_client, row, orders):
    Preset.objects.filter(slug="medium").update(order=20)
    Preset.objects.filter(slug="hard").update(order=30)
    inputs = r'name="((?:initial-)?form-[\w-]+)" value="(\d+)"'
    older = dict(re.findall(inputs, admin_client.get(PRESETS).text))
    Preset.objects.filter(slug="easy").update(order=5)
    response = admin_client.post(
        PRESETS, older | {f"form-{row}-order": 99, "_save": ""}, follow=True
    )
    assert [it.order for it in Preset.objects.all()] == orders
    assert ("Easy was set to 5" in notices(response)) == (row == 0)


def test_an_older_import_page_asks_again(admin_client):
    def send(page):
        file = io.BytesIO(exported)
        return admin_client.post(
            f"{PRESETS}import/", {"file": file, "revision": page.context["revision"]}
        )

    exported, older = export_file().encode(), admin_client.get(f"{PRESETS}import/")
    submit(admin_client, preset_page("medium"), mines=50)
    refused = send(older)
    assert "changed elsewhere" in refused.text and medium().mines == 50
    send(refused)
    assert medium().mines == 40

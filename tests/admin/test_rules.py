"""The schema and the rules hold for code that writes to the models, too."""

import pytest

from game.models import CatalogueRevision, DeviceLimit, Guest, OwnPreset, Preset
from game.models.presets import load_catalogue
from game.presets.devices import DEFAULT_LIMITS, Device
from game.presets.fields import FieldError

pytestmark = pytest.mark.django_db

BOARD = {"width": 9, "height": 9, "mines": 10}


def easy():
    return Preset.objects.filter(slug="easy")


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ([], ""),
        ({"width": 9, "height": 9}, "mines"),
        (BOARD | {"width": "9"}, "width"),
        (BOARD | {"height": 9.5}, "height"),
        (BOARD | {"mines": True}, "mines"),
        (BOARD | {"mines": 40}, "mines"),
        (BOARD | {"lives": 0}, "lives"),
        (BOARD | {"live": 2}, '"live"'),
        (BOARD | {"variants": {"phone": BOARD}}, 'variants."phone"'),
        (BOARD | {"variants": {"tablet": BOARD | {"width": 4}}}, "variants.tablet.width"),
    ],
)
def test_both_kinds_of_preset_refuse_bad_settings_and_name_the_field(settings, field):
    for preset in (Preset(name="New"), OwnPreset(name="New", guest=Guest.stored("g"))):
        preset.settings = settings
        with pytest.raises(FieldError) as refused:
            preset.save()
        assert (refused.value.field, preset.pk) == (field, None)


BREAKS = {
    "deleting the default": lambda: easy().get().delete(),
    "deleting all": lambda: Preset.objects.all().delete(),
    "hiding all": lambda: Preset.objects.update(hidden=True),
    "no default": lambda: easy().update(is_default=False),
    "three defaults": lambda: Preset.objects.update(is_default=True),
    "a default too large": lambda: easy().update(settings=BOARD | {"width": 40}),
    "bad settings in bulk": lambda: Preset.objects.bulk_create(
        [Preset(slug="new", name="New", settings={})]
    ),
    "a limit under the default": lambda: DeviceLimit.objects.update(
        limits={"max_width": 8, "max_height": 8}
    ),
    "a limit over 100": lambda: DeviceLimit.objects.update(
        limits={"max_width": 101, "max_height": 80}
    ),
    "an unknown device": lambda: DeviceLimit.objects.create(
        device="watch", limits={"max_width": 9, "max_height": 9}
    ),
}


@pytest.mark.parametrize("write", BREAKS.values(), ids=BREAKS)
def test_a_write_that_breaks_a_rule_is_undone_and_not_announced(write):
    before = load_catalogue(), CatalogueRevision.current()
    with pytest.raises(FieldError):
        write()
    assert (load_catalogue(), CatalogueRevision.current()) == before


def test_a_limit_cannot_be_deleted_from_under_the_default():
    DeviceLimit.objects.update(limits={"max_width": 100, "max_height": 100})
    easy().update(settings=BOARD | {"width": 90})
    with pytest.raises(FieldError, match="90x9 on a phone"):
        DeviceLimit.objects.get(device="mobile").delete()


@pytest.mark.parametrize(
    ("slug", "classic"), [("easy", (9, 9, 10)), ("medium", (16, 16, 40)), ("hard", (30, 16, 99))]
)
def test_a_stock_preset_is_classic_on_computers_and_as_dense_upright(slug, classic):
    settings = Preset.objects.get(slug=slug).parsed
    for device in (Device.LAPTOP, Device.DESKTOP):
        shape = settings.shape_for(device)
        assert (shape.width, shape.height, shape.mines) == classic
    for device, screen in ((Device.MOBILE, 390), (Device.TABLET, 768)):
        shape = settings.shape_for(device)
        assert shape.density == pytest.approx(settings.base.density, abs=0.5)
        assert shape.width <= shape.height
        assert shape.width * 28 <= screen
        assert settings.fits(device, DEFAULT_LIMITS[device])

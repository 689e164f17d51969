from typing import Any

from django.db import migrations


def shape(width: int, height: int, mines: int) -> dict[str, int]:
    return {"width": width, "height": height, "mines": mines}


# The variants keep the density, and fit an upright screen without panning. A board that
# fits as it is has none, so that an edit to it reaches every device.
PRESETS = [
    ("easy", "Easy", shape(9, 9, 10), {}),
    (
        "medium",
        "Medium",
        shape(16, 16, 40),
        {"mobile": shape(10, 16, 25)},
    ),
    ("hard", "Hard", shape(30, 16, 99), {"mobile": shape(13, 17, 46), "tablet": shape(20, 24, 99)}),
]
LIMITS = {"mobile": (16, 30), "tablet": (30, 30), "laptop": (50, 30), "desktop": (80, 50)}


def create_defaults(apps: Any, schema_editor: Any) -> None:
    for position, (slug, name, classic, variants) in enumerate(PRESETS, start=1):
        apps.get_model("game", "Preset").objects.create(
            slug=slug,
            name=name,
            order=position * 10,
            is_default=slug == "easy",
            settings={**classic, "lives": 1, "variants": variants},
        )
    for device, (width, height) in LIMITS.items():
        apps.get_model("game", "DeviceLimit").objects.create(
            device=device, limits={"max_width": width, "max_height": height}
        )


class Migration(migrations.Migration):
    dependencies = [("game", "0001_initial")]

    operations = [migrations.RunPython(create_defaults)]

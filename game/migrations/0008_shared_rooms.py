from typing import Any

from django.db import migrations, models

from game.names import checked_name
from game.refusal import Refusal

ROLES = ["host", "player", "spectator", "left", "quit", "removed"]


def mark_shared_rooms(apps: Any, schema_editor: Any) -> None:
    friends = apps.get_model("game", "Seat").objects.filter(role__in=["player", "spectator"])
    apps.get_model("game", "Room").objects.filter(pk__in=friends.values("room")).update(shared=True)


def name_blank_presets(apps: Any, schema_editor: Any) -> None:
    """Invisible names are refused now, and a stored one would stop every edit of the presets."""
    for preset in apps.get_model("game", "Preset").objects.all():
        try:
            checked_name(preset.name)
        except Refusal:
            preset.name = preset.slug[:24]
            preset.save(update_fields=["name"])


class Migration(migrations.Migration):
    dependencies = [("game", "0007_daily_preset")]

    operations = [
        migrations.AddField(
            model_name="room",
            name="shared",
            field=models.BooleanField(
                db_default=False, default=False, help_text="It is nobody's solo game."
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="role",
            field=models.CharField(choices=[(it, it.capitalize()) for it in ROLES], max_length=10),
        ),
        migrations.RunPython(mark_shared_rooms, migrations.RunPython.noop),
        migrations.RunPython(name_blank_presets, migrations.RunPython.noop),
    ]

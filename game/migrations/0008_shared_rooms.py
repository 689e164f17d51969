from typing import Any

from django.db import migrations, models

ROLES = ["host", "player", "spectator", "left", "quit", "removed"]


def mark_shared_rooms(apps: Any, schema_editor: Any) -> None:
    friends = apps.get_model("game", "Seat").objects.filter(role__in=["player", "spectator"])
    apps.get_model("game", "Room").objects.filter(pk__in=friends.values("room")).update(shared=True)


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
    ]

from datetime import timedelta
from typing import Any

from django.db import migrations, models


def keep_older_rooms(apps: Any, schema_editor: Any) -> None:
    """Their invites left no mark, so none of them may pass for untouched."""
    touched = models.F("created_at") + timedelta(seconds=1)
    rooms = apps.get_model("game", "Room").objects
    rooms.filter(head=0, active_at__lt=touched).update(active_at=touched)


class Migration(migrations.Migration):
    dependencies = [("game", "0010_clock_jumps")]

    operations = [
        migrations.AlterField(
            model_name="entry",
            name="seat",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                help_text="None for what the clock does in a race.",
                null=True,
                on_delete=models.DO_NOTHING,
                related_name="+",
                to="game.seat",
            ),
        ),
        migrations.RunPython(keep_older_rooms, migrations.RunPython.noop),
    ]

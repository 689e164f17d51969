from typing import Any

from django.db import migrations, models


def name_racers(apps: Any, schema_editor: Any) -> None:
    """A race's start said nothing of who raced: only its games did."""
    entries, games = (apps.get_model("game", name).objects for name in ("Entry", "Game"))
    starts = entries.filter(kind="start", seat=None).values_list("pk", "round")
    for entry_id, round_id in list(starts):
        racers = games.filter(round=round_id).order_by("seat").values_list("seat", flat=True)
        entries.filter(pk=entry_id).update(data={"racers": list(racers)})


class Migration(migrations.Migration):
    dependencies = [("game", "0008_shared_rooms")]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="data",
            field=models.JSONField(
                help_text="What else its mode needs. It may be secret.", null=True
            ),
        ),
        migrations.RunPython(name_racers, migrations.RunPython.noop),
    ]

from typing import Any

from django.db import migrations


def choose_medium(apps: Any, schema_editor: Any) -> None:
    medium = apps.get_model("game", "Preset").objects.filter(slug="medium").first()
    apps.get_model("game", "DailyOptions").objects.create(preset=medium)


class Migration(migrations.Migration):
    dependencies = [("game", "0006_records_and_daily")]

    operations = [migrations.RunPython(choose_medium)]

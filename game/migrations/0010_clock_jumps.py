from datetime import UTC, datetime, time
from typing import Any

from django.db import migrations, models

# A clock that was set back stamped the following moves alike. No hand opens this many at once.
OPENS_AT_ONCE = 5


def strike_false_times(apps: Any, schema_editor: Any) -> None:
    entries, games, results = (
        apps.get_model("game", it).objects for it in ("Entry", "Game", "Result")
    )
    opens = entries.filter(kind__in=["open", "chord"], outcome="applied")
    bunches = opens.values_list("round", "round__started_at", "at").annotate(n=models.Count("pk"))
    rounds = [
        round_id
        for round_id, started_at, at, _ in bunches.filter(n__gte=OPENS_AT_ONCE)
        if started_at and round(started_at.timestamp() * 1000) == at
    ]
    for round_id in rounds:
        struck = games.filter(round=round_id, status="won")
        struck.update(clock_jumped=True)
        results.filter(game__in=struck).update(timed=False, ranked=False, personal_best=False)
    _choose_again(apps, results.order_by("game__elapsed_ms", "pk"))


def _choose_again(apps: Any, fastest: Any) -> None:
    for tally in apps.get_model("game", "Tally").objects.filter(best__clock_jumped=True):
        best = fastest.filter(guest=tally.guest_id, board=tally.board, timed=True).first()
        tally.best_id = best and best.game_id
        tally.save()
    for entry in apps.get_model("game", "Best").objects.filter(game__clock_jumped=True):
        since = datetime.combine(entry.since, time.min, UTC)
        own = fastest.filter(guest=entry.guest_id, board=entry.board, ranked=True, day=None)
        if best := own.filter(ended_at__gte=since).first():
            entry.game_id, entry.elapsed_ms = best.game_id, best.game.elapsed_ms
            entry.save()
        else:
            entry.delete()


class Migration(migrations.Migration):
    dependencies = [("game", "0009_entry_data")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="clock_jumped",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Its time may be too short, and sets no record.",
            ),
        ),
        migrations.RunPython(strike_false_times, migrations.RunPython.noop),
    ]

from itertools import groupby
from typing import Any

from django.db import migrations


def score_earlier_races(apps: Any, schema_editor: Any) -> None:
    """So that a room's points go on adding up."""
    game, score = apps.get_model("game", "Game"), apps.get_model("game", "Score")
    finished = game.objects.filter(seat__isnull=False, round__ended_at__isnull=False)
    for _, grouped in groupby(finished.order_by("round", "pk").iterator(), lambda it: it.round_id):
        racers = list(grouped)
        ranks = [
            (0, it.elapsed_ms or 0) if it.status == "won" else (1, -it.cleared) for it in racers
        ]
        score.objects.bulk_create(
            score(
                round_id=racer.round_id,
                seat_id=racer.seat_id,
                place=1 + sum(other < rank for other in ranks),
                points=racer.points,
            )
            for racer, rank in zip(racers, ranks, strict=True)
        )


def offer_public_rooms(apps: Any, schema_editor: Any) -> None:
    apps.get_model("game", "PublicOptions").objects.get_or_create(pk=1)


def forget_scores(apps: Any, schema_editor: Any) -> None:
    apps.get_model("game", "Score").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("game", "0012_matches_and_computer_players")]

    operations = [
        migrations.RunPython(score_earlier_races, forget_scores),
        migrations.RunPython(offer_public_rooms, migrations.RunPython.noop),
    ]

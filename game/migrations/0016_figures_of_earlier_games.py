"""Counts the clicks of earlier games from their logs, and finds the bests that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from django.db import migrations

BATCH = 200
COUNTS = ["left_clicks", "right_clicks", "chord_clicks", "wasted_clicks", "flags_set"]
NO_FLAGS = "-noflags"


def batches(rows: Any) -> Iterator[list[Any]]:
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:BATCH]):
        yield batch
        last = batch[-1].pk


def count_clicks(apps: Any, schema_editor: Any) -> None:
    game, entry = apps.get_model("game", "Game"), apps.get_model("game", "Entry")
    uncounted = game.objects.filter(clicks__isnull=False, left_clicks=None)
    clicks = entry.objects.filter(
        kind__in=("open", "flag", "unflag", "chord"), outcome__in=("applied", "noop", "stale_chord")
    )
    for batch in batches(uncounted.select_related("round").defer("round__layout")):
        counted = []
        for it in batch:
            if it.round.settings.get("mode", "coop") not in ("coop", "race"):
                continue
            # A race makes each racer's first click. The log also has those after a game's end.
            made = Counter([("open", "applied")] if it.seat_id else [])
            own = clicks.filter(round=it.round_id, **({"seat": it.seat_id} if it.seat_id else {}))
            log = own.order_by("n").values_list("kind", "outcome")
            made.update(log[: max(0, it.clicks - made.total())])
            if made.total() != it.clicks:
                continue
            kinds = Counter(kind for kind, _ in made.elements())
            it.left_clicks, it.chord_clicks = kinds["open"], kinds["chord"]
            it.right_clicks = kinds["flag"] + kinds["unflag"]
            it.wasted_clicks = sum(n for (_, outcome), n in made.items() if outcome != "applied")
            it.flags_set = made["flag", "applied"]
            counted.append(it)
        game.objects.bulk_update(counted, COUNTS)


def find_bests(apps: Any, schema_editor: Any) -> None:
    tally, result = apps.get_model("game", "Tally"), apps.get_model("game", "Result")
    for wins in batches(result.objects.filter(timed=True, pending=False).select_related("game")):
        games = defaultdict(list)
        for win in wins:
            games[win.guest_id, win.board].append(win.game)
        tallies = tally.objects.filter(
            guest__in={win.guest_id for win in wins}, board__in={win.board for win in wins}
        ).select_related("best_speed", "best_efficiency")
        for it in tallies:
            for field, divisor in (("best_speed", "elapsed_ms"), ("best_efficiency", "clicks")):
                for game in games[it.guest_id, it.board]:
                    if bbbv_per(game, divisor) > bbbv_per(getattr(it, field), divisor):
                        setattr(it, field, game)
        tally.objects.bulk_update(tallies, ["best_speed", "best_efficiency"])


def bbbv_per(game: Any, field: str) -> float:
    divisor = game and getattr(game, field)
    return (game.bbbv_done or 0) / divisor if divisor else 0


def list_wins_without_flags(apps: Any, schema_editor: Any) -> None:
    best, result = apps.get_model("game", "Best"), apps.get_model("game", "Result")
    ranked = result.objects.filter(ranked=True, pending=False, game__flags_set=0)
    for wins in batches(ranked.select_related("game", "guest")):
        entries = [best(**it) for win in wins for it in entries_for(win)]
        stored = best.objects.filter(
            guest__in={it.guest_id for it in entries}, board__in={it.board for it in entries}
        )
        held = {(it.guest_id, it.board, it.span): it for it in stored}
        new = {}
        for it in entries:
            old = held.get(key := (it.guest_id, it.board, it.span))
            if old is None or (it.since, -it.elapsed_ms) > (old.since, -old.elapsed_ms):
                held[key] = new[key] = it
        best.objects.bulk_create(
            new.values(),
            update_conflicts=True,
            unique_fields=["guest", "board", "span"],
            update_fields=["since", "game", "elapsed_ms"],
        )


def entries_for(win: Any) -> Iterator[dict[str, Any]]:
    day, starts = win.ended_at.date(), {"all": date(1970, 1, 1)}
    if win.day is None:
        starts |= {"day": day, "week": day - timedelta(days=day.weekday())}
    for span, since in starts.items():
        yield {
            "guest_id": win.guest_id,
            "board": (f"daily-{win.day}" if win.day else win.board) + NO_FLAGS,
            "span": span,
            "since": since,
            "game_id": win.game_id,
            "elapsed_ms": win.game.elapsed_ms or 0,
            "listed": win.guest.listed,
        }


def unlist_wins_without_flags(apps: Any, schema_editor: Any) -> None:
    apps.get_model("game", "Best").objects.filter(board__endswith=NO_FLAGS).delete()


class Migration(migrations.Migration):
    dependencies = [("game", "0015_clicks_bests_and_paths")]

    operations = [
        migrations.RunPython(count_clicks, migrations.RunPython.noop),
        migrations.RunPython(find_bests, migrations.RunPython.noop),
        migrations.RunPython(list_wins_without_flags, unlist_wins_without_flags),
    ]

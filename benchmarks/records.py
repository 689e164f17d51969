"""The time of the history and leaderboard pages, with 10,000 games and with 100,000.

Run it with `python -m benchmarks.records`, or add `--postgres`. It fills two databases of its own,
and prints the table in docs/performance.md.
"""

import os
import sys
import time
from collections import defaultdict

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection, reset_queries
from django.test import Client
from django.test.utils import CaptureQueriesContext

FEW, MANY = SIZES = 10_000, 100_000
# The sizes take turns, so that other load on the machine falls on both alike.
TURNS, RUNS_A_TURN = 12, 5


def use_database(size: int, create: bool = False) -> None:
    name = f"games_{size}"
    if connection.vendor == "sqlite":
        name = str(settings.DATA_FOLDER / name)
    elif create:
        connection.cursor().execute(f"CREATE DATABASE {name}")
    connection.close()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()
    connection.settings_dict["NAME"] = name
    if create:
        call_command("migrate", verbosity=0)


def measure(path: str, secret: str) -> tuple[float, int]:
    """The fastest run in milliseconds, and the number of queries."""
    client = Client(headers={"Host": "localhost"})
    client.cookies["guest"] = secret
    reset_queries()
    with CaptureQueriesContext(connection) as queries:
        assert b"<tbody>" in client.get(path).content, path
    count, times = len(queries), []
    for _ in range(RUNS_A_TURN):
        began = time.perf_counter()
        client.get(path)
        times.append(time.perf_counter() - began)
    return 1000 * min(times), count


def main() -> None:
    module = "tests.settings_postgres" if "--postgres" in sys.argv else "tests.settings"
    os.environ["DJANGO_SETTINGS_MODULE"] = module
    django.setup()
    from benchmarks.records_crowd import Crowd

    crowds = {}
    for size in SIZES:
        use_database(size, create=True)
        crowds[size] = Crowd()
        crowds[size].play_until(size)
    figures: dict[str, dict[int, list[tuple[float, int]]]] = defaultdict(lambda: defaultdict(list))
    for size in SIZES * TURNS:
        use_database(size)
        for name, path in crowds[size].pages().items():
            figures[name][size].append(measure(path, crowds[size].secret))
    print(f"| Page | Queries | {FEW:,} games | {MANY:,} games | Ratio |")
    print("| --- | --- | --- | --- | --- |")
    for name, by_size in figures.items():
        (few, queries), (many, queries_then) = min(by_size[FEW]), min(by_size[MANY])
        counts = queries if queries == queries_then else f"{queries}, then {queries_then}"
        print(f"| {name} | {counts} | {few:.1f} ms | {many:.1f} ms | {many / few:.2f} |")


if __name__ == "__main__":
    main()

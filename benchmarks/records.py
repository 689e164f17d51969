"""The time of the history and leaderboard pages, with 10,000 games and with 100,000.

Run it with `python -m benchmarks.records`, or add `--postgres`. It fills a database of its own,
and prints the table in docs/performance.md.
"""

import os
import sys
import time

import django

RUNS = 60
SIZES = (10_000, 100_000)


def measure(path: str, secret: str) -> tuple[float, int]:
    """The fastest of the runs in milliseconds, and the number of queries."""
    from django.db import connection, reset_queries
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    client = Client(headers={"Host": "localhost"})
    client.cookies["guest"] = secret
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        response = client.get(path)
        times.append(time.perf_counter() - began)
        assert response.status_code == 200 and b"<tbody>" in response.content, path
    reset_queries()
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    return 1000 * min(times), len(queries)


def main() -> None:
    settings = "tests.settings_postgres" if "--postgres" in sys.argv else "tests.settings"
    os.environ["DJANGO_SETTINGS_MODULE"] = settings
    django.setup()
    from django.core.management import call_command

    from benchmarks.records_crowd import Crowd

    call_command("migrate", verbosity=0)
    crowd, figures = Crowd(), []
    for size in SIZES:
        crowd.play_until(size)
        figures.append({name: measure(path, crowd.secret) for name, path in crowd.pages().items()})
    print(f"| Page | Queries | {SIZES[0]:,} games | {SIZES[1]:,} games | Ratio |")
    print("| --- | --- | --- | --- | --- |")
    for name, (few, queries) in figures[0].items():
        many, queries_then = figures[1][name]
        counts = queries if queries == queries_then else f"{queries}, then {queries_then}"
        print(f"| {name} | {counts} | {few:.1f} ms | {many:.1f} ms | {many / few:.2f} |")


if __name__ == "__main__":
    main()

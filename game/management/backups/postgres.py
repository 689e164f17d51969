"""Copies of a PostgreSQL database, by its own client programs."""

import os
import subprocess
import time
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

NAME = "PostgreSQL"
MEMBER = "database.sql"

_OTHER_CLIENTS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND usename IS NOT NULL AND pid <> pg_backend_pid()
"""


def dump(file: Path) -> None:
    _run("pg_dump", "--no-owner", "--no-privileges", f"--file={file}")


def load(file: Path) -> None:
    """In one transaction. Tables of a version newer than the backup have to go too."""
    tables = map(connection.ops.quote_name, connection.introspection.table_names())
    drops = [f"--command=DROP TABLE {table} CASCADE" for table in tables]
    options = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
    _run("psql", *options, "--set=VERBOSITY=terse", *drops, f"--file={file}")


def in_use() -> bool:
    """Ask before any query of Django's, as this process's own pool would count."""
    driver = connection.Database  # type: ignore[attr-defined]
    with driver.connect(**connection.get_connection_params(), autocommit=True) as database:
        # A client that has just gone is listed for a moment longer.
        for _ in range(10):
            if database.execute(_OTHER_CLIENTS).fetchone() is None:
                return False
            time.sleep(0.1)
    return True


def _run(program: str, *options: str) -> None:
    # Django's recipe for `dbshell` keeps the password off the command line.
    (_, *arguments), secrets = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, ["--no-password", *options]
    )
    environment = {**os.environ, "PGOPTIONS": "-c client_min_messages=error", **(secrets or {})}
    try:
        result = subprocess.run(
            [program, *arguments], env=environment, capture_output=True, text=True
        )
    except FileNotFoundError:
        raise CommandError(f"{program} is missing. Install PostgreSQL's client programs.") from None
    if result.returncode:
        raise CommandError(f"{program} failed: {' '.join(result.stderr.split())}")

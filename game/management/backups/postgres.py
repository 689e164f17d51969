"""Copies of a PostgreSQL database, by its own client programs."""

import os
import subprocess
import time
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import connection

NAME = "PostgreSQL"
MEMBER = "database.sql"

_OTHER_CLIENTS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND usename IS NOT NULL AND pid <> pg_backend_pid()
"""


def dump(file: Path) -> None:
    _refuse_transaction_pooling()
    _run("pg_dump", "--no-owner", "--no-privileges", f"--file={file}")


def load(file: Path) -> None:
    """In one transaction. Tables of a version newer than the backup have to go too."""
    tables = map(connection.ops.quote_name, connection.introspection.table_names())
    drops = [f"--command=DROP TABLE {table} CASCADE" for table in tables]
    options = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
    quiet = ["--set=VERBOSITY=terse", "--command=SET client_min_messages = error"]
    _run("psql", *options, *quiet, *drops, f"--file={file}")


def in_use() -> bool:
    """Ask before any query of Django's, as this process's own pool would count."""
    _refuse_transaction_pooling()
    with _connect() as database:
        # A client that has just gone is listed for a moment longer.
        for _ in range(10):
            if database.execute(_OTHER_CLIENTS).fetchone() is None:
                return False
            time.sleep(0.1)
    return True


def _refuse_transaction_pooling() -> None:
    """Both programs empty their session's search path, and the game would be given it next."""
    with _connect() as one, _connect() as other:
        turns = (one, one, other, other) * 10
        pairs = {(it, it.execute("SELECT pg_backend_pid()").fetchone()) for it in turns}
    if len(pairs) != 2 or len({session for _, session in pairs}) != 2:
        raise CommandError(
            "DATABASE_URL names a pooler in transaction mode, such as PgBouncer. "
            "For this command, set it to the address of PostgreSQL itself."
        )


def _connect() -> Any:
    driver = connection.Database  # type: ignore[attr-defined]
    return driver.connect(**connection.get_connection_params(), autocommit=True)


def _run(program: str, *options: str) -> None:
    # Django's recipe for `dbshell` keeps the password off the command line.
    (_, *arguments), secrets = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, ["--no-password", *options]
    )
    environment = {**os.environ, **(secrets or {})}
    try:
        result = subprocess.run(
            [program, *arguments], env=environment, capture_output=True, text=True
        )
    except FileNotFoundError:
        raise CommandError(f"{program} is missing. Install PostgreSQL's client programs.") from None
    if result.returncode:
        raise CommandError(f"{program} failed: {' '.join(result.stderr.split())}")

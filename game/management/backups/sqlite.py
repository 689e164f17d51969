"""Copies of an SQLite database, by its online backup. A plain copy would miss its write log."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

NAME = "SQLite"
MEMBER = "database.sqlite3"


def dump(file: Path) -> None:
    _copy(_own_file(), file)


def load(file: Path) -> None:
    with _opened(file) as backup:
        if backup.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise CommandError("The database in this backup is damaged. Nothing was changed.")
    _copy(file, _own_file())


def in_use() -> bool:
    """In WAL mode, any other open connection denies this lock."""
    connection.close()
    with _opened(_own_file()) as database:
        database.execute("PRAGMA locking_mode=EXCLUSIVE")
        try:
            database.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return True
            raise
    return False


def _own_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _copy(source: Path, target: Path) -> None:
    """In one step: so it reads one moment's state, and writes all or nothing."""
    with _opened(source) as reader, _opened(target) as writer:
        reader.backup(writer)


@contextmanager
def _opened(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(file, timeout=1)) as database:
            yield database
    except sqlite3.Error as error:
        raise CommandError(f"Cannot use {file}: {error}.") from None

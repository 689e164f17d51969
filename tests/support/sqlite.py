"""Reaching into a running server's SQLite file."""

import contextlib
import sqlite3


def database_of(server):
    file = server.data / "minesweeper.sqlite3"
    return contextlib.closing(sqlite3.connect(file, isolation_level=None))


@contextlib.contextmanager
def locked(database):
    """Requests pile up meanwhile, and then share a batch."""
    database.execute("BEGIN IMMEDIATE")
    yield
    database.execute("COMMIT")

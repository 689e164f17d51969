"""Runs the tests on PostgreSQL: `pytest --ds tests.settings_postgres tests/live`."""

import os
from pathlib import Path

from minesweeper_site import environment
from tests.settings import *  # noqa: F403
from tests.support.postgres import Postgres

_folder = Path(os.environ["MINESWEEPER_DATA"])
TEST_POSTGRES = Postgres(_folder).start()
os.environ["DATABASE_URL"] = TEST_POSTGRES.url
DATABASES = {"default": environment.database(_folder)}
del os.environ["DATABASE_URL"]

"""A data folder and a database after a first start. Copying them saves migrating each time."""

import os
import shutil
import uuid

from tests.support.processes import Daphne


class Installation:
    """On SQLite, or in a database of its own on the given PostgreSQL."""

    def __init__(self, data, postgres=None, template="template1"):
        self.data, self.postgres = data, postgres
        self.database = f"test_{uuid.uuid4().hex}"
        if postgres:
            postgres.execute(f"CREATE DATABASE {self.database} TEMPLATE {template}")

    def daphne(self, *flags, **settings):
        if self.postgres:
            settings.setdefault("DATABASE_URL", self.postgres.url_of(self.database))
        return Daphne(self.data, *flags, **settings)

    def copy(self, folder):
        data = shutil.copytree(self.data, folder / "data", ignore=shutil.ignore_patterns("static"))
        # Hundreds of files, which no server writes to.
        shutil.copytree(self.data / "static", data / "static", copy_function=os.link)
        return Installation(data, self.postgres, template=self.database)

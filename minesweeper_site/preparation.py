"""Makes the database and the static files ready to serve."""

from collections.abc import Sequence

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line
from django.db import Error as DatabaseError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from frontend.assets import publish
from minesweeper_site.failure import Failure


def prepare(migrate: bool) -> None:
    django.setup()
    # Several processes may start at once.
    with FileLock(settings.DATA_FOLDER / "prepare.lock"):
        if migrate:
            _migrate()
        else:
            _check_migrated()
        if settings.STATIC_ROOT:
            publish(settings.STATIC_ROOT)


def run_django_command(arguments: Sequence[str]) -> None:
    django.setup()
    # A new installation has no tables yet, and its first command is often createsuperuser.
    if arguments and arguments[0] in ("createsuperuser", "export_presets", "import_presets"):
        _migrate()
    elif arguments and arguments[0] in ("migrate", "backup", "restore"):
        _check_database()
    execute_from_command_line(["minesweeper manage", *arguments])


def _migrate() -> None:
    _check_database()
    try:
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except DatabaseError as error:
        raise _unusable(error) from None
    finally:
        connection.close()


def _check_migrated() -> None:
    _check_database()
    try:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise Failure("The database is not up to date. Run: minesweeper manage migrate")
    except DatabaseError as error:
        raise _unusable(error) from None
    finally:
        connection.close()


def _check_database() -> None:
    """Through the pool, the cause of a failure would be logged many times and then be lost."""
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        driver.connect(**connection.get_connection_params()).close()
    except (driver.Error, ImproperlyConfigured) as error:
        raise _unusable(error) from None


def _unusable(error: Exception) -> Failure:
    return Failure(f"Cannot use the database (DATABASE_URL): {error}")

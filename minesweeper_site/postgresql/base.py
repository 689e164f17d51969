"""Django's PostgreSQL backend, with time limits on every transaction.

They are set in each transaction, as PgBouncer keeps nothing that is set for a session.
"""

from functools import cached_property
from types import TracebackType
from typing import Any

from django.db import OperationalError
from django.db.backends.postgresql import base, schema
from django.db.utils import DatabaseErrorWrapper

LIMITS = {
    # Frees the locks of a process that freezes, or whose machine is lost.
    "idle_in_transaction_session_timeout": "6s",
    # Under the writer's 2 s. Whoever holds one room and waits for another then gives up before
    # the first room's moves do.
    "lock_timeout": "1500ms",
    "statement_timeout": "30s",
}
LIMITS_SINCE_17 = {"transaction_timeout": "60s"}
# PostgreSQL's codes for a session that it ended for taking too long.
_ENDED = ("25P03", "25P04")


class _Errors(DatabaseErrorWrapper):
    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        """Django would call it an internal error. It is a lost connection, so worth a retry."""
        if getattr(error, "sqlstate", None) in _ENDED:
            raise OperationalError(str(error)) from error
        super().__exit__(kind, error, traceback)


class _SchemaEditor(schema.DatabaseSchemaEditor):
    def __enter__(self) -> Any:
        """A migration of a large table takes as long as it takes."""
        super().__enter__()
        if self.atomic_migration:
            limits = _limits(self.connection.connection)
            self.connection.connection.execute(_set_local(dict.fromkeys(limits, "0")))
        return self


class DatabaseWrapper(base.DatabaseWrapper):
    SchemaEditorClass = _SchemaEditor

    @cached_property
    def wrap_database_errors(self) -> DatabaseErrorWrapper:
        return _Errors(self)

    def _start_transaction_under_autocommit(self) -> None:
        """`atomic` calls this, where a backend has it. The limits cost no round trip more."""
        with self.wrap_database_errors:
            self.connection.execute(f"BEGIN; {_set_local(_limits(self.connection))}")


def _limits(connection: Any) -> dict[str, str]:
    return LIMITS | LIMITS_SINCE_17 if connection.info.server_version >= 170_000 else LIMITS


def _set_local(limits: dict[str, str]) -> str:
    return "; ".join(f"SET LOCAL {name} = '{value}'" for name, value in limits.items())

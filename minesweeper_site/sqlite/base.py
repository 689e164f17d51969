"""Django's SQLite backend, in which the threads of a process take turns to write.

SQLite has no line for its write lock: whoever finds it taken sleeps ever longer between tries.
In a crowd, the views would take it again and again while the writer of all moves sleeps.
"""

import threading

from django.db.backends.sqlite3 import base

# After this, SQLite's own wait takes over, so the line never decides whether a write fails.
LONGEST_WAIT_S = 0.5

_turn = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def _start_transaction_under_autocommit(self) -> None:
        self._has_turn = _turn.acquire(timeout=LONGEST_WAIT_S)
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def commit(self) -> None:
        # If it fails, a rollback follows.
        super().commit()
        self._end_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._end_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _turn.release()

"""Reads and appends to the rooms' logs, for a whole batch at a time.

This is the only hand-written SQL. Through the ORM, these statements cost more than all the rest
of a move. They run on SQLite and on PostgreSQL alike.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, starmap
from typing import Any, TypeVar

import msgspec
from django.db import connection
from django.utils import timezone

T = TypeVar("T")
# A room's `head` and `revision`.
Version = tuple[int, int]

# The most that every supported SQLite takes in one statement.
_MAX_PARAMETERS = 999


class Line(msgspec.Struct, gc=False):
    """One row of the `Entry` table, without the cost of a model."""

    room_id: int
    n: int
    round_id: int
    seat_id: int
    key: str
    kind: str
    cell: int | None
    outcome: str
    at: int

    @property
    def request_id(self) -> str:
        return self.key.partition(":")[2]


_FIELDS = Line.__struct_fields__
_COLUMNS = ", ".join(f'"{name}"' for name in _FIELDS)


def versions(room_ids: Iterable[int], lock: bool = False) -> dict[int, Version]:
    """Rooms are locked in one order, so that two processes cannot wait for each other."""
    # SQLite needs no clause: its transaction has locked everything.
    locking = lock and connection.features.has_select_for_update
    clause = connection.ops.for_update_sql(no_key=True) if locking else ""
    return {
        room_id: (head, revision)
        for ids in _chunks(sorted(room_ids))
        for room_id, head, revision in _run(
            f"SELECT id, head, revision FROM game_room WHERE id IN {_marks(ids)} "
            f"ORDER BY id {clause}",
            ids,
        )
    }


def used_keys(keys: Sequence[str]) -> set[str]:
    return {
        key
        for some in _chunks(keys)
        for (key,) in _run(f'SELECT "key" FROM game_entry WHERE "key" IN {_marks(some)}', some)
    }


def of_round(round_id: int) -> Iterator[Line]:
    query = f"SELECT {_COLUMNS} FROM game_entry WHERE round_id = %s ORDER BY n"
    return starmap(Line, _run(query, [round_id]))


def after(heads: Mapping[int, int]) -> defaultdict[int, list[Line]]:
    """For each room, its lines past the given number, in order."""
    found: defaultdict[int, list[Line]] = defaultdict(list)
    for some in _chunks(list(heads.items()), parameters_each=2):
        wanted = " OR ".join(["(room_id = %s AND n > %s)"] * len(some))
        query = f"SELECT {_COLUMNS} FROM game_entry WHERE {wanted} ORDER BY n"
        for line in starmap(Line, _run(query, list(chain.from_iterable(some)))):
            found[line.room_id].append(line)
    return found


def append(lines: Sequence[Line]) -> None:
    for some in _chunks(lines, parameters_each=len(_FIELDS)):
        rows = ", ".join([_marks(_FIELDS)] * len(some))
        values = list(chain.from_iterable(map(msgspec.structs.astuple, some)))
        _run(f"INSERT INTO game_entry ({_COLUMNS}) VALUES {rows}", values)
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    for ids in _chunks(list({line.room_id for line in lines}), parameters_each=2):
        _run(
            "UPDATE game_room SET active_at = %s, "
            "head = (SELECT MAX(n) FROM game_entry WHERE room_id = game_room.id) "
            f"WHERE id IN {_marks(ids)}",
            [now, *ids],
        )


def limit_waiting(lock_ms: int) -> None:
    """For this transaction on PostgreSQL, where one room can be locked while the rest are free."""
    if connection.vendor == "postgresql":
        # The second frees this process's rooms for the others, should it freeze while it has them.
        _run(
            "SELECT set_config('lock_timeout', %s, true), "
            "set_config('idle_in_transaction_session_timeout', '6s', true)",
            [str(lock_ms)],
        )


def _run(statement: str, parameters: Sequence[Any]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return cursor.fetchall() if statement.startswith("SELECT") else []


def _chunks(items: Sequence[T], parameters_each: int = 1) -> Iterator[Sequence[T]]:
    size = _MAX_PARAMETERS // parameters_each
    return (items[start : start + size] for start in range(0, len(items), size))


def _marks(values: Sequence[object]) -> str:
    return f"({', '.join(['%s'] * len(values))})"

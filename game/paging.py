"""Many rows, a page at a time. A server-side cursor would not work through PgBouncer."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet


def pages(rows: QuerySet[Any, Any], size: int, key: str = "pk") -> Iterator[list[Any]]:
    """In the order of a unique `key`. Rows are models, or tuples that begin with it."""
    rows = rest = rows.order_by(key)
    while page := list(rest[:size]):
        last = page[-1][0] if isinstance(page[-1], tuple) else getattr(page[-1], key)
        yield page
        if len(page) < size:
            return
        rest = rows.filter(**{f"{key}__gt": last})

"""A queue in which kinds of work take turns, and within a kind, those who asked for it."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    def __init__(self) -> None:
        # At both levels, the first key is next, and goes to the back once it is served.
        self._kinds: dict[str, dict[str, deque[T]]] = {}

    def __bool__(self) -> bool:
        return bool(self._kinds)

    def count(self, kind: str) -> int:
        return sum(map(len, self._kinds.get(kind, {}).values()))

    def put(self, kind: str, owner: str, item: T) -> None:
        self._kinds.setdefault(kind, {}).setdefault(owner, deque()).append(item)

    def take(self) -> T:
        owners = self._kinds.pop(kind := next(iter(self._kinds)))
        items = owners.pop(owner := next(iter(owners)))
        item = items.popleft()
        if items:
            owners[owner] = items
        if owners:
            self._kinds[kind] = owners
        return item

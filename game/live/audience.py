"""The sockets of one room in this process, and what is waiting to be written to them."""

import asyncio
from collections import defaultdict
from itertools import islice

from game import metrics
from game.live.client import Client
from game.live.events import Close, Event, encode, frame, frames
from game.live.rooms.party import MAX_NAMED_WATCHERS
from game.live.work import (
    Attendance,
    CloseAll,
    Outcome,
    PartyNews,
    Snapshots,
    ToAll,
    ToOne,
    ToSeat,
    TurnAway,
    Welcome,
)
from game.models import Role
from game.models.rooms import public_player_id


class Audience:
    """Seated clients get events at once. Watchers share one frame, which waits for `flush`."""

    def __init__(self) -> None:
        self.joining: set[Client] = set()
        self.seated: set[Client] = set()
        # A dict for its order: the first to come are the ones that are named.
        self.watchers: dict[Client, None] = {}
        self.peers: frozenset[str] = frozenset()
        # In a race, where someone points says something of their board.
        self.racing = False
        self.alarm: asyncio.TimerHandle | None = None
        # Built anew only when the seats or the count change, as every batch asks for it.
        self._attendance: Attendance | None = None
        self._counted: tuple[int, tuple[str, ...]] = (0, ())
        self._outboxes: defaultdict[Client, list[str]] = defaultdict(list)
        self._for_watchers: list[str] = []
        self._cursors: dict[str, Event] = {}

    def __bool__(self) -> bool:
        return bool(self.joining or self.seated or self.watchers)

    @property
    def lagging(self) -> bool:
        return bool(self._for_watchers or self._cursors)

    def attendance(self) -> Attendance | None:
        if not (self.seated or self.watchers):
            return None
        if self._attendance is None:
            seats = frozenset(it.seat_id for it in self.seated if it.seat_id is not None)
            self._attendance = Attendance(seats, *self._counted)
        return self._attendance

    def recount(self) -> bool:
        """Count the watchers, and say if that changed. A crowd is counted now and then only."""
        names = tuple(client.name for client in islice(self.watchers, MAX_NAMED_WATCHERS))
        before, self._counted = self._counted, (len(self.watchers), names)
        if before != self._counted:
            self._attendance = None
        return before != self._counted

    def remove(self, client: Client) -> None:
        self.joining.discard(client)
        self.seated.discard(client)
        self._attendance = None
        self.watchers.pop(client, None)

    async def deliver(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            match outcome:
                case ToAll(event):
                    self._to_all(event)
                case ToSeat(seat_id, event):
                    self._to_seat(seat_id, event)
                case Snapshots():
                    self._send_snapshots(outcome)
                case ToOne(client, event):
                    if event["type"] == "error":
                        metrics.refusals.labels(event["code"]).inc()
                    self._outboxes[client].append(encode(event))
                case Welcome():
                    await self._welcome(outcome)
                case TurnAway(client, code):
                    await self._dismiss(client, code)
                case PartyNews():
                    await self._party_changed(outcome)
                case CloseAll(code):
                    await self._dismiss_all(code)
        await self._flush_seated()

    async def abandon(self) -> None:
        """After a delivery broke off, any client may have a gap. Each must start afresh."""
        self._outboxes.clear()
        self._for_watchers.clear()
        await self._dismiss_all(Close.TRY_AGAIN)

    def point(self, event: Event) -> None:
        """Of each player's cursors and pings, only the latest waits."""
        if not self.racing:
            self._cursors[event["type"] + event["by"]] = event

    async def flush(self) -> None:
        cursors, self._cursors = self._cursors, {}
        for event in cursors.values():
            self._to_all(event)
        await self._flush_seated()
        await self._flush_watchers()

    def _to_all(self, event: Event) -> None:
        encoded = encode(event)
        for client in self.seated:
            self._outboxes[client].append(encoded)
        if self.watchers:
            self._for_watchers.append(encoded)

    def _to_seat(self, seat_id: int, event: Event) -> None:
        for client in self.seated:
            if client.seat_id == seat_id:
                self._outboxes[client].append(_addressed(event, client.role, seat_id))

    def _send_snapshots(self, snapshots: Snapshots) -> None:
        self._note_racing(snapshots.common)
        for client in self.seated:
            snapshot = snapshots.own.get(client.seat_id or 0, snapshots.common)
            self._outboxes[client].append(_addressed(snapshot, client.role, client.seat_id))
        if self.watchers:
            self._for_watchers.append(_addressed(snapshots.common, Role.SPECTATOR, None))

    def _note_racing(self, snapshot: Event) -> None:
        self.racing = "race" in snapshot and "solution" not in snapshot
        if self.racing:
            self._cursors.clear()

    async def _welcome(self, welcome: Welcome) -> None:
        # A commit that took too long may have begun a race, and its report was never delivered.
        self._note_racing(welcome.snapshot)
        client = welcome.client
        if client not in self.joining:
            return
        client.seat_id, client.role, client.name = welcome.seat_id, welcome.role, welcome.name
        if client.seat_id is None:
            # What is waiting is older than the newcomer's snapshot.
            await self._flush_watchers()
            self.watchers[client] = None
        else:
            self.seated.add(client)
            self._attendance = None
        self.joining.discard(client)
        await client.send(frame([_addressed(welcome.snapshot, client.role, client.seat_id)]))
        client.settle()

    async def _party_changed(self, news: PartyNews) -> None:
        self.peers = news.peers
        for client in list(self.watchers):
            if client.entrance.link and client.entrance.link.token != news.watch_token:
                await self._dismiss(client, Close.UNKNOWN_LINK)
        for client in list(self.seated):
            role = news.roles.get(client.seat_id or 0)
            if role is None:
                removed = client.seat_id in news.removed
                await self._dismiss(client, Close.REMOVED if removed else Close.UNKNOWN_LINK)
            else:
                client.role = role
        self._to_all(news.event)

    async def _dismiss_all(self, code: Close) -> None:
        for client in [*self.joining, *self.seated, *self.watchers]:
            await self._dismiss(client, code)

    async def _dismiss(self, client: Client, code: Close) -> None:
        self.remove(client)
        for text in frames(self._outboxes.pop(client, [])):
            await client.send(text)
        await client.dismiss(code)

    async def _flush_seated(self) -> None:
        outboxes, self._outboxes = self._outboxes, defaultdict(list)
        for client, waiting in outboxes.items():
            for text in frames(waiting):
                await client.send(text)

    async def _flush_watchers(self) -> None:
        waiting, self._for_watchers = self._for_watchers, []
        for text in frames(waiting):
            for client in list(self.watchers):
                await client.send(text)


def _addressed(event: Event, role: str, seat_id: int | None) -> str:
    """A snapshot says who its reader is."""
    if event["type"] != "snapshot":
        return encode(event)
    you = None if seat_id is None else public_player_id(seat_id)
    return encode(event | {"role": role, "you": you})

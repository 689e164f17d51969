"""A process's copy of one room. It lives in the writer's thread, and is used under its lock."""

from dataclasses import replace

from game.live import events
from game.live.client import Client
from game.live.events import Close, Event
from game.live.hosting import change_party
from game.live.party import Party
from game.live.requests import Move, NewGame, kind_of
from game.live.seating import NoEntry, admit, only_watching, watcher_name
from game.live.table import Table
from game.live.work import (
    Ask,
    Attendance,
    CloseAll,
    Expel,
    Join,
    Outcome,
    PartyNews,
    Report,
    ToAll,
    ToOne,
    TurnAway,
    Welcome,
    Work,
)
from game.models import Entry, Link, Role, Round, Seat
from game.models.rooms import PLAYING_ROLES, public_room_id
from game.refusal import Refusal
from game.rounds import create_round
from game.setup import grant


class LiveRoom:
    def __init__(self, room_id: int, process: str) -> None:
        self.id = room_id
        self.process = process
        self.party = Party(room_id)
        self.table = Table(Round.objects.filter(room_id=room_id).latest("number"))
        self.head = self.party.room.head
        self.last_at = 0
        for entry in self.table.round.entries.order_by("n"):
            self.table.replay(entry)
            self._count(entry)
        # Entries for the writer to insert.
        self.unsaved: list[Entry] = []
        self._announced_revision: int | None = None
        # Sockets can be older than this copy, if an earlier one was dropped after a failure.
        self._outcomes: list[Outcome] = [ToAll(self._snapshot())]

    def catch_up(self, head: int, revision: int) -> None:
        """Take in what other processes have committed."""
        if revision != self.party.room.revision:
            self.party = Party(self.id)
        if head == self.head:
            return
        for entry in Entry.objects.filter(room_id=self.id, n__gt=self.head).order_by("n"):
            if entry.round_id != self.table.round.pk:
                self._begin(entry.round, entry)
            elif diff := self.table.replay(entry):
                self._outcomes.append(ToAll(diff))
            self._count(entry)
        self.head = head

    def do(self, work: Work, used_keys: set[str]) -> Report:
        revision = self.party.room.revision
        if self.party.room.closed:
            self._outcomes.clear()
            return Report([CloseAll(Close.UNKNOWN_LINK)])
        self.party.attend(self.process, work.attendance)
        for job in work.jobs:
            match job:
                case Join(client):
                    self._join(client)
                case Ask():
                    self._answer(job, used_keys)
                case Expel(client, code):
                    self._outcomes.append(TurnAway(client, code))
        self._announce_party()
        outcomes, self._outcomes = self._outcomes, []
        return Report(outcomes, bool(self.unsaved) or self.party.room.revision != revision)

    def _join(self, client: Client) -> None:
        try:
            seat = admit(self.party, client.guest_id, client.entrance)
        except NoEntry as refused:
            self._outcomes.append(TurnAway(client, refused.code))
            return
        here = self.party.attendances.get(self.process, Attendance())
        if seat is None:
            self.party.attend(self.process, here)
            name = watcher_name(client.guest_id)
            self._outcomes.append(Welcome(client, None, Role.SPECTATOR, name, self._snapshot()))
        else:
            self.party.attend(self.process, replace(here, seats=here.seats | {seat.pk}))
            self._outcomes.append(Welcome(client, seat.pk, seat.role, seat.name, self._snapshot()))

    def _answer(self, ask: Ask, used_keys: set[str]) -> None:
        request, seat_id = ask.request, ask.client.seat_id
        assert seat_id is not None
        key = Entry.key_for(seat_id, request.id)
        if key in used_keys:
            self._outcomes.append(ToOne(ask.client, events.noop(request.id)))
            return
        entry = Entry(
            room_id=self.id,
            seat_id=seat_id,
            key=key,
            kind=kind_of(request),
            cell=request.cell if isinstance(request, Move) else None,
            outcome=Entry.APPLIED,
            at=max(ask.at, self.last_at),
        )
        try:
            self._judge(ask, entry)
        except Refusal as refusal:
            entry.outcome = refusal.code
            self._outcomes.append(ToOne(ask.client, events.error(request.id, refusal)))
        # Even a request that did nothing is logged: resent later, it might do something.
        if entry.outcome == Entry.APPLIED or not self.table.full:
            used_keys.add(key)
            self._log(entry)

    def _judge(self, ask: Ask, entry: Entry) -> None:
        request = ask.request
        seat = self.party.seats.get(entry.seat_id)
        if seat is None:
            raise Refusal("removed", "You are no longer in this room.")
        if not isinstance(request, Move | NewGame):
            change_party(self.party, seat, request)
            self._outcomes.append(ToOne(ask.client, events.done(request.id)))
        elif seat.role not in PLAYING_ROLES:
            raise only_watching()
        elif isinstance(request, NewGame):
            self._new_game(request, seat, ask.client, entry)
        elif diff := self.table.judge(request, entry):
            self._outcomes.append(ToAll(diff))
        else:
            entry.outcome = Entry.NOOP
            self._outcomes.append(ToOne(ask.client, events.noop(request.id)))

    def _new_game(self, request: NewGame, seat: Seat, client: Client, entry: Entry) -> None:
        table = self.table
        table.check_current(request.game)
        if not (seat.role == Role.HOST or table.play.board.ended or self.party.host_is_away()):
            raise Refusal("not_host", "Only the host can start a new game before this one ends.")
        setup = grant(request, client.browser, table.setup)
        self._begin(create_round(self.id, table.round.number + 1, setup), entry)

    def _begin(self, round_: Round, entry: Entry) -> None:
        self.table = Table(round_)
        self._outcomes.append(ToAll(self._snapshot() | events.caused_by(entry)))

    def _log(self, entry: Entry) -> None:
        self.head += 1
        entry.n = self.head
        entry.round_id = self.table.round.pk
        self.unsaved.append(entry)
        self._count(entry)

    def _count(self, entry: Entry) -> None:
        self.table.entries += 1
        self.last_at = entry.at

    def _announce_party(self) -> None:
        party = self.party
        if self._announced_revision == party.room.revision:
            return
        self._announced_revision = party.room.revision
        self._outcomes.append(
            PartyNews(
                roles={seat_id: seat.role for seat_id, seat in party.seats.items()},
                watch_token=party.links[Link.Kind.WATCH].token,
                peers=frozenset(party.attendances) - {self.process},
                snapshot=self._snapshot(),
            )
        )

    def _snapshot(self) -> Event:
        room = public_room_id(self.id)
        return self.table.snapshot() | {"room": room, "party": self.party.describe()}

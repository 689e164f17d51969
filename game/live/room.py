"""A process's copy of one room. It lives in the writer's thread, and is used under its lock."""

from dataclasses import replace

from game.live import events, log
from game.live.client import Client
from game.live.events import Close, Event
from game.live.hosting import change_party
from game.live.log import Line, Version
from game.live.party import Party
from game.live.requests import Move, NewGame, kind_of
from game.live.seating import NoEntry, admit, only_watching, watcher_name
from game.live.table import FULL_LOG, Table, too_many_moves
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
        for line in log.of_round(self.table.round.pk):
            self.table.replay(line)
            self._count(line)
        # For the writer to append.
        self.unsaved: list[Line] = []
        self._announced_revision: int | None = None
        # Sockets can be older than this copy, if an earlier one was dropped after a failure.
        self._outcomes: list[Outcome] = [ToAll(self._snapshot())]

    def catch_up(self, version: Version, missed: list[Line]) -> None:
        """Take in what other processes have committed."""
        self.head, revision = version
        if revision != self.party.room.revision:
            self.party = Party(self.id)
        for line in missed:
            if line.round_id != self.table.round.pk:
                self._begin(Round.objects.get(pk=line.round_id), line)
            elif change := self.table.replay(line):
                self._outcomes.append(ToAll(self.table.diff(change, line)))
            self._count(line)

    def do(self, work: Work, used_keys: set[str]) -> Report:
        revision = self.party.room.revision
        if self.party.room.closed:
            self._outcomes.clear()
            return Report([CloseAll(Close.UNKNOWN_LINK)])
        self.party.attend(self.process, work.attendance)
        for job in work.jobs:
            match job:
                case Ask():
                    self._answer(job, used_keys)
                case Join(client):
                    self._join(client)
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
        if ask.key in used_keys:
            self._outcomes.append(ToOne(ask.client, events.noop(request.id)))
            return
        line = Line(
            room_id=self.id,
            n=self.head + 1,
            round_id=self.table.round.pk,
            seat_id=seat_id,
            key=ask.key,
            kind=kind_of(request),
            cell=request.cell if isinstance(request, Move) else None,
            outcome=Entry.APPLIED,
            at=max(ask.at, self.last_at),
        )
        try:
            self._judge(ask, line)
        except Refusal as refusal:
            line.outcome = refusal.code
            self._outcomes.append(ToOne(ask.client, events.error(request.id, refusal)))
        # Even a request that did nothing is logged: resent later, it might do something.
        if line.outcome == Entry.APPLIED or self.table.has_room_for(seat_id):
            used_keys.add(ask.key)
            self._log(line)

    def _judge(self, ask: Ask, line: Line) -> None:
        request = ask.request
        seat = self.party.seats.get(line.seat_id)
        if seat is None:
            raise Refusal("removed", "You are no longer in this room.")
        if not isinstance(request, Move | NewGame):
            # The host must stay able to remove whoever filled the log.
            hosting = seat.role == Role.HOST and self.table.entries < FULL_LOG
            if not (hosting or self.table.has_room_for(seat.pk)):
                raise too_many_moves()
            change_party(self.party, seat, request)
            self._outcomes.append(ToOne(ask.client, events.done(request.id)))
        elif seat.role not in PLAYING_ROLES:
            raise only_watching()
        elif isinstance(request, NewGame):
            self._new_game(request, seat, ask.client, line)
        elif diff := self.table.judge(request, line):
            self._outcomes.append(ToAll(diff))
        else:
            line.outcome = Entry.NOOP
            self._outcomes.append(ToOne(ask.client, events.noop(request.id)))

    def _new_game(self, request: NewGame, seat: Seat, client: Client, line: Line) -> None:
        table = self.table
        table.check_current(request.game)
        if not (seat.role == Role.HOST or table.play.board.ended or self.party.host_is_away()):
            raise Refusal("not_host", "Only the host can start a new game before this one ends.")
        setup = grant(request, client.browser, table.setup)
        self._begin(create_round(self.id, table.round.number + 1, setup), line)

    def _begin(self, round_: Round, line: Line) -> None:
        self.table = Table(round_)
        line.round_id = round_.pk
        self._outcomes.append(ToAll(self._snapshot() | events.caused_by(line)))

    def _log(self, line: Line) -> None:
        self.head = line.n
        self.unsaved.append(line)
        self._count(line)

    def _count(self, line: Line) -> None:
        self.table.count(line)
        self.last_at = line.at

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

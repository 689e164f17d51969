"""A process's copy of one room. It lives in the writer's thread, and is used under its lock."""

from msgspec.structs import replace

from game.clock import now_ms
from game.live import events
from game.live.client import Client
from game.live.events import Event
from game.live.requests import EndRace, Hint, Leave, Move, NewGame, kind_of
from game.live.rooms import log
from game.live.rooms.dealing import NeedsLayout
from game.live.rooms.hinting import NeedsHint, take_hint
from game.live.rooms.hosting import change_party, only_the_host
from game.live.rooms.log import Line, Version
from game.live.rooms.new_round import counts_down, next_setup, table_for
from game.live.rooms.party import Party
from game.live.rooms.race_table import COUNTDOWN_MS, FINISH, START
from game.live.rooms.seating import NoEntry, admit, only_watching, watcher_name
from game.live.rooms.table import FULL_LOG, too_many_moves
from game.live.work import (
    Ask,
    Attendance,
    Expel,
    FindHint,
    Hold,
    Job,
    Join,
    Outcome,
    PartyNews,
    Report,
    Snapshots,
    ToAll,
    ToOne,
    ToSeat,
    TurnAway,
    Welcome,
    Work,
)
from game.models import Entry, Link, Role, Round, Seat
from game.models.rooms import PLAYING_ROLES, public_room_id
from game.refusal import Refusal
from game.rounds.saving import create_round


class LiveRoom:
    def __init__(self, room_id: int, process: str) -> None:
        self.id = room_id
        self.process = process
        self.party = Party(room_id)
        self.table = table_for(Round.objects.filter(room_id=room_id).latest("number"))
        self.head = self.party.room.head
        self.last_at = 0
        for line in log.of_round(self.table.round.pk):
            self.table.replay(line)
            self._count(line)
        # For the writer to append.
        self.unsaved: list[Line] = []
        self._announced_party: tuple[int, bool] | None = None
        self._announced_roles = self.party.roles
        self._hints: list[FindHint] = []
        self._outcomes: list[Outcome] = []
        # Sockets can be older than this copy, if an earlier one was dropped after a failure.
        self._announce_snapshots()

    @property
    def version(self) -> Version:
        return self.head, self.party.room.revision

    def catch_up(self, version: Version, missed: list[Line]) -> None:
        """Take in what other processes have committed."""
        self.head, revision = version
        if revision != self.party.room.revision:
            self.party = Party(self.id)
        for line in missed:
            if line.round_id != self.table.round.pk:
                self._begin(Round.objects.get(pk=line.round_id), line)
            elif change := self.table.replay(line):
                self._outcomes.append(self.table.announce(change, line))
            elif line.kind in (START, FINISH):
                self._announce_snapshots()
            elif line.kind == "hint" and line.outcome == Entry.APPLIED:
                self._announce_hint(line)
            self._count(line)

    def do(self, work: Work, used_keys: set[str]) -> Report:
        revision = self.party.room.revision
        self.party.attend(self.process, work.attendance)
        hold = self._do_jobs(work.jobs, used_keys)
        now = now_ms()
        self._keep_time(now)
        self._announce_party()
        self._outcomes += map(ToAll, self.table.news(now))
        outcomes, hints, self._outcomes, self._hints = self._outcomes, self._hints, [], []
        wrote = bool(self.unsaved) or self.party.room.revision != revision
        return Report(outcomes, wrote, wake_at=self._wake_at(), hints=hints, hold=hold)

    def _wake_at(self) -> int | None:
        told_away = self._announced_party is not None and self._announced_party[1]
        times = self.table.wake_at, None if told_away else self.party.host_away_at()
        return min((at for at in times if at is not None), default=None)

    def _do_jobs(self, jobs: list[Job], used_keys: set[str]) -> Hold | None:
        for index, job in enumerate(jobs):
            match job:
                case Ask():
                    self._keep_time(job.at)
                    try:
                        self._answer(job, used_keys)
                    except NeedsLayout as needed:
                        return Hold(needed.order, job, jobs[index + 1 :])
                    except NeedsHint as needed:
                        self._hints.append(needed.errand)
                case Join(client):
                    self._keep_time(now_ms())
                    self._join(client)
                case Expel(client, code):
                    self._outcomes.append(TurnAway(client, code))
        return None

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
            welcome = Welcome(client, None, Role.SPECTATOR, name, self._snapshot(None))
        else:
            self.party.attend(self.process, replace(here, seats=here.seats | {seat.pk}))
            welcome = Welcome(client, seat.pk, seat.role, seat.name, self._snapshot(seat.pk))
        self._outcomes.append(welcome)
        self._outcomes += (ToOne(client, event) for event in self.table.greeting())

    def _answer(self, ask: Ask, used_keys: set[str]) -> None:
        request, seat_id = ask.request, ask.client.seat_id
        assert seat_id is not None
        if ask.key in used_keys:
            self._outcomes.append(ToOne(ask.client, events.noop(request.id)))
            return
        line = self._new_line(seat_id, ask.key, kind_of(request), ask.at)
        line.cell = request.cell if isinstance(request, Move) else None
        try:
            self._judge(ask, self.party.seats.get(seat_id), line)
        except Refusal as refusal:
            line.outcome = refusal.code
            self._outcomes.append(ToOne(ask.client, events.error(request.id, refusal)))
        # Even a request that did nothing is logged: resent later, it might do something.
        if line.outcome == Entry.APPLIED or self.table.has_room_for(seat_id):
            used_keys.add(ask.key)
            self._log(line)

    def _judge(self, ask: Ask, seat: Seat | None, line: Line) -> None:
        request = ask.request
        self._check_allowed(ask, seat)
        assert seat is not None
        if isinstance(request, Move):
            if change := self.table.judge(request, line, ask.dealt):
                self._outcomes.append(self.table.announce(change, line))
            else:
                line.outcome = Entry.NOOP
                self._outcomes.append(ToOne(ask.client, events.noop(request.id)))
        elif isinstance(request, NewGame):
            setup = next_setup(self.table, self.party, seat, request, ask.client.browser, ask.dealt)
            self._finish_race(line.at)
            starts_at = line.at + COUNTDOWN_MS if counts_down(setup, request) else None
            self._begin(create_round(self.id, self.table.round.number + 1, setup, starts_at), line)
        elif isinstance(request, Hint):
            hint = take_hint(self.table, self.party, ask, request)
            self._announce_hint(line)
            self._outcomes.append(ToOne(ask.client, hint))
        else:
            if isinstance(request, EndRace):
                self._end_race(request, seat, line.at)
            else:
                change_party(self.party, seat, request)
            self._outcomes.append(ToOne(ask.client, events.done(request.id)))

    def _check_allowed(self, ask: Ask, seat: Seat | None) -> None:
        if seat is None:
            raise Refusal("removed", "You are no longer in this room.")
        plays = isinstance(ask.request, Move | Hint)
        if (plays or isinstance(ask.request, NewGame)) and seat.role not in PLAYING_ROLES:
            raise only_watching()
        # The host must stay able to remove whoever filled the log, and anyone to start or go.
        hosts = not plays and seat.role == Role.HOST and self.table.entries < FULL_LOG
        if not (
            self.table.has_room_for(seat.pk) or hosts or isinstance(ask.request, NewGame | Leave)
        ):
            raise too_many_moves()

    def _end_race(self, request: EndRace, seat: Seat, at: int) -> None:
        self.table.check_current(request.game)
        if not self.party.is_led_by(seat):
            raise only_the_host()
        if not self.table.racing:
            raise Refusal("no_race", "No race is running.")
        self._finish_race(at)

    def _finish_race(self, at: int) -> None:
        if self.table.racing:
            self._advance_race(FINISH, at)

    def _keep_time(self, now: int) -> None:
        while due := self.table.due(self.party, now):
            self._advance_race(*due)

    def _advance_race(self, kind: str, at: int) -> None:
        line = self._new_line(None, f"{kind}:{self.table.round.pk}", kind, at)
        self.table.advance(line, self.party)
        self._log(line)
        self._announce_snapshots()

    def _begin(self, round_: Round, line: Line) -> None:
        self.table = table_for(round_)
        line.round_id = round_.pk
        self._announce_snapshots(events.caused_by(line))

    def _new_line(self, seat_id: int | None, key: str, kind: str, at: int) -> Line:
        """It gets its number when it is logged."""
        round_id, at = self.table.round.pk, max(at, self.last_at)
        return Line(self.id, 0, round_id, seat_id, key, kind, None, Entry.APPLIED, at)

    def _log(self, line: Line) -> None:
        self.head = line.n = self.head + 1
        self.unsaved.append(line)
        self._count(line)

    def _count(self, line: Line) -> None:
        self.table.count(line)
        self.last_at = line.at

    def _announce_hint(self, line: Line) -> None:
        game = self.table.round.number
        self._outcomes.append(ToAll({"type": "assisted", "game": game, "by": line.player}))

    def _announce_snapshots(self, cause: Event | None = None) -> None:
        own = {seat_id: self._snapshot(seat_id) for seat_id in self.table.racers}
        self._outcomes.append(Snapshots(self._snapshot(None) | (cause or {}), own))

    def _announce_party(self) -> None:
        party = self.party
        state = party.room.revision, party.host_is_away()
        if self._announced_party == state:
            return
        roles = party.roles
        self._outcomes.append(
            PartyNews(
                roles=roles,
                removed=frozenset(party.removed),
                watch_token=party.links[Link.Kind.WATCH].token,
                peers=frozenset(party.attendances) - {self.process},
                event={"type": "party", **party.describe()},
            )
        )
        # A client learns its own role from a snapshot.
        for seat_id, role in roles.items():
            if self._announced_roles.get(seat_id, role) != role:
                self._outcomes.append(ToSeat(seat_id, self._snapshot(seat_id)))
        self._announced_party, self._announced_roles = state, roles

    def _snapshot(self, seat_id: int | None) -> Event:
        room = public_room_id(self.id)
        return self.table.snapshot(seat_id) | {"room": room, "party": self.party.describe()}

"""A room's copy is dropped, or its report is lost, while its sockets stay."""

from game.modes.mode import Message
from game.protocol.events import Snapshot
from game.protocol.requests import NewGame, SetRole
from game.rooms.batch import Presence, Work
from game.rooms.writer import Writer
from tests.records.games import Member, room_of
from tests.rooms.acting import job_of


def test_a_role_that_changes_in_a_reloaded_room_s_first_batch_is_told_by_a_snapshot(db):
    room = room_of(Member("Ann"), Member("Bob"))
    host, friend = room.seats.order_by("pk")
    job = job_of(host, SetRole("a1", f"p{friend.pk}", "spectator"))
    work = Work(room.pk, [job], Presence(frozenset({host.pk, friend.pk})))
    deliveries = Writer("a process").commit([work])[room.pk].deliveries
    told = [it.event for it in deliveries if isinstance(it, Message) and it.to == friend.pk]
    assert [(type(it), it.role) for it in told] == [(Snapshot, "player"), (Snapshot, "spectator")]


def test_the_report_after_a_lost_one_still_says_that_pointers_are_secret(db):
    room = room_of(Member("Ann"))
    host, writer = room.seats.get(), Writer("a process")
    idle = Work(room.pk, [], Presence(frozenset({host.pk})))
    assert writer.commit([idle])[room.pk].shares_pointers
    race = job_of(host, NewGame(id="a1", game=1, mode="race", lobby=True))
    writer.commit([Work(room.pk, [race], idle.presence)])
    assert not writer.commit([idle])[room.pk].shares_pointers

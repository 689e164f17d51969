"""A room's copy is dropped, or its report is lost, while its sockets or its audience stay."""

import asyncio
from unittest.mock import AsyncMock

from game.access import guests
from game.access.entrance import Entrance
from game.live.audience import Audience
from game.live.client import Client
from game.live.requests import SetRole
from game.live.rooms.writer import Writer
from game.live.work import Ask, Attendance, ToSeat, Welcome, Work
from tests.records.games import Member, room_of


def client_in(room_id, seat_id=None):
    guest_id = guests.guest_id("a secret")
    return Client(guest_id, Entrance(room_id, None), None, AsyncMock(), AsyncMock(), None, seat_id)


def test_a_role_that_changes_in_a_reloaded_room_s_first_batch_is_told_by_a_snapshot(db):
    room = room_of(Member("Ann"), Member("Bob"))
    host, friend = room.seats.order_by("pk")
    request = SetRole("a1", f"p{friend.pk}", "spectator")
    ask = Ask(client_in(room.pk, host.pk), request, f"{host.pk}:a1", 0)
    work = Work(room.pk, [ask], Attendance(frozenset({host.pk, friend.pk})))
    outcomes = Writer("a process").commit([work])[room.pk].outcomes
    told = [(it.seat_id, it.event["type"]) for it in outcomes if isinstance(it, ToSeat)]
    assert told == [(friend.pk, "snapshot")]


def test_cursors_are_dropped_in_a_race_that_only_a_newcomer_s_snapshot_tells_of():
    async def point():
        audience, client = Audience(), client_in(1)
        client.judged = asyncio.Future()
        audience.joining.add(client)
        snapshot = {"type": "snapshot", "race": {"phase": "running"}}
        await audience.deliver([Welcome(client, 1, "player", "Ann", snapshot)])
        audience.point({"type": "cursor", "by": "p2", "cell": 7})
        await audience.flush()
        return [call.args[0] for call in client.send.await_args_list]

    (frame,) = asyncio.run(point())
    assert "snapshot" in frame

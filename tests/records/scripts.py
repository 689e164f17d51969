"""What the tests run against a real server's database, in a process of its own."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from threading import Barrier
from unittest import mock

from django.db import transaction
from django.utils import timezone

from game.models import DailyBoard, Guest, Room, Round
from game.records.history import tally_of
from game.records.profiles import delete_profile
from game.records.tallies import catch_up
from game.rounds.daily import room_for
from tests.records.games import Member, finish, play, room_of
from tests.support.boards import K
from tests.support.waiting import wait_until


def run(server, script):
    """Gives what the script returns."""
    root = str(Path(__file__).parents[2])
    code = f"import json, sys; sys.path.append({root!r}); from {__name__} import {script.__name__}"
    return json.loads(server.evaluate(f"{code}; print(json.dumps({script.__name__}()))"))


def fill_the_pages():
    """Gives each guest's cookie."""
    members = {name: Member(name, listed=name != "Shy") for name in ("Ann", "W" * 24, "Shy", "Cy")}
    ann = members["Ann"]
    for number in range(22):
        play(ann, ms=40_000 - 1000 * number, won=number % 5 > 0)
    play(ann, mode="race")
    for number, member in enumerate(members.values()):
        play(member, ms=10_000 + number)
    for days_ago in (2, 1):
        then = timezone.now() - timedelta(days=days_ago)
        DailyBoard.objects.create(day=then.date(), width=5, height=5, mines=4, start=20, layout=K)
        with mock.patch("django.utils.timezone.now", return_value=then):
            round_ = Round.objects.get(room=room_for(then.date(), ann.id, ""))
            finish(round_, won=days_ago == 1, at=then, ms=0)
    return {name: member.secret for name, member in members.items()}


def finish_in_opposite_orders():
    """Two writers each hold one guest when they come to the other's game."""
    members, both_hold_one = [Member("Ann"), Member("Bob")], Barrier(2, timeout=15)

    @transaction.atomic
    def write(rounds):
        for round_ in rounds:
            finish(round_)
            both_hold_one.wait()

    batches = [[room_of(it).rounds.get() for it in order] for order in (members, members[::-1])]
    with ThreadPoolExecutor() as threads:
        list(threads.map(write, batches))
    for member in members:
        catch_up(member.id)
    return [tally_of(member.id, "9x9-10").played for member in members]


def finish_while_being_deleted():
    """Gives the names that are left."""
    ann, bob = Member("Ann"), Member("Bob")
    room = room_of(ann, bob)
    with ThreadPoolExecutor() as threads, transaction.atomic():
        Room.objects.select_for_update(no_key=True).get(pk=room.pk)
        deletion = threads.submit(delete_profile, ann.id)
        wait_until(_someone_waits_for_a_lock)
        game = finish(room.rounds.get())
    deletion.result()
    return [guest.name for guest in Guest.objects.filter(results__game=game)]


def _someone_waits_for_a_lock():
    with transaction.get_connection().cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()

import asyncio
from concurrent.futures import ThreadPoolExecutor

from game.live.backlog import BATCH_ROOMS, ROOM_SHARE, Backlog
from game.live.frames import frames
from game.protocol.requests import Flag
from game.rooms.batch import Job


def moves(count):
    return [Job(None, 0, Flag("a", 1, 0), str(number)) for number in range(count)]


def batches_of(backlog):
    async def drain():
        batches = []
        while backlog:
            batches.append(await backlog.next_batch())
        return batches

    # In a thread, as a browser test may have left an event loop running in this one.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, drain()).result()


def test_a_flood_in_one_room_keeps_its_order_and_holds_no_other_room_back():
    backlog, flood = Backlog(), moves(ROOM_SHARE + 5)
    backlog.add(1, *flood)
    backlog.add(2, *moves(1))
    assert batches_of(backlog) == [{1: flood[:-5], 2: moves(1)}, {1: flood[-5:]}]
    assert backlog.size == 0


def test_a_batch_locks_only_so_many_rooms():
    backlog = Backlog()
    for room_id in range(BATCH_ROOMS + 1):
        backlog.add(room_id)
    assert [len(batch) for batch in batches_of(backlog)] == [BATCH_ROOMS, 1]


def test_a_move_overtakes_a_crowd_at_other_doors_but_no_arrival_in_its_own_room():
    backlog, arrival = Backlog(), Job(None, 0)
    for room_id in range(500):
        backlog.add_at_door(room_id, arrival)
    backlog.add(499, *moves(1))
    first, *rest = batches_of(backlog)
    assert first[499] == [arrival, *moves(1)] and len(first) < 10
    assert sum(map(len, [first, *rest])) == 500 and backlog.size == 0


def test_events_that_are_too_large_for_one_frame_are_split_in_order():
    events = [letter * 90_000 for letter in "abc"]
    assert list(frames(events)) == [f"[{events[0]},{events[1]}]", f"[{events[2]}]"]

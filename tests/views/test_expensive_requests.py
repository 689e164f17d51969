"""What keeps one request from holding up the others: turns, shared results and streams."""

import asyncio
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.access import throttle
from game.access.throttle import Caller, Throttle
from game.json_parts import array_parts
from game.refusal import Refusal
from game.rounds.replays import LONG_GAME
from game.rounds.shared_cache import SharedCache
from game.views.streaming import CHUNK_BYTES, streamed
from tests.support.boards import K_WIN
from tests.support.waiting import wait_until

ANN, BOB, CY = Caller("ann", "192.0.2.1"), Caller("bob", "192.0.2.1"), Caller("cy", "192.0.2.2")


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(throttle, "WAIT_FOR_A_TURN_S", 0)


def refusal_of(turns, caller):
    try:
        with turns.turn(caller):
            return None
    except Refusal as refusal:
        return refusal.code


def test_one_address_cannot_take_every_turn():
    turns = Throttle(at_once=2, at_once_an_address=1)
    with turns.turn(ANN):
        assert [refusal_of(turns, it) for it in (BOB, CY)] == ["server_busy", None]
    assert refusal_of(turns, BOB) is None


def test_a_slow_request_counts_as_many(monkeypatch):
    monkeypatch.setattr(throttle, "SECONDS_A_COUNT", 1e-12)
    turns = Throttle(2, 2)
    with turns.turn(ANN):
        began = time.monotonic()
        wait_until(lambda: time.monotonic() > began)
    assert [refusal_of(turns, it) for it in (ANN, CY)] == ["too_many_requests", None]


def test_a_slow_result_is_worked_out_once_and_holds_up_no_other():
    cache, begun, may_end = SharedCache(2), threading.Event(), threading.Event()

    def slow():
        begun.set()
        return may_end.wait(15)

    with ThreadPoolExecutor(2) as threads:
        first = threads.submit(cache.get, "slow", slow)
        begun.wait(15)
        second = threads.submit(cache.get, "slow", None)
        assert cache.get("quick", lambda: 7) == 7 and not first.done()
        may_end.set()
    assert first.result() and second.result()


def test_the_cache_forgets_failures_and_what_was_used_longest_ago():
    cache = SharedCache(4, len)
    with pytest.raises(ZeroDivisionError):
        cache.get("a", lambda: 1 / 0)
    for key in "abac":
        cache.get(key, lambda: "xx")
    assert [cache.get(key, lambda: "y") for key in "acb"] == ["xx", "xx", "y"]


def test_empty_pages_leave_no_stray_comma():
    assert json.loads(b"".join(array_parts([[], [1], [], [2, 3], []]))) == [1, 2, 3]


@pytest.mark.parametrize("chunks_read", [0, 2])
def test_a_stream_is_made_as_it_is_read_and_gives_up_its_turn_when_dropped(chunks_read):
    turns, made = Throttle(1, 1), []
    parts = (made.append(n) or bytes(CHUNK_BYTES) for n in range(100))

    async def read_some(response):
        chunks = aiter(response)
        for _ in range(chunks_read):
            await anext(chunks)
        assert len(made) == max(1, chunks_read)
        assert await asyncio.to_thread(refusal_of, turns, CY) == "server_busy"
        await chunks.aclose()

    asyncio.run(read_some(streamed(parts, turns.turn(ANN))))
    wait_until(lambda: refusal_of(turns, CY) is None)


def test_a_long_game_s_replay_reviews_and_download_are_whole(start_server, host_on):
    host = host_on(start_server(MINESWEEPER_RATE_LIMITS="off"))
    host.open(K_WIN[0])
    flags = [host.send(kind, cell=0) for kind in ("flag", "unflag") * 2 * LONG_GAME]
    host.answer(flags[-1])
    path = f"/api/replays/{host.open(*K_WIN[1:])['replay']}"
    diffs, http = [it for it in host.events if it["type"] == "diff"], host.guest.http

    # More than one address may have at once: each turn must end with its reader.
    for _ in range(3):
        with http.stream("GET", path, headers={"Accept-Encoding": "identity"}) as left:
            assert left.status_code == 200
    replay, download = http.get(path), http.get("/profile/download")
    for answer in (replay, download):
        assert answer.headers["Content-Encoding"] == "gzip"
        assert "Content-Length" not in answer.headers
    names = ("cells", "values", "elapsed_ms", "status", "by", "solution")
    for move, diff in zip(replay.json()["moves"], diffs, strict=True):
        assert [move.get(it) for it in names] == [diff.get(it) for it in names]
    assert len(download.json()["rooms"][0]["moves"]) == len(flags) + len(K_WIN)
    assert http.get(f"{path}/review").json()["exact"]
    assert http.get(f"{path}/review?move={len(diffs) - 1}").json()["chances"][K_WIN[0]] is None

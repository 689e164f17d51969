import asyncio
import signal
import time

from game.live import relay
from tests.support.waiting import wait_until


def cursor_arrives(sender, receiver, cell):
    """Cursors travel through Redis alone, so this shows that it carries messages."""
    sender.send("cursor", cell=cell)
    receiver.ask("unflag", cell=24)
    return {"type": "cursor", "by": sender.you, "cell": cell} in receiver.events


def play_both_ways(host, friend):
    host.ask("flag", cell=0)
    seq = friend.ask("unflag", cell=0)["seq"]
    host.read_until(lambda: host.seq == seq)


def wait_for_the_relay(host, friend, cell):
    wait_until(lambda: cursor_arrives(host, friend, cell) and cursor_arrives(friend, host, cell))


def test_a_pause_of_the_process_is_not_taken_for_an_outage(monkeypatch, caplog):
    for name in ("_TIMEOUT_S", "_PROBE_EVERY_S", "_DEAF_AFTER_S", "_STALLED_AFTER_S"):
        monkeypatch.setattr(relay, name, getattr(relay, name) / 10)

    async def pause_and_go_on():
        news = asyncio.Queue()
        own = relay.Relay("paused", news.put_nowait, print)
        serving = asyncio.create_task(own.connect_and_serve())
        for room_id in (1, 2):
            own.room_changed(room_id, ["paused"])
            assert await asyncio.wait_for(news.get(), 15) == room_id
            time.sleep(relay._DEAF_AFTER_S * 1.2)  # noqa: ASYNC251  (this is the pause)
        serving.cancel()

    asyncio.run(pause_and_go_on())
    assert "Redis" not in caplog.text


def test_play_goes_on_while_redis_is_absent_killed_or_frozen_and_the_relay_resumes_each_time(
    start_server, redis, host_on, join
):
    redis.kill()
    one, two = (start_server(REDIS_URL=redis.url, MINESWEEPER_RATE_LIMITS="off") for _ in range(2))
    host = host_on(one)
    friend = join(host, server=two)
    faults = [
        (lambda: None, redis.start),
        (redis.kill, redis.start),
        (
            lambda: redis.process.send_signal(signal.SIGSTOP),
            lambda: redis.process.send_signal(signal.SIGCONT),
        ),
    ]
    for count, (strike, mend) in enumerate(faults, 1):
        strike()
        play_both_ways(host, friend)
        wait_until(lambda count=count: one.log.count("Redis is not available") == count)
        play_both_ways(host, friend)
        mend()
        wait_for_the_relay(host, friend, cell=count)
    assert host.seq == friend.seq == 12
    assert one.log.count("Redis is not available") == one.log.count("Redis is available again") == 3
    assert "Traceback" not in one.log + two.log

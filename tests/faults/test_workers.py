import os
import re
import signal

from websockets.exceptions import ConnectionClosed

from tests.faults.burst import Burst
from tests.support.waiting import wait_until


def test_a_worker_killed_in_a_burst_loses_no_answered_move(start_server, redis, host_on):
    server = start_server("--workers", "2", REDIS_URL=redis.url, MINESWEEPER_RATE_LIMITS="off")
    try:
        wait_until(lambda: "is ready at" in server.log, 60)
        # The kernel deals sockets out at random. One worker gets all 20 once in 500,000 runs.
        bursts = [Burst(host_on(server)) for _ in range(20)]
        first_moves = [burst.send(5) for burst in bursts]
        for burst in bursts:
            burst.send(40)
        bursts[-1].host.answer(first_moves[-1])
        os.kill(int(re.findall(r"Started worker (\d+)", server.log)[0]), signal.SIGKILL)
        dropped = 0
        for burst in bursts:
            try:
                assert burst.host.answer(burst.send(1))["seq"] == 92
            except ConnectionClosed:
                dropped += 1
                burst.resume()
        assert 0 < dropped < len(bursts)
    finally:
        server.terminate()

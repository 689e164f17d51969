import signal
import sys

import pytest

from tests.support.altered import altered
from tests.support.processes import family, is_running
from tests.support.waiting import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc.")

NEVER_DONE = altered("""
import threading, time
from game.engine.grid import Grid
from game.rounds.solver_pool import solve
from game.solver.tasks import Task

solve(Task(time.sleep, (600,), Grid(9, 9), 10), "a guest")
threading.Thread(target=time.sleep, args=[600]).start()
""")


def test_neither_a_long_task_nor_a_stuck_thread_holds_up_a_stop(start_server):
    server = start_server(program=NEVER_DONE)
    wait_until(lambda: "Ctrl+C" in server.log)
    everyone = family(server.process.pid)
    assert len(everyone) > 1
    assert server.terminate() == 0
    wait_until(lambda: not any(map(is_running, everyone)))
    assert "ERROR" not in server.log and "Warning" not in server.log


def test_the_reloaders_child_ends_with_it(start_server):
    server = start_server("--dev")
    everyone = family(server.process.pid)
    server.process.send_signal(signal.SIGKILL)
    wait_until(lambda: not any(map(is_running, everyone)))

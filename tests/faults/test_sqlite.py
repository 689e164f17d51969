import resource

import pytest

from tests.faults.burst import Burst
from tests.support.sqlite import database_of, locked

pytestmark = pytest.mark.sqlite_only


def test_while_the_file_is_locked_nothing_is_confirmed_and_then_play_resumes(start_server, host_on):
    server = start_server()
    host, idle = host_on(server), host_on(server)
    burst = Burst(host)
    host.answer(burst.send(1))
    with database_of(server) as database, locked(database):
        burst.send(20)
        assert (host.close_code(), host.seq) == (4500, 2)
    burst.resume()
    assert idle.open(20)["seq"] == 1
    assert "database is locked" in server.log and "Traceback" not in server.log


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
def test_while_the_disk_is_full_nothing_is_confirmed_and_then_play_resumes(start_server, host_on):
    server = start_server()
    host = host_on(server)
    burst = Burst(host)
    host.answer(burst.send(1))
    # The kernel now refuses to let the server's files grow, as it does on a full disk.
    size = (server.data / "minesweeper.sqlite3-wal").stat().st_size
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    burst.send(20)
    assert (host.close_code(), host.seq) == (4500, 2)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    burst.resume()
    assert "The database is not available" in server.log and "Traceback" not in server.log
    with database_of(server) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

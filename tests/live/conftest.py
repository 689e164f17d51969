from types import SimpleNamespace

import pytest

from tests.support.processes import Redis


@pytest.fixture(scope="session")
def cluster(prepared, tmp_path_factory):
    """Two processes on one Redis, shared by the tests that stop none of them."""
    folder = tmp_path_factory.mktemp("cluster")
    installation = prepared.copy(folder)
    redis = Redis(folder).start()
    one, two = (installation.daphne(REDIS_URL=redis.url).start() for _ in range(2))
    yield SimpleNamespace(one=one, two=two)
    for process in (one, two, redis):
        process.kill()
    assert "Traceback" not in one.log + two.log

import pytest

from tests.support.processes import Redis


@pytest.fixture
def redis(tmp_path):
    started = Redis(tmp_path).start()
    yield started
    started.kill()

import shutil
from types import SimpleNamespace

import pytest

from tests.support.processes import Daphne, Redis


@pytest.fixture
def host(new_guest):
    """The host's socket, on board K. `host.links` holds the room's tokens and its id."""
    return _hosted_by(new_guest())


@pytest.fixture
def host_on(new_guest):
    """The same, on another server or with other settings."""
    return lambda server=None, **settings: _hosted_by(new_guest(server), **settings)


@pytest.fixture
def join(new_guest):
    """The socket of a new guest in a host's room."""

    def enter(host, link="play", server=None):
        return new_guest(server or host.guest.server).enter(host.links[link])

    return enter


@pytest.fixture
def redis(tmp_path):
    process = Redis(tmp_path).start()
    yield process
    process.kill()


@pytest.fixture(scope="session")
def cluster(prepared_data, tmp_path_factory):
    """Two processes on one Redis, shared by the tests that stop none of them."""
    folder = tmp_path_factory.mktemp("cluster")
    data = shutil.copytree(prepared_data, folder / "data")
    redis = Redis(folder).start()
    one, two = (Daphne(data, REDIS_URL=redis.url).start() for _ in range(2))
    yield SimpleNamespace(one=one, two=two)
    for process in (one, two, redis):
        process.kill()
    assert "Traceback" not in one.log + two.log


def _hosted_by(guest, **settings):
    links = guest.create_room(**settings)
    socket = guest.enter(links["play"])
    socket.links = links
    return socket

import shutil

import pytest
from hypothesis import settings

from tests.support.clients import Guest
from tests.support.processes import Daphne

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def prepared_data(tmp_path_factory):
    """A data folder after a first start, to copy: that saves migrating for each server."""
    first = Daphne(tmp_path_factory.mktemp("prepared") / "data").start()
    first.terminate()
    return first.data


@pytest.fixture(scope="session")
def server(prepared_data, tmp_path_factory):
    """Shared by the tests that neither stop it nor change what the admin sets."""
    data = shutil.copytree(prepared_data, tmp_path_factory.mktemp("server") / "data")
    daphne = Daphne(data).start()
    yield daphne
    daphne.kill()
    assert "Traceback" not in daphne.log


@pytest.fixture
def start_server(prepared_data, tmp_path):
    """Starts servers of the test's own, all on one database."""
    data = shutil.copytree(prepared_data, tmp_path / "data")
    started = []

    def start(*flags, **settings):
        started.append(Daphne(data, *flags, **settings).start())
        return started[-1]

    yield start
    for daphne in started:
        daphne.kill()


@pytest.fixture
def new_guest(request):
    guests = []

    def create(server=None, headers=None):
        guests.append(Guest(server or request.getfixturevalue("server"), headers))
        return guests[-1]

    yield create
    for guest in guests:
        guest.leave()

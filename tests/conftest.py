import pytest
from django.conf import settings as django_settings
from hypothesis import settings

from tests.support.clients import Guest
from tests.support.installations import Installation
from tests.support.processes import Redis

pytest_plugins = ["tests.support.left_out"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: left out of the run on PostgreSQL")


def pytest_runtest_setup(item):
    if item.get_closest_marker("sqlite_only") and hasattr(django_settings, "TEST_POSTGRES"):
        pytest.skip("Runs on SQLite only.")


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    """An installation to copy, on the database that this run is for."""
    postgres = getattr(django_settings, "TEST_POSTGRES", None)
    installation = Installation(tmp_path_factory.mktemp("prepared") / "data", postgres)
    installation.daphne().start().terminate()
    return installation


@pytest.fixture(scope="session")
def prepared_data(prepared):
    return prepared.data


@pytest.fixture(scope="session")
def server(prepared, tmp_path_factory):
    """Shared by the tests that neither stop it nor change what the admin sets."""
    daphne = prepared.copy(tmp_path_factory.mktemp("server")).daphne().start()
    yield daphne
    daphne.kill()
    assert "Traceback" not in daphne.log


@pytest.fixture
def start_server(prepared, tmp_path):
    """Starts servers of the test's own, all on one database."""
    installation = prepared.copy(tmp_path)
    started = []

    def start(*flags, **settings):
        started.append(installation.daphne(*flags, **settings).start())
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


def _hosted_by(guest, **settings):
    links = guest.create_room(**settings)
    socket = guest.enter(links["play"])
    socket.links = links
    return socket

"""The lowest versions that pyproject.toml allows serve a game, and so do the newest."""

import os
import sys

import pytest

from tests.installing.steps import ROOT, play_a_game, run
from tests.support.postgres import Postgres
from tests.support.processes import Daphne

UV = [sys.executable, "-m", "uv"]
NO_COMPILER = os.environ | {"CC": "false", "CXX": "false"}


@pytest.fixture(scope="module", params=["lowest-direct", "highest"])
def program(request, tmp_path_factory):
    if request.param != "highest" and sys.version_info >= (3, 14):
        pytest.skip("The lowest versions are older than this Python, and have no wheels for it.")
    folder = tmp_path_factory.mktemp("venv")
    run(*UV, "venv", "--python", sys.executable, folder)
    install = [*UV, "pip", "install", "--python", folder, "--resolution", request.param]
    # As a file of requirements, the project's own dependencies count as direct.
    run(*install, "-r", "pyproject.toml", "--extra", "postgres", env=NO_COMPILER)
    run(*install, "--no-deps", ROOT)
    return [folder / "bin" / "minesweeper"]


@pytest.fixture
def postgres(tmp_path):
    process = Postgres(tmp_path).start()
    yield process
    process.kill()


@pytest.mark.parametrize("services", [False, True], ids=["alone", "with PostgreSQL and Redis"])
def test_a_game_is_served(program, services, request, tmp_path, new_guest):
    settings = {}
    if services:
        settings["DATABASE_URL"] = request.getfixturevalue("postgres").url
        settings["REDIS_URL"] = request.getfixturevalue("redis").url
    server = Daphne(tmp_path / "data", program=program, **settings)
    try:
        play_a_game(new_guest(server.start()))
        assert server.terminate() == 0 and "Traceback" not in server.log
    finally:
        server.kill()

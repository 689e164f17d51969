"""The Dockerfile's steps give a folder that serves a game, as the image's user."""

import shutil
import zipfile
from pathlib import Path

import pytest

from tests.installing.image import build, can_build
from tests.installing.steps import play_a_game, run
from tests.support.postgres import Postgres
from tests.support.processes import Process, free_port


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    assert can_build(), "This check needs Linux, root and debootstrap."
    folder = tmp_path_factory.mktemp("image")
    try:
        yield build(folder)
    finally:
        shutil.rmtree(folder)


@pytest.fixture
def serve(image, tmp_path):
    started = []

    def start(*flags, **settings):
        # There is no container's network around it, so it keeps to the loopback address.
        port = free_port()
        command = [*image.command, "--host=127.0.0.1", f"--port={port}", *flags]
        started.append(Process(image.inside(*command, **settings), port, tmp_path / "server.log"))
        started[-1].url = f"http://127.0.0.1:{port}"
        return started[-1].start()

    yield start
    for server in started:
        server.kill()


def test_its_command_serves_a_game_as_its_user(image, serve, new_guest):
    server = serve()
    assert Path(f"/proc/{server.process.pid}").stat().st_uid == image.user != 0
    assert Path(f"/proc/{server.process.pid}/root").readlink() == image.root
    play_a_game(new_guest(server))
    assert server.terminate() == 0 and "Traceback" not in server.log


def test_it_has_no_compiler_and_its_user_cannot_change_the_game(image):
    assert not image.path("/usr/bin/cc").exists()
    assert run(*image.inside("find", "/opt", "!", "-type", "l", "-writable")) == ""


def test_its_workers_play_on_postgres_and_redis_and_it_backs_up(
    image, serve, new_guest, redis, tmp_path
):
    postgres = Postgres(tmp_path).start()
    settings = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    try:
        run(*image.inside("minesweeper", "manage", "migrate", "--no-input", **settings))
        server = serve("--workers=2", "--no-migrate", **settings)
        play_a_game(new_guest(server))
        run(*image.inside("minesweeper", "manage", "backup", "backup.zip", **settings))
        assert zipfile.is_zipfile(image.path("backup.zip"))
        assert server.terminate() == 0 and "Traceback" not in server.log
    finally:
        postgres.kill()

import io
import shutil
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from tests.support.needs import need
from tests.support.postgres import Postgres
from tests.support.processes import Daphne


@pytest.fixture(params=["sqlite", "postgres"])
def new_site(request, tmp_path):
    """Each is a new machine: a data folder and a database with nothing in them."""
    if request.param == "postgres":
        need("pg_dump")
    postgres = Postgres(tmp_path).start() if request.param == "postgres" else None
    sites = []

    def create():
        name = f"site{len(sites)}"
        if postgres:
            postgres.execute(f"CREATE DATABASE {name}")
        url = postgres.url_of(name) if postgres else ""
        sites.append(Daphne(tmp_path / name, DATABASE_URL=url, MINESWEEPER_RATE_LIMITS="off"))
        return sites[-1]

    yield create
    for site in sites:
        if site.process:
            site.kill()
    if postgres:
        postgres.kill()


@pytest.fixture
def site(prepared_data, tmp_path):
    return Daphne(shutil.copytree(prepared_data, tmp_path / "data"))


def run(site, *arguments, given=b""):
    command = [*site.program, "manage", *map(str, arguments)]
    return subprocess.run(command, env=site.environment, input=given, capture_output=True)


def complaint(site, *arguments, given=b""):
    result = run(site, *arguments, given=given)
    [line] = result.stderr.decode().splitlines()
    assert result.returncode != 0
    return line


def zip_of(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def test_a_backup_taken_in_mid_play_restores_and_what_it_replaces_is_kept(
    new_site, new_guest, tmp_path
):
    old, backup = new_site().start(), tmp_path / "backup.zip"
    guest = new_guest(old)
    room = guest.create_room()
    player = guest.enter(room["play"])
    player.open(20)
    with ThreadPoolExecutor() as thread:
        backing_up = thread.submit(old.manage, "backup", backup)
        for turn in count():
            assert player.ask("unflag" if turn % 2 else "flag", cell=0)["type"] == "diff"
            if backing_up.done():
                break
    backing_up.result()
    assert backup.stat().st_mode & 0o077 == 0
    last_seq = player.open(4)["seq"]

    assert "Stop every server" in complaint(old, "restore", backup, "--replace")
    old.terminate()
    assert "--replace" in complaint(old, "restore", backup)
    kept = old.manage("restore", backup, "--replace").split()[-1]
    back = guest.enter(room["room"], old.start())
    assert 1 < back.seq < last_seq and back.snapshot["role"] == "host"
    assert back.open(4)["type"] == "diff"

    new = new_site()
    assert run(new, "restore", "-", given=Path(kept).read_bytes()).stdout == b"Restored.\n"
    assert guest.enter(room["room"], new.start()).seq == last_seq
    assert (new.data / "secret_key").read_text() == (old.data / "secret_key").read_text()
    assert new_guest(new).create_room()["room"] == "r2"


def test_a_restore_that_fails_halfway_changes_nothing(new_site):
    site = new_site()
    site.manage("export_presets")
    broken = zip_of({"database.sqlite3": "not SQLite", "database.sql": "SELECT 1 / 0;"})
    assert complaint(site, "restore", "-", "--replace", given=broken)
    assert site.evaluate("print(Preset.objects.count())") == "3"


def test_an_idle_server_stops_a_restore_too(start_server):
    server = start_server()
    backup = run(server, "backup", "-").stdout
    assert "Stop every server" in complaint(server, "restore", "-", "--replace", given=backup)


def test_a_damaged_or_foreign_backup_is_named_and_changes_nothing(site):
    whole = run(site, "backup", "-").stdout
    before = (site.data / "minesweeper.sqlite3").read_bytes()
    for given, reason in [
        (whole[:-40], "cut short"),
        (whole[:999] + bytes(50) + whole[1049:], "damaged"),
        (zip_of({"notes.txt": ""}), "no database"),
        (zip_of({"database.sql": ""}), "for PostgreSQL"),
    ]:
        assert reason in complaint(site, "restore", "-", "--replace", given=given)
    assert (site.data / "minesweeper.sqlite3").read_bytes() == before


def test_a_backup_overwrites_no_file_and_a_failed_one_leaves_none(site, tmp_path):
    assert "exists already" in complaint(site, "backup", site.data / "secret_key")
    assert "no tables" in complaint(Daphne(tmp_path / "wrong"), "backup", tmp_path / "backup.zip")
    assert not list(tmp_path.glob("*backup*"))


def test_a_key_from_the_environment_stays_out_of_the_backup(site):
    result = run(Daphne(site.data, SECRET_KEY="only here"), "backup", "-")
    assert zipfile.ZipFile(io.BytesIO(result.stdout)).namelist() == ["database.sqlite3"]
    assert b"SECRET_KEY" in result.stderr

"""What the checks of an installation have in common."""

import subprocess
from pathlib import Path

from tests.site.pages import files_of_the_page
from tests.support.boards import K_WIN

ROOT = Path(__file__).parents[2]


def run(*command, cwd=ROOT, **options):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()


def play_a_game(guest):
    assert files_of_the_page(guest)
    assert guest.http.get("/admin/login/").status_code == 200
    assert guest.enter(guest.create_room()["play"]).open(*K_WIN)["status"] == "won"

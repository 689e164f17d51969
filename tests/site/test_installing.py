"""Each installation borrows this environment's packages, so that it needs no network."""

import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.installing.steps import ROOT, play_a_game, run
from tests.support.processes import Daphne


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    repository = folder / "repository"
    for package in ("minesweeper_site", "game", "frontend"):
        shutil.copytree(ROOT / package, repository / package)
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, repository)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in ("init", "add .", "commit --no-gpg-sign -m Copy"):
        run(*git, *command.split(), cwd=repository)
    return f"git+{repository.as_uri()}"


def install(source, folder):
    venv.create(folder, symlinks=True)
    python = folder / "bin" / "python"
    packages = run(python, "-c", "import site; print(site.getsitepackages()[0])", cwd=folder)
    Path(packages, "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    flags = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *flags, source, cwd=folder)
    assert run(python, "-c", "import game; print(game.__file__)", cwd=folder).startswith(packages)
    return folder / "bin" / "minesweeper"


@pytest.mark.parametrize(
    "source", [built_wheel, pytest.param(git_url, marks=pytest.mark.needs("git"))]
)
def test_installed_outside_the_checkout_it_serves_the_whole_game(source, tmp_path, new_guest):
    program = install(source(tmp_path), tmp_path / "venv")
    server = Daphne(tmp_path / "data", program=[program]).start()
    try:
        play_a_game(new_guest(server))
    finally:
        server.kill()

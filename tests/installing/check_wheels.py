"""No compiler is needed: each version that an installation would choose has a wheel."""

import os

import pytest
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from tests.installing.steps import ROOT, run

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
PLATFORMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
]
OLDEST_MACOS = "12.0"
# Each way takes all the extras that it can, which only adds packages.
WAYS = {
    "pip": (["pyproject.toml"], ["--extra", "postgres"]),
    "scripts": (["pyproject.toml", "-c", "constraints.txt"], ["--all-extras"]),
}
# Psycopg and ms-toollib have no wheel for it.
WITHOUT_EXTRAS = "aarch64-pc-windows-msvc"
# Without a compiler, these build as pure Python.
NEED_NO_WHEEL = {"rcssmin", "rjsmin"}


def resolve(python, platform, *arguments, given=None):
    command = [find_uv_bin(), "pip", "compile", "--no-header", "--no-annotate"]
    target = ["--python-version", python, "--python-platform", platform]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return run(*command, *target, *arguments, input=given, env=environment).splitlines()


def name_of(pin):
    return canonicalize_name(pin.partition("==")[0])


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("way", WAYS)
def test_every_package_has_a_wheel(python, platform, way):
    files, extras = WAYS[way]
    # In two steps, since pip takes the newest version whether or not it has a wheel.
    chosen = resolve(python, platform, *files, *([] if platform == WITHOUT_EXTRAS else extras))
    wanted = "\n".join(pin for pin in chosen if name_of(pin) not in NEED_NO_WHEEL)
    resolve(python, platform, "-", "--offline", "--no-deps", "--only-binary=:all:", given=wanted)
    if "constraints.txt" in files:
        pinned = map(name_of, (ROOT / "constraints.txt").read_text().splitlines())
        assert set(map(name_of, chosen)) <= set(pinned)

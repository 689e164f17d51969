"""Installs Debian's packages without their services: the tests start each server themselves."""

import contextlib
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

APT_INSTALL = ["apt-get", "install", "-y", "--no-install-recommends"]
# Debian would start each of these at once and at every boot, the first two on port 80.
_SERVICES = {"caddy", "nginx", "pgbouncer", "postgresql", "redis-server"}


def can_install() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def install(packages: list[str]) -> None:
    """One at a time, so that a package which this release lacks keeps no other out."""
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "update", "-qq"])
    with _no_service_starts():
        for package in packages:
            failed = subprocess.call([*APT_INSTALL, package], env=quiet)
            if not failed and package in _SERVICES:
                _disable(package)


@contextlib.contextmanager
def _no_service_starts() -> Iterator[None]:
    """A package asks this program whether it may start its service, and 101 says no."""
    policy = Path("/usr/sbin/policy-rc.d")
    if os.path.lexists(policy):
        yield
        return
    try:
        policy.write_text("#!/bin/sh\nexit 101\n")
        policy.chmod(0o755)
        yield
    finally:
        policy.unlink(missing_ok=True)


def _disable(service: str) -> None:
    if shutil.which("systemctl"):
        subprocess.call(["systemctl", "--quiet", "disable", service])

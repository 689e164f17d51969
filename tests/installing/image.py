"""Carries out a Dockerfile without Docker. Each stage is a copy of a folder made by debootstrap.

It knows only what our Dockerfile and .dockerignore use, and fails on anything else.
"""

import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from string import Template

from tests.installing.steps import ROOT, run

_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
# These mounts are seen by no other process, and go when the command ends.
_ENTER = """set -e
mount -t proc proc "$0/proc"
mount -t tmpfs -o mode=1777 shm "$0/dev/shm"
exec "$@"
"""


def copy_context(folder):
    """The files that .dockerignore lets in."""
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    first, *rules = (line for line in lines if line and not line.startswith("#"))
    let_in = [rule[1:] for rule in rules if rule.startswith("!")]
    kept_out = [rule.removeprefix("**/") for rule in rules[len(let_in) :]]
    assert first == "*" and rules == [f"!{it}" for it in let_in] + [f"**/{it}" for it in kept_out]
    folder.mkdir(exist_ok=True)
    for name in let_in:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns(*kept_out))
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def build(folder):
    """Gives the last stage."""
    context, stages = copy_context(folder / "context"), {}
    text = re.sub(r"(?m)^#.*", "", (ROOT / "Dockerfile").read_text()).replace("\\\n", "")
    for line in filter(None, text.splitlines()):
        match line.split():
            case ["FROM", image, *name]:
                stage = Stage(_base(image, folder), folder / f"stage-{len(stages)}")
                stages[f"--from={name[-1] if name else len(stages)}"] = stage
            case ["COPY", source, target]:
                stage.copy(context / source, target)
            case ["COPY", earlier, source, target]:
                stage.copy(stages[earlier].path(source), target)
            case _:
                stage.carry_out(*line.split(maxsplit=1))
    return stage


def _base(image, folder):
    """Debian with its own Python, in place of the image's build of the same version."""
    version, release = re.fullmatch(r"python:([\d.]+)-slim-(\w+)", image).groups()
    root = folder / image.replace(":", "-")
    if not root.exists():
        packages = f"--include=python{version}-venv,ca-certificates"
        run("unshare", "--mount", "debootstrap", "--variant=minbase", packages, release, root)
        (root / "usr/local/bin/python").symlink_to(f"/usr/bin/python{version}")
        # The authorities that this machine trusts, as behind a firm's proxy.
        shutil.copy("/etc/ssl/certs/ca-certificates.crt", root / "etc/ssl/certs")
        shutil.copy("/etc/hosts", root / "etc")
    return root


class Stage:
    def __init__(self, base, root):
        run("cp", "-a", base, root)
        self.root, self.folder, self.user, self.command = root, "/", 0, None
        self.environment = {"PATH": _PATH}

    def path(self, inside):
        return self.root / Path(self.folder, inside).relative_to("/")

    def copy(self, source, target):
        self.path(target).mkdir(parents=True, exist_ok=True)
        run("cp", "-a", "--no-preserve=ownership", f"{source}/.", self.path(target))

    def carry_out(self, instruction, rest):
        match instruction:
            case "RUN":
                run(*self.inside("sh", "-c", rest, **_way_to_the_packages()))
            case "WORKDIR":
                self.path(rest).mkdir(parents=True, exist_ok=True)
                self.folder = rest
            case "ENV":
                pairs = shlex.split(Template(rest).substitute(self.environment))
                self.environment |= dict(pair.split("=", 1) for pair in pairs)
            case "USER":
                self.user = int(rest)
            case "CMD":
                self.command = json.loads(rest)
            case _:
                assert instruction in ("EXPOSE", "VOLUME"), f"{instruction} is not known here."

    def inside(self, *command, **settings):
        """A command that runs this one in the folder, as its user and with its settings alone."""
        users = (line.split(":") for line in self.path("/etc/passwd").read_text().splitlines())
        group, home = next((it[3], it[5]) for it in users if int(it[2]) == self.user)
        pairs = map("=".join, ({"HOME": home} | self.environment | settings).items())
        return [
            *("unshare", "--mount", "sh", "-c", _ENTER, self.root),
            *("chroot", f"--userspec={self.user}:{group}", self.root),
            *("env", "--ignore-environment", f"--chdir={self.folder}", *pairs, *command),
        ]


def can_build():
    return sys.platform == "linux" and os.geteuid() == 0 and bool(shutil.which("debootstrap"))


def _way_to_the_packages():
    names = ("http_proxy", "https_proxy", "no_proxy", "PIP_INDEX_URL")
    settings = {name: os.environ[name] for name in names if name in os.environ}
    return settings | {"PIP_CERT": "/etc/ssl/certs/ca-certificates.crt"}

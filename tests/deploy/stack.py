"""The Compose file's services as plain processes.

Commands, settings, health checks and their order come from `docker-compose config`. Only what a
container would give is replaced: its names, ports and folders, and the start of PostgreSQL's image.
"""

import getpass
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from graphlib import TopologicalSorter
from pathlib import Path

import yaml

from tests.support.postgres import program
from tests.support.processes import clean_environment, free_port
from tests.support.waiting import wait_until

ROOT = Path(__file__).parents[2]


def compose_config(*flags):
    """As in a fresh clone: a developer's own .env is left out."""
    with tempfile.NamedTemporaryFile() as empty:
        command = ["docker-compose", "--env-file", empty.name, *flags, "config"]
        options = {"cwd": ROOT, "env": clean_environment(), "capture_output": True, "text": True}
        result = subprocess.run(command, **options)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return yaml.safe_load(result.stdout)


def image_settings():
    lines = (ROOT / "Dockerfile").read_text().replace("\\\n", " ").splitlines()
    pairs = (pair for line in lines if line.startswith("ENV ") for pair in shlex.split(line)[1:])
    return {name: value for name, value in (it.split("=") for it in pairs) if name != "PATH"}


class Stack:
    def __init__(self, folder):
        services = compose_config()["services"]
        self.services = {name: it for name, it in services.items() if "profiles" not in it}
        self.folder, self.processes = folder, {}
        self.ports = {port: free_port() for port in ("8000", "9100", "6379", "5432")}
        self.port = self.ports["8000"]
        self.url = f"http://127.0.0.1:{self.port}"
        # PostgreSQL refuses to run as root, and no other user may enter pytest's folders.
        self._user = "nobody" if os.geteuid() == 0 else getpass.getuser()
        self._postgres = Path(tempfile.mkdtemp(prefix="minesweeper-compose-"))
        shutil.chown(self._postgres, self._user)

    def up(self):
        needs = {name: it.get("depends_on", {}) for name, it in self.services.items()}
        for name in TopologicalSorter(needs).static_order():
            for other, need in needs[name].items():
                self.wait_for(other, need["condition"])
            self.start(name)
        self.wait_for("web", "service_healthy")

    def down(self):
        for name in reversed(self.processes):
            self.stop(name)
        shutil.rmtree(self._postgres)

    def start(self, name):
        command, options = self._local(self.services[name]["command"]), self._options(name)
        if name == "postgres":
            options |= {"user": self._user, "cwd": self._postgres}
            self._create_database(options)
            command += ["-h", "127.0.0.1", "-k", str(self._postgres), "-F"]
        if name == "redis":
            command += ["--bind", "127.0.0.1"]
        with (self.folder / f"{name}.log").open("ab") as log:
            self.processes[name] = subprocess.Popen(command, stdout=log, stderr=log, **options)

    def stop(self, name):
        process = self.processes[name]
        # The image's stop signal, with which PostgreSQL does not wait for its clients.
        process.send_signal(2 if name == "postgres" else 15)
        return process.wait(20)

    def run(self, name, *command, given=b""):
        options = self._options(name)
        return subprocess.run(self._local(command), input=given, capture_output=True, **options)

    def is_healthy(self, name):
        form, *command = self.services[name]["healthcheck"]["test"]
        assert form == "CMD" and self.processes[name].poll() is None, self.log(name)
        return self.run(name, *command).returncode == 0

    def wait_for(self, name, condition):
        if condition == "service_completed_successfully":
            assert self.processes[name].wait(60) == 0, self.log(name)
        else:
            wait_until(lambda: self.is_healthy(name), 60)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def _create_database(self, options):
        settings = options["env"]
        if Path(settings["PGDATA"]).exists():
            return
        flags = ["-U", settings["POSTGRES_USER"], "-A", settings["POSTGRES_HOST_AUTH_METHOD"]]
        options = options | {"check": True, "capture_output": True, "text": True}
        subprocess.run(["initdb", *flags, "-E", "UTF8", "--no-locale", "--no-sync"], **options)
        statement = f"CREATE DATABASE {settings['POSTGRES_DB']}"
        subprocess.run(["postgres", "--single", "-F", "postgres"], input=statement, **options)

    def _options(self, name):
        service = self.services[name]
        settings = (image_settings() if "build" in service else {}) | service.get("environment", {})
        folders = [Path(sys.executable).parent, Path(program("postgres")).parent]
        environment = clean_environment(
            **dict(zip(settings, self._local(settings.values()), strict=True)),
            PATH=os.pathsep.join([*map(str, folders), os.environ["PATH"]]),
            PGDATA=self._postgres / "data",
            PGPORT=self.ports["5432"],
        )
        return {"env": environment, "cwd": self.folder}

    def _local(self, words):
        places = {
            **self.ports,
            "0.0.0.0": "127.0.0.1",
            "//redis:": "//127.0.0.1:",
            "/var/run/postgresql": self._postgres,
            "/data": self.folder / "data",
        }
        pattern = "|".join(map(re.escape, places))
        return [re.sub(pattern, lambda found: str(places[found[0]]), word) for word in words]

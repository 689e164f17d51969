"""nginx and PgBouncer on the files in deploy/. Only addresses and paths are changed."""

import atexit
import os
import shutil
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from scripts.programs import search_path
from tests.support.needs import need
from tests.support.processes import Process, free_port

DEPLOY = Path(__file__).parents[2] / "deploy"


class Nginx(Process):
    """`url` is plain HTTP, and `secure_url` has a certificate that `authority` signed."""

    def __init__(self, folder, servers, secure_port=None, changes=None):
        port, secure_port = free_port(), secure_port or free_port()
        self.url, self.secure_url = f"http://127.0.0.1:{port}", f"https://localhost:{secure_port}"
        folder = Path(tempfile.mkdtemp(prefix="nginx-", dir=folder))
        self.authority = _self_signed(folder)
        self.access_log = folder / "minesweeper.log"
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        local = {
            # One process, of whoever runs the tests.
            "user www-data;": "daemon off; master_process off; error_log stderr;",
            "/run/": f"{folder}/",
            "/var/log/nginx/": f"{folder}/",
            "/etc/letsencrypt/live/mines.example.org/": f"{folder}/",
            "\nhttp {": "\nhttp {" + "".join(f"{it}_temp_path {folder}/{it};" for it in kinds),
            "server 10.0.0.11:8000;": "".join(f"server 127.0.0.1:{it.port};" for it in servers),
            "server 10.0.0.12:8000;": "",
            "listen 443": f"listen 127.0.0.1:{secure_port}",
            "listen 80;": f"listen 127.0.0.1:{port};",
        }
        file = _copy_of("nginx.conf", folder, local | (changes or {}))
        command = [_program("nginx"), "-e", "stderr", "-c", file]
        super().__init__(command, port, folder / "nginx.log")


class PgBouncer(Process):
    def __init__(self, folder, postgres, database):
        port = free_port()
        self.url = f"postgres://postgres:secret@127.0.0.1:{port}/{database}"
        # It refuses to run as root, and no other user may enter pytest's folders.
        own = Path(tempfile.mkdtemp(prefix="minesweeper-pgbouncer-"))
        atexit.register(shutil.rmtree, own, ignore_errors=True)
        (own / "userlist.txt").write_text('"postgres" "secret"\n')
        local = {
            "minesweeper = ": f"{database} = ",
            "port=5432": f"port={postgres.port}",
            "10.0.0.2": "127.0.0.1",
            "listen_port = 6432": f"listen_port = {port}",
            "/etc/pgbouncer/": f"{own}/",
        }
        command = [_program("pgbouncer"), _copy_of("pgbouncer.ini", own, local)]
        if os.geteuid() == 0:
            shutil.chown(own, "nobody")
            command += ["--user", "nobody"]
        super().__init__(command, port, folder / f"pgbouncer-{port}.log")


def _program(name):
    need(name)
    return shutil.which(name, path=search_path())


def _copy_of(name, folder, changes):
    text = (DEPLOY / name).read_text()
    for old, new in changes.items():
        assert old in text, f"deploy/{name} no longer has {old!r}."
        text = text.replace(old, new)
    (folder / name).write_text(text)
    return folder / name


def _self_signed(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=localhost"), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    (folder / "privkey.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
    return folder / "fullchain.pem"

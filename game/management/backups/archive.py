"""Writing a backup, and restoring one without losing what is there."""

import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import BinaryIO

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from game.management.backups import postgres, sqlite
from game.models import Room

_SYSTEMS = {"sqlite": sqlite, "postgresql": postgres}
_KEY = "secret_key"


def back_up(target: BinaryIO) -> None:
    if Room._meta.db_table not in _tables():
        raise CommandError(
            "This database has no tables. Use the server's MINESWEEPER_DATA and DATABASE_URL."
        )
    _write(target)


def restore(source: BinaryIO, replace: bool) -> Path | None:
    """Gives the backup of what it replaced, if there was anything."""
    system = _system()
    with _scratch_folder() as folder:
        _unpack(source, folder)
        if system.in_use():
            raise CommandError("The database is in use. Stop every server first.")
        kept = _keep_present_data(replace) if _tables() else None
        connection.close()
        system.load(folder / system.MEMBER)
        if settings.SECRET_KEY_FILE and (folder / _KEY).exists():
            shutil.copyfile(folder / _KEY, settings.SECRET_KEY_FILE)
    return kept


@contextmanager
def new_private_file(path: Path) -> Iterator[BinaryIO]:
    """Never overwrites, and leaves no half of a file that could pass for a backup."""
    if path.exists():
        raise CommandError(f"{path} exists already. Choose another name.")
    handle, draft = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).rename(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _write(target: BinaryIO) -> None:
    system = _system()
    with _scratch_folder() as folder:
        system.dump(folder / system.MEMBER)
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(folder / system.MEMBER, system.MEMBER)
            if settings.SECRET_KEY_FILE:
                archive.write(settings.SECRET_KEY_FILE, _KEY)


def _unpack(source: BinaryIO, folder: Path) -> None:
    """Reads to the end, so each checksum is tested before anything is changed."""
    system = _system()
    # A zip is read from its end, which a pipe does not allow.
    with (folder / "backup.zip").open("w+b") as copy:
        shutil.copyfileobj(source, copy)
        try:
            with zipfile.ZipFile(copy) as archive:
                names = set(archive.namelist())
                archive.extractall(folder, names & {system.MEMBER, _KEY})
        except (zipfile.BadZipFile, zlib.error, EOFError):
            raise CommandError("This is no backup, or it is damaged or cut short.") from None
    if system.MEMBER not in names:
        made_on = [other.NAME for other in _SYSTEMS.values() if other.MEMBER in names]
        if not made_on:
            raise CommandError("This is no backup: it holds no database.")
        raise CommandError(f"This backup is for {made_on[0]}, and the database is {system.NAME}.")


def _keep_present_data(replace: bool) -> Path:
    if not replace:
        raise CommandError(
            "The database is not empty. With --replace, it is backed up and then replaced."
        )
    path: Path = settings.DATA_FOLDER / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
    with new_private_file(path) as file:
        _write(file)
    return path


def _tables() -> list[str]:
    try:
        return connection.introspection.table_names()
    except DatabaseError as error:
        raise CommandError(f"Cannot read the database: {error}") from None


def _system() -> ModuleType:
    return _SYSTEMS[connection.vendor]


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """In the data folder, as the system's temporary one may be small."""
    with tempfile.TemporaryDirectory(prefix="backup-", dir=settings.DATA_FOLDER) as folder:
        yield Path(folder)

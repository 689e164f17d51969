"""How to create the first admin, as a command that works when pasted into another terminal."""

import os
import shlex
import shutil
import sys
import sysconfig

from django.conf import settings
from django.contrib.auth import get_user_model

from minesweeper_site import environment


def first_admin_advice() -> list[str]:
    if get_user_model().objects.filter(is_staff=True, is_active=True).exists():
        return []
    # The address of a database can hold its password, so it is named and not printed.
    where = ", with the same DATABASE_URL" if environment.read("DATABASE_URL") else ""
    return [f"There is no admin yet. To use /admin/, create one{where}:", f"  {_command()}"]


def _command() -> str:
    words = [*_program(), "manage", "createsuperuser"]
    folder = str(settings.DATA_FOLDER) if environment.read("MINESWEEPER_DATA") else None
    if os.name == "nt":
        # For PowerShell, which is what a terminal opens on Windows.
        setting = f"$env:MINESWEEPER_DATA={_powershell(folder)}; " if folder else ""
        return f"{setting}& {_powershell(words[0])} {' '.join(words[1:])}"
    setting = f"MINESWEEPER_DATA={shlex.quote(folder)} " if folder else ""
    return setting + shlex.join(words)


def _program() -> list[str]:
    """By its full path: neither a clone's `.venv` nor an activated one is on another PATH."""
    script = shutil.which("minesweeper", path=sysconfig.get_path("scripts"))
    return [script] if script else [sys.executable, "-m", "minesweeper_site"]


def _powershell(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"

"""Sets up `.venv` for the other scripts, with nothing but the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")


def digest(*names: str) -> str:
    """Changes when one of these files does, or when the checkout moves."""
    contents = b"".join((ROOT / name).read_bytes() for name in names)
    return hashlib.sha256(bytes(ROOT) + contents).hexdigest()


def is_current(stamp: Path, wanted: str) -> bool:
    return stamp.exists() and stamp.read_text() == wanted


def ensure_venv(extras: str = "") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  (whichever Python is at hand runs this)
        sys.exit(f"Minesweeper needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    stamp = VENV / f"installed{extras}"
    wanted = digest("pyproject.toml", "constraints.txt")
    if PYTHON.exists() and is_current(stamp, wanted):
        return
    print("Installing into .venv. This happens once, and takes about a minute.", flush=True)
    if not PYTHON.exists() or not any(BIN.glob("pip*")):
        _create_venv()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed. See pip's message above, then run this again.")
    for installed in {stamp, VENV / "installed"}:
        installed.write_text(wanted)


def _create_venv() -> None:
    try:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python cannot make a virtual environment: sudo apt-get install python3-venv")

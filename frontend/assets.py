"""The static files as they are served: under one fingerprint, minified and compressed."""

import hashlib
import posixpath
import re
import shutil
from pathlib import Path

import django
import rcssmin
import rjsmin
from django.contrib.staticfiles import finders
from whitenoise.compress import Compressor

SOURCE = Path(__file__).parent / "static"
_ADMIN_SOURCE = Path(__file__).parents[1] / "game" / "static"

_STATIC_IMPORT = re.compile(r'^import\b[^;]*?"(\.[^"]+)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
_MINIFIERS = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin}


def fingerprint() -> str:
    # Django's version stands for its own admin files.
    digest = hashlib.sha256(django.__version__.encode())
    for source in (SOURCE, _ADMIN_SOURCE):
        for file in sorted(source.rglob("*.*")):
            digest.update(file.relative_to(source).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def publish(folder: Path) -> None:
    """Fill a fingerprint's folder, unless that was done before, and drop those of old versions."""
    if folder.exists():
        return
    shutil.rmtree(folder.parent, ignore_errors=True)
    draft = folder.with_suffix(".draft")
    for finder in finders.get_finders():
        for name, storage in finder.list([]):
            _publish_file(Path(storage.path(name)), draft / name)
    draft.rename(folder)


def _publish_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    if not source.is_relative_to(SOURCE):
        return
    if minify := _MINIFIERS.get(source.suffix):
        target.write_text(minify(_with_imported_styles(source)), "utf-8")
    compressor = Compressor(quiet=True)
    if compressor.should_compress(target.name):
        compressor.compress(str(target))


def _with_imported_styles(source: Path) -> str:
    """One style sheet is lighter than several, and needs one round trip."""
    text = source.read_text("utf-8")
    return _STYLE_IMPORT.sub(lambda it: _with_imported_styles(source.parent / it[1]), text)


def modules_behind(entry: str) -> list[str]:
    """A module and all that it imports statically, for the browser to fetch at once."""
    modules = [entry]
    for module in modules:
        for target in _STATIC_IMPORT.findall((SOURCE / module).read_text("utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in modules:
                modules.append(path)
    return modules

"""`minesweeper` after a few lines of Python, which lower a limit or plant a fault."""

import sys

_PROGRAM = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "minesweeper_site.settings"
django.setup()
{}
from minesweeper_site.cli import main
main()
"""


def altered(code):
    """A `program` for `Daphne`."""
    return (sys.executable, "-c", _PROGRAM.format(code))
